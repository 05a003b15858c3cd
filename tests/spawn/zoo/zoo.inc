; What the children share. Each is a .COM file with one fault, or one thing to report.

org 0x100

%macro dos 1
        mov ax, %1
        int 0x21
%endmacro

; Points an interrupt at a label, and keeps its old value in a third argument if there is one.
%macro hook 2-3
%if %0 == 3
        dos 0x3500 | %1
        mov [%3], bx
        mov [%3 + 2], es
%endif
        mov dx, %2
        dos 0x2500 | %1
%endmacro

; Stays resident, up to the label.
%macro stay 1
        mov dx, (%1 - $$ + 0x100 + 15) / 16
        dos 0x3100
%endmacro
