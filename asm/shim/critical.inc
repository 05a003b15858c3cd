; Leaving interrupt 24h on DOS 2, which knows no "fail". After "ignore" it would go on with a stale
; buffer, and might write that back as the FAT.

; Drops DOS's frame: the registers and the stack are then those of its caller's INT 21h.
%macro abandon_dos_call 0
        add sp, 6
        pop ax
        pop bx
        pop cx
        pop dx
        pop si
        pop di
        pop bp
        pop ds
        pop es
%endmacro

; The same, and returns with the carry flag set. First DOS writes or loses each buffer that is still
; dirty, or it would write it to whichever disk comes next. Each failure of that comes here again.
%macro fail_dos_call 0
        abandon_dos_call
        sti
        push ax
        mov ah, 0x0D
        int 0x21
        pop ax
        stc
        retf 2
%endmacro
