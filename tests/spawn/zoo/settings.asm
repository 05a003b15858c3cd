; Leaves BREAK and VERIFY on, and DOS allocating from the top.
%include "zoo.inc"

        mov dl, 1
        dos 0x3301
        mov dl, 0
        dos 0x2E01
        mov bx, 2
        dos 0x5801
        ret
