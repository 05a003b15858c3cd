; Prints each key's code in hexadecimal until Esc, then exits with 42.
; With an argument it polls for keys, and calls no other interrupt while it waits.
org 100h

next:
    cmp byte [80h], 0
    je .read
.poll:
    mov ah, 1
    int 16h
    jz .poll
.read:
    xor ax, ax
    int 16h
    cmp al, 27
    je quit
    call print_word
    jmp next
quit:
    mov ax, 4C2Ah
    int 21h

%include "print.inc"
