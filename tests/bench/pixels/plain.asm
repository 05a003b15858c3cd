; The least that a fill or a copy can cost. Each takes a number of words.

section .text.plain progbits alloc exec nowrite align=1

%macro plain 2
global %1
%1:     push si
        push di
        push es
        xchg cx, ax
        mov di, 0xB800
        mov es, di
        xor di, di
        xor si, si
        rep %2
        pop es
        pop di
        pop si
        ret
%endmacro

        plain plain_fill, stosw
        plain plain_copy, movsw
