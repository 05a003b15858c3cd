; Stays resident and keeps at 0:4F6h the last cursor shape that anyone gave to the BIOS.
%include "zoo.inc"

        hook 0x10, video, old_video
        stay end

video:
        cmp ah, 0x01
        jne .chain
        push ds
        push ax
        xor ax, ax
        mov ds, ax
        mov [0x4F6], cx
        pop ax
        pop ds
.chain:
        jmp far [cs:old_video]

old_video: dd 0
end:
