; Exits with the number of EMS handles in use besides the system's; with 0 if there is no driver.
%include "zoo.inc"

        dos 0x3567
        mov al, 0
        cmp word [es:0x0A], "EM"
        jne .exit
        mov ah, 0x4B
        int 0x67
        lea ax, [bx - 1]
.exit:
        mov ah, 0x4C
        int 0x21
