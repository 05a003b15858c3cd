; Sets the BIOS video mode in its argument, two hexadecimal digits, writes in colour 3 and sets the
; pixel at 101 51. A key sets the next pixel; after a second one it exits. A click prints its place.
org 100h

start:
    mov ax, [82h]
    cmp ah, 'A'
    jb .digit
    sub ah, 7
.digit:
    and ax, 0F0Fh
    xchg al, ah
    aad 16
    int 10h
    mov si, text
.write:
    lodsb
    mov ah, 0Eh
    mov bx, 3
    int 10h
    cmp si, text.end
    jb .write
    mov bp, 101
.plot:
    mov ax, 0C03h
    xor bx, bx
    mov cx, bp
    mov dx, 51
    int 10h
    inc bp
.poll:
    int 28h
    mov ax, 5
    xor bx, bx
    int 33h
    test bx, bx
    jz .keys
    push dx
    mov ax, cx
    call print_word
    pop ax
    call print_word
.keys:
    mov ah, 1
    int 16h
    jz .poll
    mov ah, 0
    int 16h
    cmp bp, 103
    jb .plot
    mov ax, 3
    int 10h
    int 20h

text: db 13, 10, "  Your move: a1-b2, 42%!", 13, 10, "[?] ", 1, 13, 10
.end:

%include "print.inc"
