; Searching with SCASB.

; find_byte(byte, text, length) -> its position, or the length.
section .text.find_byte progbits alloc exec nowrite align=1
global find_byte
find_byte:
        xchg di, dx
        mov cx, bx
        inc cx                          ; one byte too many, so that "absent" needs no test
        repne scasb
        sub bx, cx
        xchg ax, bx
        mov di, dx
        ret

; far_select(segment, needle, length, count, numbers) -> how many of the numbers were kept.
; See select_records in src/dos/search.rs.
section .text.far_select progbits alloc exec nowrite align=1
global far_select
far_select:
        push di
        push bp
        push es
        push si
        dec bx
        xchg dx, bx                     ; BX the needle, DL its length less one
        add bx, dx                      ; its last byte is the newest, and the best to look for
        mov dh, [bx]
        mov bp, si                      ; BP where the next kept number goes
        shl cx, 1
        jz .done
        add cx, si
        mov [list_end], cx
        mov [records], ax
.record:
        lodsw
        shl ax, 1
        shl ax, 1
        add ax, [records]
        mov es, ax
        mov al, dl
        cbw
        mov di, ax
        inc di
        mov cl, [es:0]
        mov ch, 0
        sub cx, ax
        jbe .next
        mov al, dh
.scan:  repne scasb
        jne .next
        test dl, dl
        jz .keep
        mov ah, [bx - 1]                ; most false starts fail on the byte before
        cmp ah, [es:di - 2]
        je .compare
.again: test cx, cx
        jnz .scan
        jmp .next
.compare:
        push cx
        push si
        push di
        mov cl, dl
        sub di, cx
        dec di
        mov si, bx
        sub si, cx
        repe cmpsb
        pop di
        pop si
        pop cx
        jne .again
.keep:  mov ax, [si - 2]
        mov [bp], ax
        inc bp
        inc bp
.next:  cmp si, [list_end]
        jb .record
.done:  xchg ax, bp
        pop si
        sub ax, si
        shr ax, 1
        pop es
        pop bp
        pop di
        ret

section .bss.far_select nobits alloc noexec write align=2
records: resw 1
list_end: resw 1
