; The first sector of a fixed disk: it starts the active partition.
;
; A memory card may be given other heads and sectors than its image was made for. So the numbers that
; the BIOS reports replace those in the partition's boot sector, in memory.

cpu 8086
bits 16

BOOT            equ 0x7C00
HOME            equ 0x600
PARTITIONS      equ HOME + 0x1BE
TRACK_SECTORS   equ BOOT + 0x18
HEADS           equ BOOT + 0x1A
FIXED_DISK      equ 0x80

org HOME

        cli
        xor ax, ax
        mov ss, ax
        mov sp, BOOT
        mov ds, ax
        mov es, ax
        sti
        cld
        mov si, sp
        mov di, HOME
        mov cx, 256
        rep movsw
        jmp 0:at_home

at_home:
        mov si, PARTITIONS
.find:  cmp byte [si], FIXED_DISK
        je load
        add si, 16
        cmp si, PARTITIONS + 4 * 16
        jb .find

%include "boot_failure.inc"

load:   mov dx, [si]
        mov cx, [si + 2]
        mov bx, BOOT
        mov ax, 0x0201
        int 0x13
        jc failure
        cmp word [BOOT + 510], 0xAA55
        jne failure

        push si
        mov ah, 0x08
        mov dl, FIXED_DISK
        int 0x13
        pop si
        jc .enter
        and cx, 63
        mov [TRACK_SECTORS], cx
        mov cl, dh
        inc cx
        mov [HEADS], cx
.enter: mov dl, FIXED_DISK
        jmp BOOT

message: db "DOS cannot be read from the fixed disk. Press a key.", 13, 10
.end:
