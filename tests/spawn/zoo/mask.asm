; Leaves interrupt request 5 unmasked.
%include "zoo.inc"

        in al, 0x21
        and al, ~0x20
        out 0x21, al
        ret
