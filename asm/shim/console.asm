; Text output. It is here, not in Rust, so that the smallest program stays small.

; console_write(text, length, handle): writes line by line, with CR LF for each LF.
section .text.console_write progbits alloc exec nowrite align=1
global console_write
console_write:
        push di
        xchg di, ax
        mov cx, dx
.line:  jcxz .done
        mov dx, di
        mov al, 10
        repne scasb
        push cx
        mov cx, di
        jne .last
        dec cx
        sub cx, dx
        jz .ending                      ; writing no bytes would cut a file short
        mov ah, 40h
        int 21h
.ending:
        mov dx, line_ending
        mov cx, line_ending + 2
.last:  sub cx, dx
        mov ah, 40h
        int 21h
        pop cx
        jmp .line
.done:  pop di
        ret

section .rodata.line_ending progbits alloc noexec nowrite align=1
line_ending: db 13, 10
