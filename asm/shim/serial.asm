; A serial port that receives by interrupt: an 8250 holds one byte, and would lose the next.

RING    equ 2048                        ; a power of two

extern __data_paragraph

section .bss.serial nobits alloc noexec write align=2
port:       resw 1
interrupt:  resw 1                      ; its number, and above that its bit in the 8259's mask
old_vector: resw 2
head:       resw 1
tail:       resw 1
ring:       resb RING

section .text.serial progbits alloc exec nowrite align=1

; serial_open(port, interrupt, divisor): 8 data bits, no parity, one stop bit.
global serial_open
serial_open:
        mov [port], ax
        mov [interrupt], dx
        push bx
        xchg ax, dx
        mov ah, 35h
        int 21h
        mov [old_vector], bx
        mov [old_vector + 2], es
        push cs
        push ds
        pop es
        pop ds
        mov dx, receive
        mov ah, 25h
        int 21h
        push es
        pop ds
        pop bx
        mov ax, 0380h                   ; line control: reach the divisor
        call set_register
        mov al, bl
        mov ah, 0
        call set_register
        mov al, bh
        mov ah, 1
        call set_register
        mov ax, 0303h
        call set_register
        mov ax, 040Bh                   ; modem control: DTR, RTS and the interrupt line
        call set_register
        mov dx, [port]
        in al, dx                       ; a byte left waiting would block the interrupt
        mov ah, [interrupt + 1]
        not ah
        in al, 21h
        and al, ah
        out 21h, al
        mov ax, 0101h                   ; interrupt on each byte received
set_register:                           ; register AH becomes AL
        mov dx, [port]
        or dl, ah
        out dx, al
        ret

global serial_close
serial_close:
        mov ax, 0100h
        call set_register
        in al, 21h
        or al, [interrupt + 1]
        out 21h, al
        mov al, [interrupt]
        push ds
        lds dx, [old_vector]
        mov ah, 25h
        int 21h
        pop ds
        ret

; serial_next(advance) -> the oldest byte received, or FFFFh. An `advance` of 1 uses it up.
global serial_next
serial_next:
        xchg ax, dx
        mov ax, 0FFFFh
        mov bx, [tail]
        cmp bx, [head]
        je .done
        add [tail], dx
        and bh, (RING - 1) >> 8
        mov al, [ring + bx]
        mov ah, 0
.done:  ret

; serial_send(byte)
global serial_send
serial_send:
        xchg ax, bx
        mov dx, [port]
        or dl, 5
.busy:  in al, dx
        test al, 20h
        jz .busy
        xchg ax, bx
        jmp set_register

receive:
        push ax
        push bx
        push dx
        push ds
        mov ax, cs
        add ax, __data_paragraph
        mov ds, ax
        mov dx, [port]
        in al, dx
        mov bx, [head]
        and bh, (RING - 1) >> 8
        mov [ring + bx], al
        inc word [head]
        mov al, 20h
        out 20h, al
        pop ds
        pop dx
        pop bx
        pop ax
        iret
