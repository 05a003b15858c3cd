; Leaves the timer, the tick and DOS itself hooked, with handlers in its freed memory.
%include "zoo.inc"

        hook 0x08, timer, old_timer
        hook 0x1C, tick
        hook 0x21, system, old_system
        ret

timer:  jmp far [cs:old_timer]
system: jmp far [cs:old_system]
tick:   iret

old_timer:  dd 0
old_system: dd 0
