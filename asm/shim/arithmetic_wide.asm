; Multiplication, division and shifts of numbers wider than 32 bits.
;
; AX is the number of words. The operands are FIRST and SECOND, or FIRST and a count in DX. The
; result replaces FIRST, and a remainder SECOND.

%include "arithmetic.inc"

extern __move_memory

STRIDE equ 32
%define FIRST __wide_operands
%define SECOND (__wide_operands + STRIDE)
%define SPARE (__wide_operands - STRIDE)

section .frames.wide nobits alloc write align=2
global __wide_operands
        resb STRIDE
__wide_operands: resb 2 * STRIDE

%macro begin 0
        push si
        push di
        push bp
        xchg ax, bp                     ; BP keeps the number of words
%endmacro

%macro end 0
        pop bp
        pop di
        pop si
        ret
%endmacro

routine clear_spare
        mov di, SPARE
        xor ax, ax
        mov cx, STRIDE / 2
        rep stosw
        ret

; Rotates the number at DI left through the carry.
routine rotate_left
        mov cx, bp
.word:
        rcl word [di], 1
        inc di
        inc di
        loop .word
        ret

routine copy_spare                      ; to DI
        mov si, SPARE
        mov cx, bp
        rep movsw
        ret

routine __wide_multiply
        begin
        call clear_spare
        xor bx, bx                      ; the offset of FIRST's word
        push bp
.row:
        push bp
        mov cx, bp
        xor bp, bp                      ; the carry
        mov si, SECOND
        lea di, [SPARE + bx]
.column:
        lodsw
        mul word [FIRST + bx]
        add ax, bp
        adc dx, 0
        add ax, [di]
        adc dx, 0
        stosw
        mov bp, dx
        loop .column
        pop bp
        inc bx
        inc bx
        dec bp
        jnz .row
        pop bp
        mov di, FIRST
        call copy_spare
        end

; Adds (adc) or subtracts (sbb) SECOND to or from SPARE.
%macro with_second 1
        mov si, SECOND
        mov di, SPARE
        mov cx, bp
        clc
%%word:
        lodsw
        %1 [di], ax
        inc di
        inc di
        loop %%word
%endmacro

; Long division, a bit at a time. The remainder never needs an extra bit, because it cannot
; exceed the part of the dividend that has been brought down.
routine __wide_divide
        begin
        call clear_spare
        mov dx, bp
        mov cl, 4
        shl dx, cl
.bit:
        mov di, FIRST
        clc
        call rotate_left
        mov di, SPARE
        call rotate_left
        with_second sbb
        inc word [FIRST]
        jnc .next
        dec word [FIRST]
        with_second adc
.next:
        dec dx
        jnz .bit
        mov di, SECOND
        call copy_spare
        end

routine __wide_divide_signed
        begin
        mov si, bp
        shl si, 1
        mov ah, [FIRST + si - 1]
        mov al, [SECOND + si - 1]
        push ax
        call .apply_signs
        mov ax, bp
        call __wide_divide
        pop ax
        xor al, ah                      ; the quotient takes both signs, the remainder the dividend's
        xchg al, ah
        call .apply_signs
        end
.apply_signs:                           ; negates FIRST if AH is negative, and SECOND if AL is
        mov di, FIRST
        call .negate_if
        mov ah, al
        mov di, SECOND
.negate_if:
        shl ah, 1
        jnc .done
        mov cx, bp
.word:
        not word [di]
        adc word [di], 0
        inc di
        inc di
        loop .word
.done:
        ret

; Shifts move whole bytes first, bringing in what lies beside FIRST, and then bits.
%macro move_bytes 1                     ; sub for a left shift, add for a right one
        push dx
        mov cl, 3
        shr dx, cl
        mov ax, FIRST
        mov bx, ax
        %1 bx, dx
        mov dx, bx
        mov bx, bp
        shl bx, 1
        call __move_memory
        pop dx
        and dx, 7
%endmacro

routine __wide_shift_left
        begin
        call clear_spare
        move_bytes sub
        jz .done
.bit:
        mov di, FIRST
        clc
        call rotate_left
        dec dx
        jnz .bit
.done:
        end

routine __wide_shift_right_signed
        mov bx, ax
        shl bx, 1
        mov bl, [FIRST + bx - 1]
        shl bl, 1
        jmp shift_right

routine __wide_shift_right
        clc
shift_right:                            ; the carry is the bit to bring in
        begin
        sbb ax, ax
        push ax
        lea di, [FIRST + bp]
        add di, bp
        mov cx, STRIDE
        sub cx, bp
        rep stosw
        move_bytes add
        pop ax
        jz .done
.bit:
        lea di, [FIRST + bp]
        add di, bp
        mov cx, bp
        sahf
.word:
        dec di
        dec di
        rcr word [di], 1
        loop .word
        dec dx
        jnz .bit
.done:
        end
