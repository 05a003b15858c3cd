; The stub: what stays in memory while a swapped child runs. Every byte here is taken from the
; child, so it only fetches the loader, checks it and jumps to it.

stub:
; First, because Windows may write to the first bytes.
question:       db "Swap lost. Retry/Quit?"
.end:

; In: the registers of function 4B00h.
run_child:
        int 0x21
        mov bx, cs                      ; DOS 2 has lost every register but CS and IP
        cli
        mov ss, bx
        mov sp, 0
.stack_top equ $ - 2
        sti
        cld
        sbb si, si
        and si, ax                      ; SI = the error number, or 0

        xor ax, ax                      ; not function 25h, which can itself take a Ctrl-C
        mov es, ax
        mov di, 0x23 * 4
        mov ax, at(ignore)
        stosw
        xchg ax, bx
        stosw
        xchg ax, bx
        inc ax
        stosw
        xchg ax, bx
        stosw

; The loader goes to the top of free memory, away from any handler that the child left hooked.
fetch_loader:
        mov bh, 0xFF
        mov ah, 0x48
        int 0x21
        mov ah, 0x48
        int 0x21
        jc .no_memory
        sub bx, LOADER_STACK_TOP / 16
        ja .found
.no_memory:
        call ask
        jmp fetch_loader
.found:
        add bx, ax
        mov es, bx
        cli
        mov ss, bx                      ; an XMS driver may need 256 bytes of stack
        mov sp, LOADER_STACK_TOP
        sti
        push si
        push ax
        mov bp, READ
.read:
        call transfer_loader
        push es
        pop ds
        add_up_loader
        cmp ax, strict word 0
.sum_low equ $ - 2
        jne .damaged
        cmp dx, strict word 0
.sum_high equ $ - 2
        jne .damaged
        push es
        push cx
        retf                            ; to `reload`
.damaged:
        call ask
        jmp .read

; Returns if the user wants another try.
ask:
        push cs
        pop ds
        mov dx, at(question)
        mov cx, question.end - question
        mov bx, 2                       ; standard error, since output may be redirected
        mov ah, 0x40
        int 0x21
        mov ax, 0x0C00                  ; drops the keys that the child left
        int 0x21
        mov ah, 0
        int 0x16
        or al, 0x20
        cmp al, "q"
        jne .done
        call discard
        mov ax, 0x4C00 | GAVE_UP
        int 0x21
.done:
        ret

ignore: iret                            ; interrupt 23h
fail:   mov al, 3                       ; interrupt 24h; on DOS 2 `swap_out` makes this a jump
        iret

; Moves the loader between ES:0 and the start of the store.
transfer_loader:
        push cs
        pop ds
        xor si, si
        xor di, di
        mov cx, LOADER_BYTES
store:
