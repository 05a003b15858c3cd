; Start-up for `pilota build --kernel`: no DOS, one segment, memory already zero. In an .EXE file
; the data has a segment of its own, where the header has put the stack.

extern kernel
global _start, pilota_panic

section .text.start progbits alloc exec nowrite align=1
_start:
%ifdef EXE
extern __bss_start, __bss_end
        mov ax, ss
        mov ds, ax
        mov es, ax
        mov di, __bss_start
        mov cx, __bss_end
        sub cx, di
        xor al, al
        cld
        rep stosb
%endif
        mov ax, 12345
        call kernel
        int 0x20

; Stops, so that a panic cannot be taken for a result.
%ifdef EXE
global segment_panic
segment_panic:
%endif
pilota_panic:
        hlt
        jmp pilota_panic
