; After a key, runs 1,200,000 instructions: 5 seconds at 240 a millisecond.
; Prints the BIOS ticks that this took, and waits for another key.
org 100h

    xor ax, ax
    int 16h
    mov es, [zero]
    mov si, [es:46Ch]
    mov dx, 20
outer:
    mov cx, 60000
    loop $
    dec dx
    jnz outer
    mov ax, [es:46Ch]
    sub ax, si
    call print_word
    xor ax, ax
    int 16h
    int 20h

zero: dw 0
%include "print.inc"
