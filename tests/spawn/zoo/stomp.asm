; Overwrites what DOS has not used of the last 128 bytes of its parent's block.
%include "zoo.inc"

        mov bx, [0x16]
        mov ds, bx
        les di, [0x2E]                  ; the parent's stack, as DOS left it
        dec bx
        mov ds, bx
        stc
        adc bx, [3]
        mov ax, es
        sub bx, ax
        mov cl, 4
        shl bx, cl
        sub bx, 128
        mov cx, di
        sub cx, bx
        jbe .too_deep
        mov di, bx
        mov al, 0xF4
        rep stosb
        dos 0x4C00
.too_deep:
        dos 0x4C01
