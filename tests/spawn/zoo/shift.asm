; Leaves Ctrl, Alt and both Shift keys down, and Num Lock on.
%include "zoo.inc"

        xor ax, ax
        mov ds, ax
        or word [0x417], 0x032F
        ret
