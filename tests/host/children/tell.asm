; Prints its command tail in brackets, then the paragraphs that it was given, and waits for a key.
; Exits with 3. A header in front makes it an .EXE file too, since it finds its PSP in DS.
org 100h

    mov al, '['
    call print
    mov si, 81h
    mov cl, [80h]
    mov ch, 0
    jcxz .closed
.tail:
    lodsb
    call print
    loop .tail
.closed:
    mov al, ']'
    call print
    mov ax, [2]
    mov bx, ds
    sub ax, bx
    call print_word
    mov ah, 0
    int 16h
    mov ax, 4C03h
    int 21h

print:
    mov dl, al
    mov ah, 2
    int 21h
    ret

%include "print.inc"
