; A serial port receives by interrupt: an 8250 holds one byte, and would lose the next.

; `Receiver` in src/library/dos/sys/pc/serial.rs.
PORT    equ 0
HEAD    equ 2
RING    equ 4
RING_BYTES equ 2048                     ; a power of two

extern __data_paragraph

section .bss.serial_receiver nobits alloc noexec write align=2
global serial_receiver
serial_receiver: resb RING + RING_BYTES

section .text.serial_interrupt progbits alloc exec nowrite align=1
global serial_interrupt
        dd 0                            ; the handler that it displaced
serial_interrupt:
        push ax
        push bx
        push dx
        push ds
        mov ax, cs
        add ax, __data_paragraph
        mov ds, ax
        mov dx, [serial_receiver + PORT]
        in al, dx
        mov bx, [serial_receiver + HEAD]
        and bh, (RING_BYTES - 1) >> 8
        mov [serial_receiver + RING + bx], al
        inc word [serial_receiver + HEAD]
        mov al, 20h
        out 20h, al
        pop ds
        pop dx
        pop bx
        pop ax
        iret
