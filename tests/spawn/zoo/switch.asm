; Makes - the switch character, where DOS allows it.
%include "zoo.inc"

        mov dl, "-"
        dos 0x3701
        ret
