; Waits for a click and prints its buttons, x and y. Exits with 1 if there is no mouse.
org 100h

    xor ax, ax
    int 33h
    inc ax
    mov ax, 4C01h
    jnz quit
poll:
    int 28h
    mov ax, 3
    int 33h
    test bx, bx
    jz poll
    push dx
    push cx
    mov ax, bx
    call print_word
    pop ax
    call print_word
    pop ax
    call print_word
    mov ax, 4C00h
quit:
    int 21h

%include "print.inc"
