; Exits at once.
org 100h

    mov ax, 4C00h
    int 21h
