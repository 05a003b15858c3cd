; Prints its registers, the top of its stack, and its segment up to the offset at `limit`.
cpu 8086
org 0x100
        jmp short start
limit:  dw 0
start:  pushf
        push ax
        push bx
        push cx
        push dx
        push si
        push di
        push bp
        push cs
        push ds
        push es
        push ss
        mov dx, sp
        mov cx, dx
        neg cx
        call print
        xor dx, dx
        mov cx, [limit]
        call print
        mov ax, 0x4C00
        int 0x21

print:  mov bx, 1
        mov ah, 0x40
        int 0x21
        ret
