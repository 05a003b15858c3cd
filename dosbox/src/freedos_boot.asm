; Loads FreeDOS's KERNEL.SYS from a fixed disk whose table has 16 bits. A floppy's boot code knows
; only 12. This follows the 62 bytes that describe the disk.

cpu 8086
bits 16

BOOT            equ 0x7C00
; The kernel is loaded over the place where the BIOS put us.
HOME            equ 0x2000
KERNEL          equ 0x60
BUFFER          equ BOOT + 512
LAST_IN_CHAIN   equ 0xFFF8

CLUSTER_SECTORS equ BOOT + 0x0D
RESERVED        equ BOOT + 0x0E
ROOT_ENTRIES    equ BOOT + 0x11
TABLE_SECTORS   equ BOOT + 0x16
TRACK_SECTORS   equ BOOT + 0x18
HEADS           equ BOOT + 0x1A
HIDDEN          equ BOOT + 0x1C
DRIVE           equ BOOT + 0x24

org BOOT + 62

        cld
        xor ax, ax
        mov ds, ax
        mov ax, HOME
        mov es, ax
        mov si, BOOT
        mov di, si
        mov cx, 256
        rep movsw
        jmp HOME:at_home

at_home:
        mov ds, ax
        cli
        mov ss, ax
        mov sp, BOOT
        sti

        ; BP becomes the first sector of the data, counted like all others from the partition's start.
        mov ax, [TABLE_SECTORS]
        add ax, ax
        add ax, [RESERVED]
        mov bp, [ROOT_ENTRIES]
        mov cl, 4
        shr bp, cl
        add bp, ax

search: cmp ax, bp
        jae failure
        call read_to_buffer
.entry: mov si, name
        mov di, bx
        mov cx, 11
        repe cmpsb
        je found
        add bx, 32
        cmp bx, BUFFER + 512
        jb .entry
        inc ax
        jmp search

found:  mov si, [bx + 26]
        mov di, KERNEL
.cluster:
        lea ax, [si - 2]
        mov cl, [CLUSTER_SECTORS]
        xor ch, ch
        mul cx
        add ax, bp
        adc dx, 0
.sector:
        mov es, di
        xor bx, bx
        call read
        add di, 512 / 16
        add ax, 1
        adc dx, 0
        loop .sector

        mov ax, si
        mov al, ah
        xor ah, ah
        add ax, [RESERVED]
        call read_to_buffer
        and si, 255
        add si, si
        mov si, [bx + si]
        cmp si, LAST_IN_CHAIN
        jb .cluster

        mov bl, [DRIVE]
        mov dl, bl
        jmp KERNEL:0

%include "boot_failure.inc"

; Reads sector AX, and points ES:BX at it.
read_to_buffer:
        push ds
        pop es
        mov bx, BUFFER
        xor dx, dx
; Reads sector DX:AX to ES:BX, and keeps all registers.
read:   push ax
        push cx
        push dx
        add ax, [HIDDEN]
        adc dx, [HIDDEN + 2]
        div word [TRACK_SECTORS]
        mov cx, dx
        inc cx
        xor dx, dx
        div word [HEADS]
        mov dh, dl
        mov dl, [DRIVE]
        mov ch, al
        ror ah, 1
        ror ah, 1
        or cl, ah
        mov ax, 0x0201
        int 0x13
        jc failure
        pop dx
        pop cx
        pop ax
        ret

message: db "Cannot read "
name:   db "KERNEL  SYS", 13, 10
message.end:
