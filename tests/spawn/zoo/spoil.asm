; Spoils the swap file in the root: D deletes it, L alters the loader, P the program, T cuts it.
%include "zoo.inc"

        mov bp, [0x82]
        mov dx, pattern
        xor cx, cx
        dos 0x4E00
        mov dx, 0x80 + 30
        xchg ax, bp
        cmp al, "D"
        je .delete
        push ax
        dos 0x3D01
        xchg bx, ax
        pop si
        mov dx, 300
        xchg ax, si
        cmp al, "L"
        je .seek
        mov dx, 5000
.seek:
        push ax
        dos 0x4200
        pop ax
        cmp al, "T"
        je .write
        inc cx
.write:
        mov dx, halt
        dos 0x4000
        ret
.delete:
        dos 0x4100
        ret

pattern: db "*.SWP", 0
halt:    db 0xF4
