; Creates a file on the write-protected A:, and exits with 9.
%include "zoo.inc"

        mov dx, name
        xor cx, cx
        dos 0x3C00
        dos 0x4C09

name:   db "A:\NEW", 0
