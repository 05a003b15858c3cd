; Leaves the best graphics mode that the adapter has.
%include "zoo.inc"

        mov ah, 0x0F
        int 0x10
        cmp al, 7
        je hercules
        mov ax, 0x06                    ; an adapter ignores the modes that it lacks
        int 0x10
        mov ah, 0x12
        mov bl, 0x10
        int 0x10
        cmp bl, 0x10
        je .done
        mov ax, 0x0D
        int 0x10
        mov ax, 0x1200                  ; and a VGA gets 200 lines in text modes from now on
        mov bl, 0x30
        int 0x10
.done:
        ret

; The BIOS knows nothing of this, and still says mode 7.
hercules:
        mov dx, 0x3BF
        mov al, 1
        out dx, al
        mov dl, 0xB8
        mov al, 0x0A
        out dx, al
        mov ax, 0xB000
        mov es, ax
        xor di, di
        mov cx, 0x4000
        rep stosw
        ret
