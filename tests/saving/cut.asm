; Stays resident, and cuts the writing to drive B: short. The test steers it through the BIOS data
; area. A write of several sectors may be cut between them.
org 0x100

ALLOWED equ 0x4F0                       ; the sectors still to be written
MANNER  equ 0x4F2                       ; 0: no cut; 1: the PC stops; 2: the drive's door is open
IS_CUT  equ 0x4F3

        jmp install

bios:   dd 0

disk:   cmp dl, 1
        jne .pass
        push ds
        push si
        xor si, si
        mov ds, si
        cmp byte [MANNER], 0
        je .allow
        cmp byte [IS_CUT], 0
        jne .open
        cmp ah, 3
        jne .allow
        mov si, ax
        and si, 0xFF
        sub [ALLOWED], si
        jnc .allow
        add al, [ALLOWED]
        jz .cut
        pushf
        call far [cs:bios]
.cut:   mov byte [IS_CUT], 1
        sti
.stop:  cmp byte [MANNER], 1
        je .stop
.fail:  pop si
        pop ds
        mov ax, 0x8000
        stc
        sti
        retf 2
.open:  test ah, ah                     ; a reset needs no disk
        jnz .fail
.allow: pop si
        pop ds
.pass:  jmp far [cs:bios]

install:
        xor ax, ax
        mov es, ax
        mov [es:MANNER], ax
        mov ax, 0x3513
        int 0x21
        mov [bios], bx
        mov [bios + 2], es
        mov dx, disk
        mov ax, 0x2513
        int 0x21
        mov dx, install
        int 0x27
