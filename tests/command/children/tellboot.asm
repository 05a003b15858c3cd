; A boot sector that prints, in hexadecimal, its drive and the sectors and heads of its layout.

cpu 8086
org 0x7C00

        times 62 nop
        xor ax, ax
        mov ds, ax
        mov al, [0x7C24]
        call print
        mov al, [0x7C18]
        call print
        mov al, [0x7C1A]
        call print
.wait:  xor ax, ax
        int 0x16
        jmp .wait

print:  push ax
        mov cl, 4
        shr al, cl
        call .digit
        pop ax
        call .digit
        mov al, " "
        jmp .put
.digit: and al, 15
        add al, "0"
.put:   mov ah, 0x0E
        mov bx, 7
        int 0x10
        ret

        db "IO      SYS"
