; AGAIN PROGRAM.COM [ARGUMENTS] runs a program over and over, so that no key ever reaches DOS.
; After a panic (exit code 255) or a failure to start, it says so and swallows keys for ever.
org 100h

    mov sp, stack_top
    mov bx, (stack_top - $$ + 100h + 15) / 16
    mov ah, 4Ah
    int 21h
    mov [block.tail + 2], cs
    mov [block.fcbs + 2], cs
    mov [block.fcbs + 6], cs

    mov si, 82h
    mov di, name
.name:
    movsb
    cmp byte [si], ' '
    ja .name
    mov cl, [80h]
    add cl, 81h
    mov ax, si
    sub cl, al
    dec si
    mov [si], cl                ; the tail's length goes over the name's last letter
    mov [block.tail], si

again:
    mov ax, 4B00h
    mov bx, block
    mov dx, name
    int 21h
    jc dead
    mov ah, 4Dh
    int 21h
    cmp al, 255
    jne again
dead:
    mov ah, 9
    mov dx, message
    int 21h
.swallow:
    xor ax, ax
    int 16h
    jmp .swallow

message: db "THE PROGRAM DIED$"
block:  dw 0
.tail:  dd 0
.fcbs:  dw 6Ch, 0, 6Ch, 0
name:   times 80 db 0
        times 512 db 0
align 2
stack_top:
