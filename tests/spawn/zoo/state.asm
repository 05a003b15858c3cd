; Reports what belongs to the machine and should survive a child.
%include "zoo.inc"
%include "report.inc"

main:
        xor bx, bx                      ; the timer's highest count tells its rate
        mov cx, 2000
.sample:
        cli
        mov al, 0
        out 0x43, al
        in al, 0x40
        in al, 0x40
        sti
        or bl, al
        loop .sample
        field "timer", bx
        in al, 0x61
        and ax, 3
        field "speaker", ax
        in al, 0x21
        mov ah, 0
        field "mask", ax

        xor ax, ax
        mov es, ax
        field "timer vector", [es:0x08 * 4 + 2]
        field "tick vector", [es:0x1C * 4 + 2]
        field "DOS vector", [es:0x21 * 4 + 2]

        dos 0x3300
        mov dh, 0
        field "break", dx
        dos 0x5400
        mov ah, 0
        field "verify", ax
        dos 0x5800
        field "strategy", ax
        call print_directory
        field "end"
        ret
