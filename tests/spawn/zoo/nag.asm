; Stays resident and types Ctrl-C after file and memory calls, as often as the byte at 0:4F4h says.
%include "zoo.inc"

        hook 0x21, system, old_system
        stay end

system:
        cmp ah, 0x30
        jb .chain
        cmp ah, 0x4A
        ja .chain
        pushf
        call far [cs:old_system]
        pushf
        push ds
        push ax
        xor ax, ax
        mov ds, ax
        cmp [0x4F4], al
        je .done
        dec byte [0x4F4]
        mov word [0x41A], 0x1E
        mov word [0x41C], 0x20
        mov word [0x41E], 0x2E03
.done:
        pop ax
        pop ds
        popf
        sti
        retf 2
.chain:
        jmp far [cs:old_system]

old_system: dd 0
end:
