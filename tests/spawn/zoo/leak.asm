; Leaves files open and memory allocated.
%include "zoo.inc"

        mov bx, 0x1000
        dos 0x4A00
        mov bx, 0x100
        dos 0x4800
        mov dx, name
        dos 0x3D00
        dos 0x3D00
        ret

name:   db "NUL", 0
