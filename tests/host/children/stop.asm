; Stays busy until Ctrl-Break, then exits with 27.
org 100h

    mov ax, 251Bh
    mov dx, on_break
    int 21h
spin:
    cmp byte [stopped], 0
    je spin
    mov ax, 4C1Bh
    int 21h

on_break:
    inc byte [cs:stopped]
    iret

stopped: db 0
