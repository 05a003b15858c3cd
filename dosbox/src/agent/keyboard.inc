; Tells when the guest waits for a key, and hands it the keys that the host has queued.

keyboard:
    test ah, 0EEh               ; functions 00h, 01h, 10h and 11h
    jnz .bios
    test ah, 1
    jz .read
    cli
    inc word [cs:polls]
    ; While DOS 2 waits for standard input it calls no INT 28h, and its loop is a long one.
    cmp byte [cs:dos_version], 2
    jne .counted
    push bp
    mov bp, sp
    cmp word [bp + 4], DOS_DRIVERS_END
    pop bp
    jae .counted
    add word [cs:polls], 2
.counted:
    push ax
    mov ax, [cs:polls]
    cmp ax, [cs:idle_polls]
    pop ax
    jb .bios
    mov word [cs:polls], 0
    call_on_own_stack on_idle
.bios:
    jmp far [cs:old_keyboard]
.read:
    cli
    call_on_own_stack on_idle
    jne .bios
    sti
    hlt
    jmp .read

dos_idle:
    cmp byte [cs:dos_version], 3
    jae .asked
    mov byte [cs:dos_has_idled], 1
    call ask_dos
.asked:
    cli
    call_on_own_stack on_idle
    iret

; Learns the version, and under DOS 2 the running program. There function 51h is safe only from
; INT 28h, and only with the critical error flag set, which makes DOS take another stack.
ask_dos:
    cmp word [cs:old_dos + 2], 0
    je .done
    cmp word [cs:current_psp], 0
    jne .done
    push ax
    push bx
    push cx
    push es
    mov ah, 30h
    call call_dos
    mov [cs:dos_version], al
    cmp al, 2
    jne .restore
    mov ah, 34h
    call call_dos
    push bx
    inc byte [es:bx + 1]
    mov ah, 51h
    call call_dos
    mov [cs:current_psp], bx
    pop bx
    dec byte [es:bx + 1]
.restore:
    pop es
    pop cx
    pop bx
    pop ax
.done:
    ret

call_dos:
    pushf
    cli
    call far [cs:old_dos]
    ret

; The guest waits for a key: gives it the next one, or notes that it is idle and sets ZF.
on_idle:
    mov ax, [es:KEY_HEAD]
    cmp ax, [es:KEY_TAIL]
    jne .done
    mov al, [queue_head]
    cmp al, [queue_tail]
    je .idle
    call deliver_key
    or al, 1
    ret
.idle:
    mov byte [idle], 1
    cmp byte [answered], 0
    jne .noted
    mov byte [answered], 1
    mov di, idle_time
    call stamp
.noted:
    xor al, al
.done:
    ret

; Moves one key from the host's queue to the BIOS buffer, if there is one and it fits.
deliver_key:
    xor bx, bx
    mov bl, [queue_head]
    cmp bl, [queue_tail]
    je .done
    shl bx, 1
    mov ax, [QUEUE + bx]
    cmp ax, CTRL_BREAK
    jne .store
    mov ax, [es:KEY_HEAD]
    mov [es:KEY_TAIL], ax
    or byte [es:BREAK_FLAG], 80h
    in al, 21h
    push ax
    mov al, 0FFh                ; the handler may turn interrupts on
    out 21h, al
    int 1Bh
    cli
    pop ax
    out 21h, al
    xor ax, ax
.store:
    mov di, [es:KEY_TAIL]
    mov [es:di], ax
    add di, 2
    cmp di, KEY_BUFFER_END
    jb .wrapped
    mov di, KEY_BUFFER
.wrapped:
    cmp di, [es:KEY_HEAD]
    je .done
    mov [es:KEY_TAIL], di
    inc byte [queue_head]
    mov byte [idle], 0
    mov byte [answered], 0
    mov word [polls], 0
    mov di, key_time
    jmp stamp
.done:
    ret
