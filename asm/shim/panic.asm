; The end of a program that has panicked.

STANDARD_ERROR  equ 2
PANIC_EXIT_CODE equ 255

section .bss.panic_hook nobits alloc noexec write align=2

; An `extern "C" fn()` that puts the screen back, or zero.
global panic_hook
panic_hook: resw 1

section .text.pilota_panic progbits alloc exec nowrite align=1

; fn pilota_panic() -> !
; Prints the address that it was called from.
global pilota_panic
pilota_panic:
        xor cx, cx
        xchg cx, [panic_hook]           ; a panic in the hook must not run it again
        jcxz .print
        call cx
.print:
        pop dx
        push cs
        pop ds
        mov bx, .digits
        mov cl, 4
.digit:
        rol dx, cl
        mov al, dl
        and al, 0x0F
        cmp al, 10                      ; with the next two, turns 0-15 into "0"-"F"
        sbb al, 0x69
        das
        mov [bx], al
        inc bx
        cmp bx, .digits + 4
        jne .digit

        mov dx, .message
        mov cx, .end - .message
        mov bx, STANDARD_ERROR
        mov ah, 0x40
        int 0x21
        mov ax, 0x4C00 | PANIC_EXIT_CODE
        int 0x21

.message: db "Panic at "
.digits:  db "0000", 13, 10
.end:
