; A boot sector. For each key it asks the BIOS about a disk, and prints the status and a word.
; A, B and C read head 1, sector 9 of cylinder 1; W writes "OK" there on B:; D asks if B: has changed.
org 7C00h

BUFFER equ 8000h

    jmp short start
    times 62 - ($ - $$) db 0    ; the disk's description
start:
    xor ax, ax
    mov ds, ax
    mov es, ax
    int 16h
    mov word [BUFFER], "KO"
    mov bx, BUFFER
    mov cx, 0109h
    mov dx, 0101h
    mov si, 0301h
    cmp al, 'W'
    je .call
    mov si, 1600h
    cmp al, 'D'
    je .call
    mov si, 0201h
    mov word [BUFFER], "--"
    sub al, 'A'
    mov dl, al
    cmp al, 2
    jb .call
    mov dl, 80h
.call:
    mov ax, si
    int 13h
    mov al, ah
    jc .status
    mov al, 0
.status:
    add al, '0'
    call print
    mov al, [BUFFER + 1]
    call print
    mov al, [BUFFER]
    call print
    mov al, ' '
    call print
    jmp start

print:
    mov ah, 0Eh
    xor bx, bx
    int 10h
    ret
