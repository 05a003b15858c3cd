; Prints the segment where it was loaded, the end of its memory, and whether XMS and EMS answer.
org 100h

    mov ax, cs
    call print_word
    mov ax, [2]
    call print_word
    mov ax, 4300h
    int 2Fh
    mov ah, 0
    call print_word
    mov ax, 3567h
    int 21h
    mov ax, [es:0Ah]            ; "EM" of the driver's name
    call print_word
    int 20h

%include "print.inc"
