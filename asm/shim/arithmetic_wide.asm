; Multiplication, division and shifts of numbers wider than 32 bits.
;
; AX is the number of words. The operands are FIRST and SECOND, or FIRST and a count below 256 in
; DX. The result replaces FIRST, and a remainder SECOND.

%include "arithmetic.inc"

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

; From FIRST's top word down, so that each row of the product lands on words already read.
routine __wide_multiply
        begin
        lea di, [FIRST + bp]
        add di, bp
        xor cx, cx                      ; the length of the row
.row:
        dec di
        dec di
        inc cx
        xor bx, bx
        xchg bx, [di]
        test bx, bx
        jz .next
        push cx
        push di
        mov si, SECOND
        xor bp, bp                      ; the carry
.column:
        lodsw
        mul bx
        add ax, bp
        adc dx, 0
        add ax, [di]
        adc dx, 0
        stosw
        mov bp, dx
        loop .column
        pop di
        pop cx
.next:
        cmp di, FIRST
        jne .row
        end

; Long division in base 65,536 (Knuth's algorithm D), of a copy of the dividend in SPARE.
;
; Each digit is guessed by dividing the leading 32 bits of what is left by the divisor's leading 16,
; and is then at most 2 too high. Only those bits are shifted into place, never the whole numbers.
%define WORDS word [bp]
%define LEADING word [bp - 2]           ; the offset of the divisor's two leading bytes
%define SHIFT word [bp - 4]             ; the zero bits at the top of those
%define TOP word [bp - 6]               ; the divisor's leading 16 bits
%define LENGTH word [bp - 8]            ; its words, without leading zeros
%define DIGIT word [bp - 10]

routine __wide_divide
        begin
        lea cx, [bp - 1]
        shl cx, 1                       ; the bytes above the lowest word
        mov di, SECOND + 1
        add di, cx
        xor ax, ax
        std
        repe scasb
        cld
        jne .long

        lea si, [FIRST + bp]            ; a divisor of one word needs no guesses
        add si, bp
        mov bx, [SECOND]
        xor dx, dx
        mov cx, bp
.short_digit:
        dec si
        dec si
        mov ax, [si]
        div bx
        mov [si], ax
        loop .short_digit
        mov [SECOND], dx
        end

.long:
        push bp                         ; WORDS
        mov bp, sp
        inc cx
        push cx                         ; LEADING
        mov bx, cx
        mov dx, [di]
        mov ah, [di - 1]
        xor cx, cx
        test dx, dx
        js .scaled
.scale:
        inc cx
        shl ah, 1
        adc dx, dx
        jns .scale
.scaled:
        push cx                         ; SHIFT
        push dx                         ; TOP
        add bx, 3
        shr bx, 1
        push bx                         ; LENGTH
        push ax                         ; DIGIT

        mov si, FIRST
        mov di, SPARE
        mov cx, WORDS
        rep movsw
        push di
        xor ax, ax
        mov cl, STRIDE / 2
        rep stosw                       ; a zero word above the copy, and a quotient of zero
        pop di
        sub di, bx
        sub di, bx

.digit:                                 ; DI points at the LENGTH + 1 words to divide
        mov bx, LEADING
        mov dx, [bx + di + 2]
        mov ax, [bx + di]
        mov bl, [bx + di - 1]
        mov cx, SHIFT
        jcxz .guess
.bit:
        shl bl, 1
        rcl ax, 1
        rcl dx, 1
        loop .bit
.guess:
        mov bx, TOP
        cmp dx, bx
        jb .fits
        lea dx, [bx - 1]                ; which makes the guess 65,535
        mov ax, -1
.fits:
        div bx
        test ax, ax
        jz .next
        mov DIGIT, ax

        push di
        mov si, SECOND
        mov cx, LENGTH
        xor bx, bx                      ; the borrow
.subtract:
        lodsw
        mul DIGIT
        add ax, bx
        adc dx, 0
        sub [di], ax
        adc dx, 0
        mov bx, dx
        inc di
        inc di
        loop .subtract
        sub [di], bx
        pop di
        jnc .right
.too_high:
        dec DIGIT
        push di
        mov si, SECOND
        mov cx, LENGTH
        clc
.add_back:
        lodsw
        adc ax, [di]
        stosw
        loop .add_back
        adc [di], cx
        pop di
        jnc .too_high                   ; still negative
.right:
        mov ax, DIGIT
        mov [di + STRIDE], ax           ; in FIRST
.next:
        cmp di, SPARE
        lea di, [di - 2]
        jne .digit

        mov sp, bp
        pop cx
        mov si, SPARE
        mov di, SECOND
        rep movsw
        end

routine __wide_divide_signed
        begin
        mov si, bp
        shl si, 1
        mov dh, [FIRST + si - 1]
        mov dl, [SECOND + si - 1]
        push dx
        call .apply_signs
        mov ax, bp
        call __wide_divide
        pop dx
        xor dl, dh                      ; the quotient has both signs, the remainder the dividend's
        xchg dl, dh
        call .apply_signs
        end
.apply_signs:                           ; negates FIRST if DH is negative, and SECOND if DL is
        mov di, FIRST
        call .negate_if
        mov dh, dl
        mov di, SECOND
.negate_if:
        test dh, dh
        jns .done
        mov cx, bp
.word:
        mov ax, 0
        sbb ax, [di]
        stosw
        loop .word
.done:
        ret

; A shift makes each byte of its result from the word that lies BX bytes away, moved right by DL
; modulo 8. The bytes to bring in are first put beside FIRST. DH counts the bytes.
%macro measure_shift 0                  ; from AX words and a distance of DX bits
        mov bx, dx
        mov cl, 3
        sar bx, cl
        shl ax, 1
        mov dh, al
%endmacro

routine __wide_shift_left
        push di
        neg dx
        measure_shift
        lea di, [FIRST + bx]
        mov cx, bx
        neg cx
        push ax
        mov al, 0
        rep stosb
        pop di
        add di, FIRST - 1
        std
        jmp shift_bytes

routine __wide_shift_right_signed
        mov bx, ax
        shl bx, 1
        mov bl, [FIRST + bx - 1]
        shl bl, 1
        jmp shift_right

routine __wide_shift_right
        clc
shift_right:                            ; the carry is the bit to bring in
        push di
        sbb di, di
        measure_shift
        add ax, FIRST
        xchg ax, di
        lea cx, [bx + 1]
        rep stosb
        mov di, FIRST
shift_bytes:
        mov cl, dl
        and cl, 7
.byte:
        mov ax, [bx + di]
        shr ax, cl
        stosb
        dec dh
        jnz .byte
        cld
        pop di
        ret
