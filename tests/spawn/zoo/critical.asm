; Creates a file on the write-protected A:.
%include "zoo.inc"

        mov dx, name
        xor cx, cx
        dos 0x3C00
        ret

name:   db "A:\NEW", 0
