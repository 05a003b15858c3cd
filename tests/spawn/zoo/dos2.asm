; Stays resident and makes DOS behave like version 2.0 to every program but the shell.
%include "zoo.inc"

        mov ax, [0x16]
        mov [shell], ax
        hook 0x21, system, old_system
        stay end

%macro old_dos 0
        pushf
        call far [cs:old_system]
%endmacro

system:
        push ax
        push bx
        mov ah, 0x51
        old_dos
        mov [cs:caller], bx
        cmp bx, [cs:shell]
        pop bx
        pop ax
        je .chain
        cmp ah, 0x30
        je version
        cmp ah, 0x4B
        je execute
        cmp ah, 0x4D
        je exit_code
        cmp ah, 0x58
        jae unknown
        cmp ax, 0x4408
        je unknown
        cmp ah, 0x3D
        jne .chain
        cmp al, 2
        ja unknown
.chain:
        jmp far [cs:old_system]

unknown:
        mov ax, 1
        stc
        retf 2

; Also takes the program's path out of its environment.
version:
        push es
        mov es, [cs:caller]
        mov es, [es:0x2C]
        xor bx, bx
.find:
        inc bx
        cmp word [es:bx], 0
        jne .find
        mov word [es:bx + 4], "?:"
        pop es
        mov ax, 2
        xor bx, bx
        xor cx, cx
        iret

exit_code:
        old_dos
        and ax, [cs:unread]
        mov word [cs:unread], 0
        clc
        retf 2

; Writes to SS:2Eh, wants DS at the PSP, and keeps no register but CS and IP.
execute:
        mov word [ss:0x2E], "Sp"
        mov word [ss:0x30], "lt"
        push ax
        mov ax, ds
        cmp ax, [cs:caller]
        pop ax
        jne unknown
        old_dos
        mov word [cs:unread], 0xFFFF
        pop word [cs:return]
        pop word [cs:return + 2]
        mov bx, cs
        mov ss, bx
        mov sp, 0x100
        mov bx, 0xF000
        mov cx, bx
        mov dx, bx
        mov si, bx
        mov di, bx
        mov bp, bx
        mov ds, bx
        mov es, bx
        sti
        jmp far [cs:return]

old_system: dd 0
return:     dd 0
shell:      dw 0
caller:     dw 0
unread:     dw 0
end:
