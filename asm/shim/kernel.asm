; Start-up for `pilota build --kernel`: no DOS, one segment, memory already zero.

extern kernel
global _start, pilota_panic

section .text.start progbits alloc exec nowrite align=1
_start:
        mov ax, 12345
        call kernel
        int 0x20

; Stops, so that a panic cannot be taken for a result.
pilota_panic:
        hlt
        jmp pilota_panic
