; Stays resident and ends any program that creates a file on A:, as the answer "Abort" would.
%include "zoo.inc"

        hook 0x21, system, old_system
        stay end

system:
        cmp ah, 0x4D
        je exit_code
        cmp ah, 0x3C
        jne .chain
        xchg bx, dx
        cmp word [bx], "A:"
        xchg bx, dx
        jne .chain
        mov byte [cs:manner], 2
        mov ax, 0x4C00
.chain:
        jmp far [cs:old_system]

exit_code:
        xor ax, ax
        xchg ah, [cs:manner]
        iret

manner:     db 0
old_system: dd 0
end:
