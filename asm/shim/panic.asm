; The end of a program that has panicked.

STANDARD_ERROR  equ 2
PANIC_EXIT_CODE equ 255

section .bss.panic_hook nobits alloc noexec write align=2

; `claims_end` once the program has claimed anything, and zero before.
global panic_hook
panic_hook: resw 1

section .text.panic_restore progbits alloc exec nowrite align=1

; fn panic_restore()
; Puts back what the program has claimed, and leaves a graphics mode, however that was entered.
global panic_restore
panic_restore:
        mov cx, [panic_hook]
        jcxz .mode
        call cx
.mode:
        mov ah, 0x0F
        int 0x10
        and al, 0x7F
        cmp al, 4
        jb .done
        cmp al, 7
        je .done
        mov ax, 3                       ; with a monochrome monitor the BIOS takes this for 7
        int 0x10
.done:
        ret

section .text.pilota_panic progbits alloc exec nowrite align=1

; fn pilota_panic() -> !
global pilota_panic
pilota_panic:
        call panic_restore
        jmp panic_report

; Prints the address of the last byte of its call, and exits. With %1, the part's digit comes first.
%macro report 1
        pop dx
        dec dx                          ; the return address may be the next function's first
%if %1
        mov al, [far_panic_part]
        mov [cs:.part], al
%endif
        push cs
        pop ds
        mov bx, .digits
        mov cl, 4
.digit:
        rol dx, cl
        mov ax, 0x400F                  ; AH is for the write below
        and al, dl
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
        int 0x21
        mov ax, 0x4C00 | PANIC_EXIT_CODE
        int 0x21

.message: db "Panic at "
%if %1
.part:    db "0"
%endif
.digits:  db "0000", 13, 10
.end:
%endmacro

section .text.panic_report progbits alloc exec nowrite align=1

; A program that cannot panic has only this.
global panic_report
panic_report:
        report 0

section .bss.far_panic_part nobits alloc noexec write align=1
global far_panic_part
far_panic_part: resb 1

section .text.far_panic progbits alloc exec nowrite align=1

; The same as `pilota_panic`, for code outside the first segment. `far_panic_part` has a fifth digit.
global far_panic
far_panic:
        call panic_restore
        report 1

section .text.segment_panic progbits alloc exec nowrite align=1

; The same for a further segment of an .EXE file, which is AX paragraphs past the first. The five
; digits then count from the first segment's start.
global segment_panic
segment_panic:
        mov dx, 16
        mul dx
        pop cx
        dec cx                          ; so that a carry is that of the call's last byte
        add ax, cx
        adc dl, "0"
        mov [far_panic_part], dl
        inc ax
        push ax
        jmp far_panic

section .text.pilota_stack_overflow progbits alloc exec nowrite align=1

extern __stack_top

; In a debug build a function jumps here if the stack has no room for it.
global pilota_stack_overflow
pilota_stack_overflow:
        mov sp, __stack_top
        call panic_restore
        push cs
        pop ds
        mov dx, .message
        mov cx, .end - .message
        mov bx, STANDARD_ERROR
        mov ah, 0x40
        int 0x21
        mov ax, 0x4C00 | PANIC_EXIT_CODE
        int 0x21

.message: db "Panic: stack overflow", 13, 10
.end:
