; What the code generator calls for operations on one or two words, and on blocks of memory.
; Unless a comment says otherwise these follow the standard convention.

%include "arithmetic.inc"

section .frames.overflow nobits alloc write align=2
global __overflow
__overflow: resw 128                    ; arguments and results that the registers cannot hold

; AX / BX: quotient in AX, remainder in DX. The 8086 traps on a quotient of -32768.
routine __divide_signed16
        cmp bx, 1
        je .by_one
        cwd
        idiv bx
        ret
.by_one:
        xor dx, dx
        ret

; DX:AX / CX:BX: quotient in DX:AX, remainder in CX:BX.
routine __divide32
        jcxz .short_divisor
        push si
        push di
        mov si, bx
        mov di, cx
        push dx
        push ax
.scale:                                 ; until the divisor fits a word
        shr dx, 1
        rcr ax, 1
        shr cx, 1
        rcr bx, 1
        jnz .scale
        div bx                          ; the quotient, or one more
        pop bx
        pop cx
        push ax
        mul di
        sub cx, ax
        pop ax
        push ax
        mul si
        sub bx, ax
        sbb cx, dx
        pop ax
        jnc .exact
        dec ax
        add bx, si
        adc cx, di
.exact:
        xor dx, dx
        pop di
        pop si
        ret
.short_divisor:
        xchg ax, cx
        xchg ax, dx
        div bx
        xchg ax, cx
        div bx
        mov bx, dx
        mov dx, cx
        xor cx, cx
        ret

routine __divide_signed32
        push si
        push di
        mov si, dx                      ; the remainder takes the dividend's sign
        mov di, dx
        xor di, cx                      ; and the quotient that of both
        test cx, cx
        call .signed_second
        test dx, dx
        call .signed_first
        call __divide32
        test si, si
        call .signed_second
        test di, di
        pop di
        pop si
.signed_first:                          ; negates DX:AX if the sign flag is set
        jns .done
        neg dx
        neg ax
        sbb dx, 0
.done:
        ret
.signed_second:                         ; and CX:BX
        jns .done
        neg cx
        neg bx
        sbb cx, 0
        ret

; Shifts DX:AX by CL, changing only those and CH: a word, then a byte, then bit by bit.
%macro shift32 4                        ; a word's shift, a byte's, and the two halves of a bit's
        jmp short %%words
%%word:
        %1
%%words:
        sub cl, 16
        jae %%word
        test cl, 8
        jz %%bits
        %2
%%bits:
        and cx, 7
        jz %%done
%%bit:
        %3
        %4
        loop %%bit
%%done:
        ret
%endmacro

%macro word_left 0
        xchg ax, dx
        xor ax, ax
%endmacro

%macro byte_left 0
        mov dh, dl
        mov dl, ah
        mov ah, al
        mov al, 0
%endmacro

%macro word_right 0
        xchg ax, dx
        xor dx, dx
%endmacro

%macro byte_right 0
        mov al, ah
        mov ah, dl
        mov dl, dh
        mov dh, 0
%endmacro

%macro word_right_signed 0
        xchg ax, dx
        cwd
%endmacro

%macro byte_right_signed 0
        mov al, ah
        mov ah, dl
        mov dl, dh
        shl dh, 1
        sbb dh, dh
%endmacro

routine __shift_left32
        shift32 word_left, byte_left, {shl ax, 1}, {rcl dx, 1}

routine __shift_right32
        shift32 word_right, byte_right, {shr dx, 1}, {rcr ax, 1}

routine __shift_right_signed32
        shift32 word_right_signed, byte_right_signed, {sar dx, 1}, {rcr ax, 1}

; The three counting routines take and give AX, and change only DX besides.
routine __count_ones
        xor dx, dx
        xchg ax, dx
.bit:
        shr dx, 1
        adc al, 0
        test dx, dx
        jnz .bit
        ret

%macro count_zeros 1                    ; the rotation that brings the next bit into the carry
        xchg ax, dx
        mov ax, -1
        stc                             ; a seventeenth bit, to end the loop
%%bit:
        inc ax
        %1 dx, 1
        jnc %%bit
        ret
%endmacro

routine __leading_zeros
        count_zeros rcl

routine __trailing_zeros
        count_zeros rcr

routine __reverse_bits
        xchg ax, dx
        mov ax, 1                       ; falls into the carry after sixteen turns
.bit:
        shr dx, 1
        rcl ax, 1
        jnc .bit
        ret

; Moves BX bytes from DX to AX; the blocks may overlap.
routine __move_memory
        push si
        push di
        xchg ax, di
        mov si, dx
        mov cx, bx
        cmp di, si
        jbe .move
        dec bx
        add si, bx
        add di, bx
        std
.move:
        rep movsb
        cld
        pop di
        pop si
        ret

; Compares BX bytes at AX with those at DX: -1, 0 or 1.
routine __compare_memory
        xchg ax, si
        xchg dx, di
        mov cx, bx
        xor bx, bx                      ; no bytes compare equal
        repe cmpsb
        xchg ax, si
        mov di, dx
        xchg ax, bx
        je .done
        sbb ax, ax
        or al, 1
.done:
        ret

; LLVM turns a search for a zero byte into a call of this.
routine __string_length
        xchg ax, di
        xchg ax, dx
        mov al, 0
        mov cx, -1
        repne scasb
        mov ax, -2
        sub ax, cx
        mov di, dx
        ret
