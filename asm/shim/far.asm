; Block moves in far memory.

; far_copy(to_segment, to_offset, from_segment, from_offset, count): lowest address first.
section .text.far_copy progbits alloc exec nowrite align=1
global far_copy
far_copy:
        push di
        push ds
        push es
        mov es, ax
        mov di, dx
        mov ds, bx
        xchg si, cx
        shr cx, 1
        rep movsw
        adc cx, cx
        rep movsb
        pop es
        pop ds
        pop di
        ret

; far_clear(segment, paragraphs)
section .text.far_clear progbits alloc exec nowrite align=1
global far_clear
far_clear:
        push di
        push es
        xchg bx, ax
        xor ax, ax
.chunk: mov cx, 800h
        cmp cx, dx
        jb .clear
        mov cx, dx
.clear: mov es, bx
        add bx, cx
        sub dx, cx
        shl cx, 1
        shl cx, 1
        shl cx, 1
        xor di, di
        rep stosw
        test dx, dx
        jnz .chunk
        pop es
        pop di
        ret
