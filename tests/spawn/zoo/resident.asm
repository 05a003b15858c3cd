; Stays resident, and counts clock ticks at 0:4F0h for as long as it is intact.
%include "zoo.inc"

        hook 0x1C, tick
        stay end

tick:
        push ds
        push ax
        xor ax, ax
        mov ds, ax
        inc word [0x4F0]
        pop ax
        pop ds
        iret
end:
