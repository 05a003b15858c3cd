; The emulator cannot be told to change a floppy, so the host answers INT 13h for an inserted one.
; A call waits for the next tick, which parks the guest.

floppy:
    cmp dl, 1
    ja .bios
    push bx
    xor bx, bx
    mov bl, dl
    cmp [cs:served_drives + bx], bh
    pop bx
    je .bios
    cmp ah, 16h                 ; has the disk been changed?
    je .serve
    cmp ah, 2                   ; read, write, verify and format
    jb .bios
    cmp ah, 5
    jbe .serve
.bios:
    jmp far [cs:old_disk]
.serve:
    mov [cs:disk_call], ax
    mov [cs:disk_call + 2], bx
    mov [cs:disk_call + 4], cx
    mov [cs:disk_call + 6], dx
    mov [cs:disk_call + 8], es
    mov byte [cs:disk_waits], 1
    sti
.wait:
    hlt
    cmp byte [cs:disk_waits], 0
    jne .wait
    mov ax, [cs:disk_call]
    cmp byte [cs:disk_call + 1], 1
    cmc                         ; any status but 0 is a failure
    retf 2

; The emulator's DOS loses ES when it reads a floppy through INT 13h. These are the calls on files.
dos_keeping_es:
    cmp ah, 36h
    jb .other
    cmp ah, 48h
    jb .keep
    cmp ah, 4Eh
    jb .other
    cmp ah, 50h
    jb .keep
    cmp ah, 56h
    je .keep
    cmp ah, 57h
    je .keep
    cmp ah, 5Bh
    je .keep
.other:
    jmp dos
.keep:
    push es
    pushf
    push cs
    call dos
    pop es
    sti
    retf 2
