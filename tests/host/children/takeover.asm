; Takes the keyboard's interrupt, and prints each scan code. With the argument F it also runs the
; timer at 100 Hz and keeps that from the BIOS; with M it masks the timer. At Esc it prints the
; timer interrupts that it had, and gives all back.
org 100h

    xor ax, ax
    mov es, ax
    cli
    push word [es:08h * 4]
    push word [es:08h * 4 + 2]
    push word [es:09h * 4]
    push word [es:09h * 4 + 2]
    mov word [es:09h * 4], keyboard
    mov [es:09h * 4 + 2], cs
    in al, 21h
    push ax
    cmp byte [82h], 'M'
    jne .unmasked
    or al, 1
    out 21h, al
.unmasked:
    cmp byte [82h], 'F'
    jne .run
    mov word [es:08h * 4], timer
    mov [es:08h * 4 + 2], cs
    mov bx, 11932
    call set_timer
.run:
    sti
.wait:
    xor ax, ax
    xchg al, [code]
    test al, al
    jz .wait
    cmp al, 81h
    je .leave
    call print_word
    jmp .wait
.leave:
    cli
    xor bx, bx
    call set_timer
    pop ax
    out 21h, al
    pop word [es:09h * 4 + 2]
    pop word [es:09h * 4]
    pop word [es:08h * 4 + 2]
    pop word [es:08h * 4]
    sti
    mov dl, '#'
    mov ah, 2
    int 21h
    mov ax, [count]
    call print_word
    int 20h

set_timer:
    mov al, 36h
    out 43h, al
    mov al, bl
    out 40h, al
    mov al, bh
    out 40h, al
    ret

keyboard:
    push ax
    in al, 60h
    mov [cs:code], al
    jmp timer.done

timer:
    push ax
    sti
    inc word [cs:count]
.done:
    mov al, 20h
    out 20h, al
    pop ax
    iret

code:   db 0
count:  dw 0

%include "print.inc"
