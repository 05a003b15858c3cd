; Leaves the keyboard's interrupt masked.
%include "zoo.inc"

        in al, 0x21
        or al, 2
        out 0x21, al
        ret
