; Stays resident and makes drive Q: exist, with its door open: using it is a critical error.
%include "zoo.inc"

        hook 0x21, system, old_system
        stay end

system:
        cmp ax, 0x4700
        jne .chain
        cmp dl, "Q" - "@"
        jne .chain
        push di
        mov ax, 0x3800 | ("Q" - "A")
        mov di, 2
        int 0x24
        pop di
        mov ax, 3
        stc
        retf 2
.chain:
        jmp far [cs:old_system]

old_system: dd 0
end:
