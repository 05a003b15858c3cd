; Stays resident and opens the door of drive B: for one transfer with all its retries. The byte at
; 0:4F6h counts the transfers down to it, and the one at 0:4F7h the attempts that are to fail.
%include "zoo.inc"

        hook 0x13, disk, old_disk
        stay end

disk:
        push ds
        push ax
        xor ax, ax
        mov ds, ax
        pop ax
        cmp dl, 1
        jne .chain
        cmp ah, 2
        jb .chain
        cmp ah, 4
        ja .chain
        cmp byte [0x4F6], 0
        je .open
        dec byte [0x4F6]
        jmp .chain
.open:
        cmp byte [0x4F7], 0
        je .chain
        dec byte [0x4F7]
        pop ds
        mov ax, 0x8000
        sti
        stc
        retf 2
.chain:
        pop ds
        jmp far [cs:old_disk]

old_disk: dd 0
end:
