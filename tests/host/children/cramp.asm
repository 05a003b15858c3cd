; Enters the file IMAGE in a segment of as many paragraphs as the file's first word says, with the
; stack at their end. DS and ES stay this program's.
cpu 8086
org 0x100
        mov ax, 0x3D00
        mov dx, name
        int 0x21
        xchg bx, ax
        mov bp, cs
        add bp, 0x1000
        mov ds, bp
        mov dx, 0x100 - 2
        mov cx, 0xF000
        mov ah, 0x3F
        int 0x21

        mov ax, [0x100 - 2]
        mov [2], bp
        add [2], ax
        mov cl, 4
        shl ax, cl
        cli
        mov ss, bp
        mov sp, ax
        sti
        push cs
        pop ds
        mov ax, 0x100
        push bp
        push ax
        retf

name:   db "IMAGE", 0
