; Start-up and exit of every program.

; Fills the stack at start-up. What is left of it shows how deep the stack has been.
STACK_CANARY    equ 0x57AC
PSP_MEMORY_END  equ 2
NO_MEMORY       equ 8

extern main, panic_report
extern __data_paragraph, __program_paragraphs
extern __bss_start, __bss_end, __stack_bottom, __stack_top

section .text.start progbits alloc exec nowrite align=1

global _start
_start:
        cld
        mov bx, __program_paragraphs
        mov dx, cs
        mov ax, [PSP_MEMORY_END]
        sub ax, dx
        cmp ax, bx
        jb .too_little_memory

        ; The stack moves first: the one that DOS gave us is in the part that we give back.
        add dx, __data_paragraph
        cli
        mov ss, dx
        mov sp, __stack_top
        sti
        mov ah, 0x4A
        int 0x21
        mov ds, dx
        mov es, dx

        mov di, __bss_start
        mov cx, __bss_end
        sub cx, di
        xor ax, ax
        shr cx, 1
        rep stosw
        adc cx, cx
        rep stosb

        mov cx, sp
        sub cx, di
        shr cx, 1
        mov ax, STACK_CANARY
        rep stosw

        call main
        cmp word [__stack_bottom], STACK_CANARY
        je .exit
        call panic_report

.too_little_memory:
        mov dx, .message
        mov ah, 0x09
        int 0x21
        mov al, NO_MEMORY
.exit:
        mov ah, 0x4C
        int 0x21

.message: db "Not enough memory", 13, 10, "$"
