; Reports what a child is given, and exits with 42.
%include "zoo.inc"
%include "report.inc"

main:
        field "ax", ax
        field "segment", cs
        mov ax, [2]
        mov bx, cs
        sub ax, bx
        field "paragraphs", ax
        field "tail"
        mov si, 0x81
        mov cl, [0x80]
        mov ch, 0
        inc cx
        call print_bytes
        field "fcbs"
        mov si, 0x5C
        mov cx, 12
        call print_bytes
        mov si, 0x6C
        mov cx, 12
        call print_bytes
        call print_directory
        field "ctrl-c", [0x10]
        field "critical", [0x14]

        xor ax, ax
        mov bx, 19
.handle:
        cmp byte [0x18 + bx], 0xFF
        adc al, 0
        dec bx
        jns .handle
        field "handles", ax

        dos 0x3400
        mov al, [es:bx]
        mov ah, 0
        field "indos", ax

        field "environment"
        mov ds, [0x2C]
        xor si, si
.variable:
        call print_string
        mov al, "|"
        call print_character
        cmp byte [si], 0
        jne .variable
        push cs
        pop ds
        field "end"
        dos 0x4C00 | 42
