; Leaves Ctrl, Alt and both Shift keys down.
%include "zoo.inc"

        xor ax, ax
        mov ds, ax
        or word [0x417], 0x030F
        ret
