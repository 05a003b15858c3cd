; Searching with SCASB.

; find_byte(byte, text, length) -> its position, or the length.
section .text.find_byte progbits alloc exec nowrite align=1
global find_byte
find_byte:
        xchg di, dx
        mov cx, bx
        inc cx                          ; one byte too many, so that "absent" needs no test
        repne scasb
        sub bx, cx
        xchg ax, bx
        mov di, dx
        ret

; line_length(usual_ending, text, length) -> the position of the first CR or LF, or the length.
; The search for the usual one bounds that for the other.
section .text.line_length progbits alloc exec nowrite align=1
global line_length
line_length:
        push di
        mov di, dx
        lea cx, [bx + 1]
        repne scasb
        sub bx, cx
        xor al, 13 ^ 10
        mov di, dx
        lea cx, [bx + 1]
        repne scasb
        sub bx, cx
        xchg ax, bx
        pop di
        ret
