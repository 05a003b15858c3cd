; Shows on the screen's last row what DOS prints while the cursor is hidden below it, such as
; "Insert diskette for drive B:". Left to the BIOS, that would scroll the screen.

; `Notice` in src/library/dos/sys/pc/shield.rs, which has the same attribute.
ROWS            equ 0
IS_SHOWN        equ 1
COVERED         equ 2
ATTRIBUTE       equ 0x4F

TELETYPE        equ 0x0E
; A carriage return before this column parts two lines of a message; a later one ends the message.
LONGEST_LINE    equ 48

; `kind` in src/library/dos/message.rs has the same.
RELAY_NOTICE    equ 2

extern __data_paragraph, relay_segment, relay_send

section .bss.notice nobits alloc noexec write align=2
global notice
notice: resb COVERED + 80 * 2

section .text.video_interrupt progbits alloc exec nowrite align=1

; The hidden cursor's column is where the next character goes.
global video_interrupt
        dd 0                            ; the handler that it displaced
video_interrupt:
        cmp ah, TELETYPE
        jne .pass_on
        push bx
        push cx
        push dx
        push ds
        push ax
        mov ax, cs
        add ax, __data_paragraph
        mov ds, ax
        mov ah, 0x03
        mov bh, 0
        int 0x10
        cmp dh, [notice + ROWS]
        jne .leave
        pop ax
        push ax
        cmp al, 13
        jne .character
        mov al, " "
        cmp dl, LONGEST_LINE
        jb .character
        mov dl, 0
        jmp .hide
.character:
        cmp al, " "
        jb .hide
        cmp dl, 80
        jae .hide
        mov [notice + IS_SHOWN], al
        cmp word [relay_segment], 0
        je .in_cells
        push dx
        push es
        mov dh, al
        mov ax, RELAY_NOTICE
        xor cx, cx
        call relay_send
        pop es
        pop dx
        mov bh, 0
        inc dx
        jmp .hide
.in_cells:
        push ax
        dec dh
        mov ah, 0x02
        int 0x10
        mov ah, 0x08
        int 0x10
        cmp ah, ATTRIBUTE
        je .write
        mov bl, dl
        shl bl, 1
        mov [notice + COVERED + bx], ax
.write:
        pop ax
        mov ah, 0x09
        mov bl, ATTRIBUTE
        mov cx, 1
        int 0x10
        add dx, 0x0101
.hide:
        mov ah, 0x02
        int 0x10
        cmp ax, ax
.leave:
        pop ax
        pop ds
        pop dx
        pop cx
        pop bx
        jne .pass_on
        iret
.pass_on:
        jmp far [cs:video_interrupt - 4]

section .text.no_interrupt progbits alloc exec nowrite align=1
global no_interrupt
        dd 0                            ; the handler that it displaced
no_interrupt:
        iret
