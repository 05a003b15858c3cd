; Software interrupts, and the handlers for Ctrl-C and critical errors.

%include "critical.inc"

; The DOS number of the last critical error, or 0. It lives beside the code because the handler
; is entered with DOS's segments.
section .text.critical_error progbits alloc exec nowrite align=1
critical_error: db 0

; dos_call(ax, dx, bx, cx) -> u32: INT 21h. The high word is 0, or FFFFh if AX is an error.
section .text.dos_call progbits alloc exec nowrite align=1
global dos_call, dos_call_indexed
dos_call_indexed:                       ; the same, with SI and DI as further arguments
dos_call:
        int 21h
; dos_outcome: the same result from AX and the carry flag, unless a critical error overrides them.
dos_outcome:
        sbb dx, dx
        xor cx, cx
        xchg cl, [cs:critical_error]
        jcxz .done
        xchg ax, cx
        mov dx, 0FFFFh
.done:  ret

; dos_query(ax, dx, bx) -> u32: INT 21h, for a function that answers in BX (low word) or DX.
section .text.dos_query progbits alloc exec nowrite align=1
global dos_query
dos_query:
        int 21h
        xchg ax, bx
        ret

; dos_free(segment)
section .text.dos_free progbits alloc exec nowrite align=1
global dos_free
dos_free:
        push es
        mov es, ax
        mov ah, 49h
        int 21h
        pop es
        ret

; take_critical_error() -> u8: the recorded error, which is then forgotten.
section .text.take_critical_error progbits alloc exec nowrite align=1
global take_critical_error
take_critical_error:
        xor ax, ax
        xchg al, [cs:critical_error]
        ret

; software_interrupt(number, registers): see Registers in src/library/dos/sys/pc/call.rs.
section .text.software_interrupt progbits alloc exec nowrite align=1
global software_interrupt
software_interrupt:
        mov [cs:.number], al
        push si
        push di
        push bp
        push dx
        mov si, dx
        mov ax, [si + 14]
        test ax, ax
        jz .own_es
        mov es, ax
.own_es:
        mov ax, [si]
        mov bx, [si + 2]
        mov dx, [si + 6]
        mov di, [si + 10]
        mov bp, [si + 12]
        mov cx, [si + 4]
        mov si, [si + 8]
        test bp, bp
        jz .call
        mov ds, bp
.call:  db 0CDh                         ; int
.number: db 0
        push ss
        pop ds
        mov bp, di
        pop di
        mov [di + 14], es
        push ss
        pop es
        pushf
        pop word [di + 16]
        cld
        stosw
        xchg ax, bx
        stosw
        xchg ax, cx
        stosw
        xchg ax, dx
        stosw
        xchg ax, si
        stosw
        xchg ax, bp
        stosw
        pop bp
        pop di
        pop si
        ret

; dos_call_far(ax, dx, bx, cx, ds) -> u32: dos_call with DS:DX outside the data segment.
section .text.dos_call_far progbits alloc exec nowrite align=1
global dos_call_far
dos_call_far:
        push ds
        mov ds, si
        int 21h
        pop ds
        jmp dos_outcome

; catch_errors(): DOS puts both vectors back when the program ends.
section .text.catch_errors progbits alloc exec nowrite align=1
global catch_errors
catch_errors:
        mov ah, 30h
        int 21h
        mov [cs:.version], al
        push ds
        xor bx, bx
        mov ds, bx
        mov bl, 23h * 4
        cli                             ; not function 25h, which can itself take a Ctrl-C
        mov word [bx], .ignore
        mov [bx + 2], cs
        mov word [bx + 4], .record
        mov [bx + 6], cs
        sti
        pop ds
        ret
.record:
        mov ax, di
        add al, 19                      ; the numbers that DOS 3 gives these errors
        mov [cs:critical_error], al
        db 0B0h                         ; mov al,
.version: db 0
        cmp al, 3
        jb .dos_2
        mov al, 3                       ; fail
.ignore:
        iret
.dos_2:
        fail_dos_call

section .text.interrupt_flag progbits alloc exec nowrite align=1
global disable_interrupts, restore_interrupts
disable_interrupts:
        pushf
        pop ax
        cli
        ret
restore_interrupts:                     ; not by popf, which on a 286 may let one in
        test ah, 2
        jz .done
        sti
.done:  ret
