; Stays resident and asks for a diskette twice before each open, as DOS does on a PC with one drive.
%include "zoo.inc"

        hook 0x21, system, old_system
        stay end

system:
        cmp ah, 0x3D
        jne .chain
        push ax
        push bx
        push si
        mov si, questions
.next:
        cs lodsb
        cmp al, 1
        jb .done
        je .wait
        mov ah, 0x0E
        mov bx, 7
        int 0x10
        jmp .next
.wait:
        mov ah, 0
        int 0x16
        jmp .next
.done:
        pop si
        pop bx
        pop ax
.chain:
        jmp far [cs:old_system]

questions:
        db 13, 10, "Insert diskette for drive B: and strike", 13, 10, "any key when ready", 13, 10, 10, 1
        db 13, 10, "Insert diskette for drive A: and strike", 13, 10, "any key when ready", 13, 10, 10, 1, 0
old_system: dd 0
end:
