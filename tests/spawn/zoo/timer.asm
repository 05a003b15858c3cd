; Leaves the timer running 16 times too fast.
%include "zoo.inc"

        mov al, 0x36
        out 0x43, al
        mov al, 0
        out 0x40, al
        mov al, 0x10
        out 0x40, al
        ret
