; Passing control between a program and the relay that it has loaded: a .COM image in a block of its
; own. Whichever of the two is waiting has left its stack pointer in the relay's copy of the PSP.

PARKED_STACK    equ 0x5C
; `Message` in src/library/dos/message.rs has the same.
MOST_BYTES      equ 160

extern claims_end, pilota_panic

section .bss.relay_segment nobits alloc noexec write align=2

; The relay's PSP, or zero.
global relay_segment
relay_segment: resw 1

; Goes on in the other program, and returns when that one does the same. ES is the relay's PSP.
; Only BP changes on the way.
section .text.relay_switch progbits alloc exec nowrite align=1
relay_switch:
        push cs
        call .far
        ret
.far:   mov bp, ss
        cli
        xchg sp, [es:PARKED_STACK]
        xchg bp, [es:PARKED_STACK + 2]
        mov ss, bp
        sti
        retf

; fn relay_start(segment: u16) -> u32: runs a relay up to its first answer.
section .text.relay_start progbits alloc exec nowrite align=1
global relay_start
relay_start:
        push si
        push di
        push bp
        push ds
        push cs
        call .enter
        jmp relay_answered
.enter: mov es, ax
        mov [es:PARKED_STACK], sp
        mov [es:PARKED_STACK + 2], ss
        push es
        pop ds
        push es
        mov ax, 0x100
        push ax
        retf

; fn relay_send(head: u16, low: u16, high: u16, length: u16, bytes: *const u8) -> u32
section .text.relay_send progbits alloc exec nowrite align=1
global relay_send
relay_send:
        push si
        push di
        push bp
        push ds
        mov es, [relay_segment]
        call relay_switch
relay_answered:
        pop ds
        push ds
        pop es
        pop bp
        pop di
        pop si
        jc .failed
        ret
.failed:
        jmp pilota_panic

; fn relay_receive(low: u16, high: u16, message: *mut Message): answers, and waits for the next.
section .text.relay_receive progbits alloc exec nowrite align=1
global relay_receive
relay_receive:
        push si
        push di
        push bp
        push bx
        push cs
        pop es
        clc
        call relay_switch
        pop di
        push ss
        pop es
        cld
        stosw
        xchg ax, dx
        stosw
        xchg ax, bx
        stosw
        cmp cx, MOST_BYTES
        jbe .fits
        mov cx, MOST_BYTES
.fits:  mov ax, cx
        stosw
        rep movsb
        push ss
        pop ds
        pop bp
        pop di
        pop si
        ret

; The relay's panic becomes its program's, which has a screen to put back.
section .text.relay_failed progbits alloc exec nowrite align=1
global relay_failed
relay_failed:
        call claims_end
.again: push cs
        pop es
        stc
        call relay_switch
        jmp .again

; fn far_checksum(segment: u16, words: u16) -> u16, as `seal` in asm/pack reckons it.
section .text.far_checksum progbits alloc exec nowrite align=1
global far_checksum
far_checksum:
        push si
        push ds
        mov ds, ax
        mov cx, dx
        xor si, si
        xor dx, dx
.word:  lodsw
        rol dx, 1
        add dx, ax
        loop .word
        xchg ax, dx
        pop ds
        pop si
        ret
