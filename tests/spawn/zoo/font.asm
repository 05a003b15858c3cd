; With an argument, changes the first and last characters of an EGA's or VGA's font, and leaves.
; Without one, reports the top and bottom rows of both.
%include "zoo.inc"
%include "report.inc"

main:
        xor ax, ax
        mov es, ax
        mov bx, [es:0x485]              ; the font's height
        cmp byte [0x80], 0
        je report
        push cs
        pop es
        mov bp, glyph
        xchg bh, bl
        xor dx, dx
        call load
        mov dl, 255
load:
        mov cx, 1
        mov ax, 0x1100
        int 0x10
        ret

%macro ports 2-*
        mov dx, %1
%rep %0 - 1
%rotate 1
        mov ax, %1
        out dx, ax
%endrep
%endmacro

report:
        cli
        ports 0x3C4, 0x0704
        ports 0x3CE, 0x0204, 0x0005, 0x0406
        mov ax, 0xA000
        mov es, ax
        mov cl, [es:0]
        mov ch, [es:255 * 32 + bx - 1]
        ports 0x3C4, 0x0304
        ports 0x3CE, 0x0004, 0x1005, 0x0E06
        sti
        field "font", cx
        field "end"
        ret

glyph:  times 32 db 0x5A
