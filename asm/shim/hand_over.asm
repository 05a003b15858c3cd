; Replacing the program by another .COM file, in the same process.

PSP_MEMORY_END  equ 2
PSP_HANDLERS    equ 0x0E                ; 23h and 24h as they were when we started
PSP_FCBS        equ 0x5C
LONGEST_COM     equ 0xFE00
GAVE_UP         equ 254

section .text.hand_over progbits alloc exec nowrite align=1

; fn hand_over(handle: u16, paragraphs: u16) -> !
; The program begins at its PSP, and its block has so many paragraphs: 64 KB or more.
global hand_over
hand_over:
        xchg bx, ax
        mov ax, cs
        mov ds, ax
        cli
        mov ss, ax
        xor sp, sp
        add ax, dx
        mov [PSP_MEMORY_END], ax
        xor ax, ax
        push ax
        mov es, ax
        mov di, 0x23 * 4
        mov si, PSP_HANDLERS
        mov cx, 4
        rep movsw
        sti
        push cs
        pop es
        mov si, .read
        mov di, PSP_FCBS
        push di
        mov cl, .end - .read
        rep movsb
        mov ah, 0x3F
        mov cx, LONGEST_COM
        mov dx, 0x100
        ret

; This runs in the PSP, since the file covers the code.
.read:  int 0x21
        mov ax, 0x4C00 | GAVE_UP
        jc .call
        mov ah, 0x3E
.call:  int 0x21
        jmp dx
.end:
