; What AGENT.COM runs: it moves the resident code up and hooks the interrupts.

install:
    ; DOSBox-X starts its monochrome machines with the BIOS in a colour mode.
    int 11h
    and al, 30h
    cmp al, 30h
    mov ax, 3
    jne .set_mode
    mov al, 7
.set_mode:
    int 10h

    mov bx, 0E000h
.next_home:
    sub bx, HOME_PARAGRAPHS
    cmp bx, 0C000h
    jb .no_home
    mov es, bx
    xor ax, ax
    xor di, di
    mov cx, HOME_PARAGRAPHS * 8
    repe scasw
    jne .next_home
    inc byte [es:0]
    cmp [es:0], al
    je .next_home

    mov si, 100h + section.resident.start
    xor di, di
    mov cx, resident_end
    rep movsb
    mov ds, bx

    mov di, fonts
    mov bh, 3
    call note_font
    mov bh, 2
    call note_font
    mov bh, 6
    call note_font

    xor ax, ax
    mov es, ax
    cli
    mov bx, 16h * 4
    mov ax, keyboard
    mov di, old_keyboard
    call hook
    mov bx, 13h * 4
    mov ax, floppy
    mov di, old_disk
    call hook
    mov bx, 08h * 4
    mov ax, timer
    mov di, old_timer
    call hook
    mov word [es:02h * 4], watchdog
    mov [es:02h * 4 + 2], ds
    mov ax, WATCHDOG & 0FFFFh
    out DEVICE_INDEX, ax
    mov ax, WATCHDOG >> 16
    out DEVICE_INDEX, ax
    sti
.no_home:
    int 20h

; Stores the address of ROM font BH at DI. Only a VGA answers.
note_font:
    mov ax, 1130h
    int 10h
    mov [di], bp
    mov [di + 2], es
    add di, 4
    ret

; Points the vector at ES:BX to DS:AX and keeps its old value at DI.
hook:
    xchg ax, [es:bx]
    mov [di], ax
    mov ax, ds
    xchg ax, [es:bx + 2]
    mov [di + 2], ax
    ret
