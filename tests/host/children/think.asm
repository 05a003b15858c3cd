; Polls the keyboard while it works for a while, then prints DONE and polls between HLTs.
; Many of the busy instructions end in F4h, which is also HLT's opcode.
org 100h

    mov dx, 300
think:
    mov ah, 1
    int 16h
    mov cx, 100
.work:
%rep 23
    mov al, 0F4h
%endrep
    loop .work
    dec dx
    jnz think

    mov ah, 9
    mov dx, done
    int 21h
rest:
    mov ah, 1
    int 16h
    hlt
    jmp rest

done: db "DONE$"
