; Leaves three Q's in the keyboard buffer.
%include "zoo.inc"

        mov ax, 0x40
        mov es, ax
        mov di, 0x1E
        cli
        mov [es:0x1A], di
        mov ax, 0x1000 | "Q"
        times 3 stosw
        mov [es:0x1C], di
        sti
        ret
