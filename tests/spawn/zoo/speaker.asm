; Leaves the speaker sounding.
%include "zoo.inc"

        in al, 0x61
        or al, 3
        out 0x61, al
        ret
