; Prints AX in hexadecimal, and a blank.
print_word:
    mov bx, ax
    mov cx, 0404h
.digit:
    rol bx, cl
    mov dl, bl
    and dl, 15
    add dl, '0'
    cmp dl, '9'
    jbe .print
    add dl, 7
.print:
    mov ah, 2
    int 21h
    dec ch
    jnz .digit
    mov dl, ' '
    mov ah, 2
    int 21h
    ret
