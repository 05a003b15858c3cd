; Sets the screen up for a test: 4 or 5 for 43 or 50 lines, P for page 1. The cursor gets fat.
%include "zoo.inc"

        mov al, [0x82]
        cmp al, "P"
        je .page
        sub al, "4" - 1
        cmp al, 2
        ja .cursor
        mov ah, 0x12
        mov bl, 0x30
        int 0x10
        mov ax, 0x0003
        int 0x10
        mov ax, 0x1112
        mov bl, 0
        int 0x10
        jmp .cursor
.page:
        mov ax, 0x0501
        int 0x10
.cursor:
        mov ah, 0x0F
        int 0x10
        mov ax, 0x0900 | 177
        mov bl, 0x0F
        mov cx, 80 * 12
        int 0x10
        mov ah, 0x01
        mov cx, 0x0206
        int 0x10
        ret
