; Stays resident and makes one file call a critical error, with the frame that DOS would build.
; The byte at 0:4F6h counts the calls down to it; 0:4F7h is set if the handler returns with other
; than "fail", and 0:4F8h if the disks are reset afterwards.
%include "zoo.inc"

        hook 0x21, system, old_system
        stay end

system:
        push ds
        push ax
        xor ax, ax
        mov ds, ax
        pop ax
        cmp ah, 0x0D
        jne .file
        mov byte [0x4F8], 1
.file:
        cmp ah, 0x3C
        jb .chain
        cmp ah, 0x41
        ja .chain
        cmp ah, 0x3E                    ; nor is the console a disk
        jb .count
        cmp ah, 0x41
        je .count
        cmp bx, 5
        jb .chain
.count:
        cmp byte [0x4F6], 0
        je .chain
        dec byte [0x4F6]
        jz .error
.chain:
        pop ds
        jmp far [cs:old_system]
.error:
        pop ds
%macro each 2-*
%define instruction %1
%rep %0 - 1
%rotate 1
        instruction %1
%endrep
%endmacro
        each push, es, ds, bp, di, si, dx, cx, bx, ax
        xor ax, ax
        mov ds, ax
        mov es, ax
        mov bx, ax
        mov bp, ax
        mov di, 2
        int 0x24
        cmp al, 3
        je .failed
        mov byte [0x4F7], 1
.failed:
        each pop, ax, bx, cx, dx, si, di, bp, ds, es
        mov ax, 5
        stc
        sti
        retf 2

old_system: dd 0
end:
