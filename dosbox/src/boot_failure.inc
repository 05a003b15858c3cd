; Shows the including boot sector's `message`, waits for a key, and boots again.
failure:
        mov si, message
.print: lodsb
        mov ah, 0x0E
        mov bx, 7
        int 0x10
        cmp si, message.end
        jb .print
        xor ax, ax
        int 0x16
        int 0x19
