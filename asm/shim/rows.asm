; String instructions for evenly spaced rows of bytes. A gap is what lies between two rows.

; Repeats %1sw for BP rows of BX bytes, and after each row the instructions %2 and %3.
%macro each_row 2-3
        shr bx, 1
        jc %%odd
%%even: mov cx, bx
        rep %1sw
        %2
        %3
        dec bp
        jnz %%even
        jmp %%done
%%odd:  mov cx, bx
        rep %1sw
        %1sb
        %2
        %3
        dec bp
        jnz %%odd
%%done:
%endmacro

; rows_fill(word, gap, bytes, rows, segment, offset): at least one row.
section .text.rows_fill progbits alloc exec nowrite align=1
global rows_fill
rows_fill:
        push bp
        push es
        mov es, si
        mov bp, cx
        each_row sto, {add di, dx}
        pop es
        pop bp
        ret

; rows_copy(to_gap, from_gap, bytes, rows, from: &[offset, segment], to: the same): at least one row.
section .text.rows_copy progbits alloc exec nowrite align=1
global rows_copy
rows_copy:
        push bp
        push ds
        mov bp, cx
        les di, [di]
        lds si, [si]
        each_row mov, {add di, ax}, {add si, dx}
        pop ds
        push ds
        pop es
        pop bp
        ret
