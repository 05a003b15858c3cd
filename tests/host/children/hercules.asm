; Switches a Hercules card to graphics behind the BIOS's back, and fills it with a pattern. Writes
; dark on light in the BIOS's font of 8 lines, at x 83 and y 101. A key switches back.
org 100h

    mov dx, 3BFh
    mov al, 1
    out dx, al
    mov si, graphics
    call set_mode
    mov ax, 0B000h
    mov es, ax
    xor di, di
    mov ax, 0C6A3h
    mov cx, 4000h
    rep stosw

    mov bp, 101
.line:
    mov di, bp                  ; four banks take the lines in turn
    and di, 3
    mov cl, 13
    shl di, cl
    mov ax, bp
    shr ax, 1
    shr ax, 1
    mov ah, 90
    mul ah
    add di, ax
    add di, 10
    mov si, text
    mov dl, 0
.character:
    lodsb
    mov ah, 8
    mul ah
    add ax, bp
    xchg bx, ax
    push ds
    mov ax, 0F000h
    mov ds, ax
    mov al, [0FA6Eh - 101 + bx]
    pop ds
    mov ah, dl
    mov dl, al
    mov cl, 3
    shr ax, cl
    not al
    stosb
    cmp si, text.end
    jb .character
    inc bp
    cmp bp, 109
    jb .line

    mov ah, 0
    int 16h
    mov si, text_mode
    call set_mode
    mov ax, 7
    int 10h
    int 20h

; Takes the mode register and the twelve of the 6845 from SI.
set_mode:
    mov dx, 3B8h
    lodsb
    out dx, al
    mov dl, 0B4h
    mov bl, 0
.register:
    lodsb
    mov ah, al
    mov al, bl
    out dx, ax
    inc bx
    cmp bl, 12
    jb .register
    ret

graphics:   db 0Ah, 35h, 2Dh, 2Eh, 07h, 5Bh, 02h, 57h, 57h, 02h, 03h, 0, 0
text_mode:  db 28h, 61h, 50h, 52h, 0Fh, 19h, 06h, 19h, 19h, 02h, 0Dh, 0Bh, 0Ch
text:       db "Game over - 1:0. "
.end:
