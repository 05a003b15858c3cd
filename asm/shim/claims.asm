; Calling the switches of src/library/dos/sys/pc/claim.rs, which has the same values.

RESOURCES       equ 8
STEP_END        equ 0

extern __data_paragraph, __stack_top

section .bss.claims nobits alloc noexec write align=2

; For each resource an `extern "C" fn(Step)`, or zero.
global claims
claims: resw RESOURCES

section .text.claims_switch progbits alloc exec nowrite align=1

; fn claims_end(), fn claims_switch(step: Step)
; In Rust, the code generator would take these calls to reach every function whose address is taken.
global claims_end, claims_switch
claims_end:
        mov ax, STEP_END
claims_switch:
        push si
        mov si, claims
.next:
        mov cx, [si]
        jcxz .skip
        cmp al, STEP_END
        jne .call
        mov [si], ax                    ; it ends once, even if it panics
.call:
        push ax
        call cx
        pop ax
.skip:
        inc si
        inc si
        cmp si, claims + 2 * RESOURCES
        jne .next
        pop si
        ret

section .text.claim_switch progbits alloc exec nowrite align=1

; fn claim_switch(step: Step, switch: Switch), which is here for the same reason.
global claim_switch
claim_switch:
        jmp dx

section .text.program_ended progbits alloc exec nowrite align=1

; DOS comes here on its way back to the parent, whose registers and stack these are. Our memory is
; free by now, but nothing has had a chance to use it.
global program_ended
        dd 0                            ; where it was going
program_ended:
        pushf
        push ax
        push bx
        push cx
        push dx
        push ds
        push es
        mov bx, ss
        mov cx, sp
        mov ax, cs
        add ax, __data_paragraph
        mov ds, ax
        mov es, ax
        cli
        mov ss, ax
        mov sp, __stack_top
        sti
        cld
        push bx
        push cx
        call claims_end
        pop cx
        cli
        pop ss
        mov sp, cx
        pop es
        pop ds
        pop dx
        pop cx
        pop bx
        pop ax
        popf
        jmp far [cs:program_ended - 4]
