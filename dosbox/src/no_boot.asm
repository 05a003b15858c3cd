; The boot code of a floppy that holds no DOS. It follows the 62 bytes that describe the disk.

cpu 8086
bits 16
org 7C3Eh

    xor ax, ax
    mov ds, ax
    mov si, message
    cld
print:
    lodsb
    test al, al
    jz retry
    mov ah, 0Eh
    mov bx, 7
    int 10h
    jmp print
retry:
    xor ax, ax
    int 16h
    int 19h

message:
    db "This disk holds no DOS. Start the PC from a DOS disk,", 13, 10
    db "then put this one back and type PILOTA. Press a key.", 13, 10, 0
