; Stays resident, and stops the PC before a chosen call that changes a file. The test steers it
; through the BIOS data area.
org 0x100

CALLS   equ 0x4F0                       ; stops at the call that brings this to zero
STOPPED equ 0x4F3

        jmp install

dos:    dd 0

hook:   cmp ah, 0x40                    ; write, but not to the console
        jne .other
        cmp bx, 5
        jae .count
.other: cmp ah, 0x3C                    ; create
        je .count
        cmp ah, 0x41                    ; delete
        je .count
        cmp ah, 0x56                    ; rename
        je .count
        cmp ah, 0x17                    ; rename, the older way
        jne .pass
.count: push ds
        push ax
        xor ax, ax
        mov ds, ax
        dec word [CALLS]
        jnz .allow
        mov byte [STOPPED], 1
        sti
        jmp $
.allow: pop ax
        pop ds
.pass:  jmp far [cs:dos]

install:
        xor ax, ax
        mov es, ax
        mov [es:CALLS], ax
        mov [es:STOPPED], al
        mov ax, 0x3521
        int 0x21
        mov [dos], bx
        mov [dos + 2], es
        mov dx, hook
        mov ax, 0x2521
        int 0x21
        mov dx, install
        int 0x27
