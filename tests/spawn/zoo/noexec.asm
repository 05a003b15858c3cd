; Stays resident and fails function 4Bh as PC DOS 2 does without COMMAND.COM's disk, for as long as
; the byte at 0:4F6h is set.
%include "zoo.inc"

        hook 0x21, system, old_system
        stay end

system:
        cmp ah, 0x4B
        jne .chain
        push ds
        push ax
        xor ax, ax
        mov ds, ax
        cmp [0x4F6], al
        pop ax
        pop ds
        je .chain
        mov ax, 8
        stc
        sti
        retf 2
.chain:
        jmp far [cs:old_system]

old_system: dd 0
end:
