; Writes "SEGMENT DIRECTORY|TAIL" to C:\TOLD.TXT, with the segment's first hex digit alone, prints
; "Told.", and exits with 0.
cpu 8086
org 100h

        mov ax, cs
        mov cl, 12
        shr ax, cl
        add [line], al
        mov ah, 47h
        mov dl, 0
        mov si, directory
        int 21h
        mov di, directory
        mov al, 0
        mov cx, 100
        repne scasb
        mov byte [di - 1], '|'
        mov si, 80h
        lodsb
        mov cl, al
        rep movsb

        mov ah, 3Ch
        mov dx, name
        int 21h
        xchg bx, ax
        mov ah, 40h
        mov dx, line
        mov cx, di
        sub cx, dx
        int 21h
        mov ah, 3Eh
        int 21h
        mov ah, 9
        mov dx, told
        int 21h
        mov ax, 4C00h
        int 21h

name:   db "C:\TOLD.TXT", 0
told:   db "Told.$"
line:   db "0 \"
directory:
