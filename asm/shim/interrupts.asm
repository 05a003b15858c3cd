; The way into an interrupt handler that is written in Rust, and out again.
;
; Handlers run with interrupts off, so one stack serves them all. The linker gives its place, and
; how much of the generated code's two buffers they change.

; src/library/dos/sys/pc/interrupt.rs has the same values.
SLOTS           equ 8
WIDE_STRIDE     equ 32                  ; as in arithmetic_wide.asm

extern __data_paragraph, __handler_stack_top, __overflow, __wide_operands
extern __handler_overflow_words, __handler_wide_words, __handler_saved_bytes

section .bss.interrupt_slots nobits alloc noexec write align=2

; For each slot an `extern "C" fn(&mut Registers, number: u16) -> bool`, and that number. The
; result says whether to pass the interrupt on.
global interrupt_slots, interrupt_running
interrupt_slots: resw 2 * SLOTS
; The slot whose handler is running, or zero.
interrupt_running: resw 1

section .text.interrupt_entries progbits alloc exec nowrite align=1

; For each slot 16 bytes, of which the fifth is where its vector points.
global interrupt_entries
interrupt_entries:
%assign slot 0
%rep SLOTS
        dd 0                            ; the handler that it displaced
        call serve
        jmp far [cs:interrupt_entries + 16 * slot]
        dw interrupt_slots + 4 * slot, 0
%assign slot slot + 1
%endrep
SLOT_AFTER_CALL equ 5

return_address: dw 0
their_stack:    dd 0
their_ax:       dw 0

; To, from, and how many.
%macro copy_words 3
        mov cx, %3
        mov si, %2
        mov di, %1
        rep movsw
%endmacro

FLAGS           equ __handler_stack_top - 2
REGISTERS_BYTES equ 20

; Returns only to pass the interrupt on. The stack that it finds may have no room to spare.
serve:
        pop word [cs:return_address]
        mov [cs:their_stack], sp
        mov [cs:their_stack + 2], ss
        mov [cs:their_ax], ax
        mov ax, cs
        add ax, __data_paragraph
        mov ss, ax
        mov sp, FLAGS
        push es
        push ds
        push bp
        push di
        push si
        push dx
        push cx
        push bx
        push word [cs:their_ax]
        mov ds, ax
        les bx, [cs:their_stack]
        mov bx, [es:bx + 4]
        mov [FLAGS], bx
        mov es, ax
        cld

        mov ax, sp
%ifdef SEGMENTS                         ; a call between segments may be half made
extern far.target
        push word [far.target]
        push word [far.target + 2]
%endif
        mov cx, __handler_saved_bytes
        jcxz .saved
        sub sp, cx
        copy_words sp, __overflow, __handler_overflow_words
        copy_words di, __wide_operands - WIDE_STRIDE, __handler_wide_words
.saved:
        mov bx, [cs:return_address]
        mov bx, [cs:bx + SLOT_AFTER_CALL]
        mov [interrupt_running], bx
        mov dx, [bx + 2]
        call [bx]
        mov word [interrupt_running], 0
        mov cx, __handler_saved_bytes
        jcxz .restored
        copy_words __overflow, sp, __handler_overflow_words
        copy_words __wide_operands - WIDE_STRIDE, si, __handler_wide_words
        mov sp, si
.restored:
%ifdef SEGMENTS
        pop word [far.target + 2]
        pop word [far.target]
%endif

        les bx, [cs:their_stack]
        mov cx, [FLAGS]
        mov [es:bx + 4], cx
        test al, al
        pop ax
        pop bx
        pop cx
        pop dx
        pop si
        pop di
        pop bp
        pop ds
        pop es
        mov ss, [cs:their_stack + 2]
        mov sp, [cs:their_stack]
        jnz .pass_on
        iret
.pass_on:
        jmp [cs:return_address]

section .text.halt progbits alloc exec nowrite align=1

; halt(): sleeps until an interrupt has been served. Called with them off, it misses none.
global halt
halt:
        sti
        hlt
        ret

section .text.raise_interrupt progbits alloc exec nowrite align=1

; raise_interrupt(number, registers): unlike software_interrupt, takes and gives every register.
global raise_interrupt
raise_interrupt:
        mov [cs:.number], al
        push si
        push di
        push bp
        push dx
        mov [cs:.stack], sp             ; interrupts 25h and 26h leave a word behind
        mov si, dx
        mov ah, [si + 18]
        sahf
        mov ax, [si]
        mov bx, [si + 2]
        mov cx, [si + 4]
        mov dx, [si + 6]
        mov di, [si + 10]
        mov bp, [si + 12]
        mov es, [si + 16]
        push word [si + 8]
        mov ds, [si + 14]
        pop si
        db 0CDh                         ; int
.number: db 0
        mov sp, [cs:.stack]
        pushf
        push es
        push ds
        push bp
        push di
        push si
        push dx
        push cx
        push bx
        push ax
        mov ax, ss
        mov ds, ax
        mov es, ax
        cld
        mov si, sp
        mov di, [si + REGISTERS_BYTES]
        mov cx, REGISTERS_BYTES / 2
        rep movsw
        lea sp, [si + 2]
        pop bp
        pop di
        pop si
        ret
.stack: dw 0
