; Keyboard and mouse. Only the XT's BIOS functions are used.

; key_waiting() -> bool
section .text.key_waiting progbits alloc exec nowrite align=1
global key_waiting
key_waiting:
        mov ah, 1
        int 16h
        mov al, 0
        jz .done
        inc ax
.done:  ret

; key_read() -> scan code and character
section .text.key_read progbits alloc exec nowrite align=1
global key_read
key_read:
        mov ah, 0
        int 16h
        ret

; idle(): gives resident programs their turn, then sleeps until the next interrupt.
section .text.idle progbits alloc exec nowrite align=1
global idle
idle:
        int 28h
        push ds
        mov ax, 40h
        mov ds, ax
        cli
        mov ax, [1Ah]
        cmp ax, [1Ch]
        pop ds
        jne .key_came                   ; since the caller looked: do not sleep on it
        sti
        hlt
.key_came:
        sti
        ret

; mouse_call(ax, dx, bx, cx) -> u32: INT 33h. Low word: the row and column in DX and CX; high: BX.
section .text.mouse_call progbits alloc exec nowrite align=1
global mouse_call
mouse_call:
        int 33h
        xchg ax, cx
        mov cl, 3
        shr ax, cl
        shr dx, cl
        mov ah, dl
        mov dx, bx
        ret

; mouse_reset() -> bool: whether there is a driver. DOS 2 leaves the vector zero.
section .text.mouse_reset progbits alloc exec nowrite align=1
global mouse_reset
mouse_reset:
        push ds
        xor ax, ax
        mov ds, ax
        cmp [33h * 4 + 2], ax
        pop ds
        je .done
        int 33h
        and al, 1
.done:  ret
