; The part of the loader that repairs the interrupt vectors.

; Unhooks whatever the child left that would jump into free memory.
; Other changes stay: they belong to a program that became resident, or that removed one.
repair:
        mov ah, 0x52
        int 0x21
        mov bp, [es:bx - 2]             ; the first memory control block
        xor dx, dx
        mov bx, 255 * 4
.vector:
        mov es, dx
        les di, [es:bx]
        mov ax, es
        cmp di, [bx + VECTORS]
        jne .changed
        cmp ax, [bx + VECTORS + 2]
        je .next
.changed:
        mov cl, 4
        shr di, cl
        add di, ax
        jc .next
        mov ax, bp
        cmp di, ax
        jb .next
.block:
        mov es, ax
        stc
        adc ax, [es:MCB_SIZE]
        cmp di, ax
        jb .found
        cmp byte [es:MCB_KIND], "M"
        je .block
        jmp .next
.found:
        cmp [es:MCB_OWNER], dx
        jne .next
        call restore_vector
.next:
        sub bx, 4
        jnc .vector

        mov es, dx
        cmp [es:0x33 * 4 + 2], dx
        je .done
        mov ax, 0x0C                    ; no mouse event handler
        xor cx, cx
        int 0x33
        mov ax, 0x21                    ; and no pointer; unlike function 0, this takes no time
        int 0x33
.done:
        ret

; In: BX = 4 times the interrupt's number.
restore_vector:
        xor ax, ax
        mov es, ax
        lea si, [bx + VECTORS]
        mov di, bx
        cli
        movsw
        movsw
        sti
        ret
