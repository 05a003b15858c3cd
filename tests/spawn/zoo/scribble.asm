; Leaves 40 columns, another page, no blinking, no cursor, and the other monitor chosen.
%include "zoo.inc"

        mov ah, 0x0F
        int 0x10
        cmp al, 7
        je .text
        mov ax, 0x0001
        int 0x10
        mov ax, 0x0502
        int 0x10
.text:
        mov ax, 0x1003
        mov bl, 0
        int 0x10
        mov ah, 0x0F
        int 0x10
        mov ax, 0x0900 | "#"
        mov bl, 0x70
        mov cx, 1000
        int 0x10
        mov ah, 0x01
        mov cx, 0x2000
        int 0x10
        xor ax, ax
        mov ds, ax
        xor byte [0x410], 0x10
        ret
