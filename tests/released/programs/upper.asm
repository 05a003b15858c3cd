; Copies standard input to standard output in capitals, and exits with 3.
org 100h

next:
    mov ah, 3Fh
    xor bx, bx
    mov cx, 1
    mov dx, buffer
    int 21h
    test ax, ax
    jz quit
    mov al, [buffer]
    sub al, 'a'
    cmp al, 26
    jae .write
    sub byte [buffer], 32
.write:
    mov ah, 40h
    inc bx
    int 21h
    jmp next
quit:
    mov ax, 4C03h
    int 21h

buffer:
