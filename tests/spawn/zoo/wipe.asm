; Overwrites all its memory, as a Turbo Pascal 3 program may, and leaves the direction flag set.
%include "zoo.inc"

        mov sp, 0x200
        mov bx, cs
        add bx, 0x20
        mov ax, 0xF4FA                  ; cli, hlt
.paragraph:
        mov es, bx
        xor di, di
        mov cx, 8
        rep stosw
        inc bx
        cmp bx, [2]
        jb .paragraph
        std
        dos 0x4C00
