; Makes the next two opens fail, as if the floppy with the swap file had been changed.
%include "zoo.inc"

        hook 0x21, system, old_system
        ret

system:
        cmp ah, 0x3D
        jne .chain
        dec byte [cs:failures]
        js .chain
        mov ax, 2
        stc
        retf 2
.chain:
        jmp far [cs:old_system]

failures:   db 2
old_system: dd 0
