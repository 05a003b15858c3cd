; Fills the top of the screen with every character in every attribute, then waits for a key.
org 100h

    mov ah, 0Fh
    int 10h
    mov bx, 0B800h
    cmp al, 7
    jne paint
    mov bh, 0B0h
paint:
    mov es, bx
    xor ax, ax
    xor di, di
.cell:
    stosw
    inc al
    inc ah
    jnz .cell
    mov ah, 2
    xor bx, bx
    mov dx, 0A05h
    int 10h
    xor ax, ax
    int 16h
    int 20h
