; A boot sector that is as awkward as real systems. Like DOS 6 it polls the keyboard for two seconds
; before it sets its vectors. Like DOS 2 it is ruined by function 51h, unless its critical error
; flag is set. Its shell echoes a line, and then exits a program with code 7.
org 0

    jmp short start
    times 62 - ($ - $$) db 0    ; the disk's description
start:
    jmp 07C0h:.moved
.moved:
    xor ax, ax
    mov ds, ax
    mov si, [46Ch]
.wait:
    mov ah, 1
    int 16h
    mov ax, [46Ch]
    sub ax, si
    cmp ax, 37
    jb .wait
    mov word [21h * 4], dos
    mov [21h * 4 + 2], cs
    mov word [28h * 4], dos.done
    mov [28h * 4 + 2], cs
shell:
    int 28h
    mov ah, 1
    int 16h
    jz shell
    mov ah, 0
    int 16h
    call print
    cmp al, 13
    jne shell
    mov ax, 4C07h
    int 21h
    jmp shell

print:
    mov ah, 0Eh
    xor bx, bx
    int 10h
    ret

dos:
    cmp ah, 30h
    je .version
    cmp ah, 34h
    je .flags
    cmp ah, 51h
    jne .done
    mov bx, 1234h
    cmp byte [cs:critical], 0
    jne .done
    cli
    jmp $
.version:
    mov ax, 2
.done:
    iret
.flags:
    push cs
    pop es
    mov bx, in_dos
    iret

in_dos:     db 0
critical:   db 0
