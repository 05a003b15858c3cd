; A mouse driver without a pointer: reset, position, presses and releases.
mouse:
    cmp ax, 3
    je .position
    cmp ax, 5
    je .presses
    cmp ax, 6
    je .releases
    test ax, ax
    jnz .done
    dec ax
    mov bx, 2
.done:
    iret
.position:
    mov bx, [cs:mouse_buttons]
    jmp .where
.releases:
    add bx, 2
.presses:
    and bx, 3
    shl bx, 1
    xor ax, ax
    xchg ax, [cs:mouse_presses + bx]
    mov bx, ax
    mov ax, [cs:mouse_buttons]
.where:
    mov cx, [cs:mouse_x]
    mov dx, [cs:mouse_y]
    iret
