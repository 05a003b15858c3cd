; A resident mouse driver that only keeps the event mask, at 0:4F2h. With an argument, sets one.
%include "zoo.inc"

        cmp byte [0x80], 0
        je install
        mov ax, 0x0C
        mov cx, 1
        int 0x33
        ret

install:
        hook 0x33, driver
        stay end

driver:
        cmp ax, 0x0C
        jne .done
        push ds
        xor ax, ax
        mov ds, ax
        mov [0x4F2], cx
        pop ds
.done:
        iret
end:
