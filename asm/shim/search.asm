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

MATCHED equ 63

; Takes the next record, and goes back to %1 unless BL occurs in it. %2 labels the scan.
%macro scan_record 2
        lodsw
        cmp ax, [records]
        jae .done
        shl ax, 1
        shl ax, 1
        add ax, [segment_base]
        mov es, ax
        mov [es:MATCHED], dl
        mov di, [first]
        mov cl, [es:0]
        sub cl, dl
        jbe %1
        mov ax, bx
%2:     repne scasb
        jne %1
%endmacro

%macro keep_record 1
        inc byte [es:MATCHED]
        mov ax, [si - 2]
        mov [bp], ax
        add bp, 2
        jmp %1
%endmacro

; far_select(segment, needle, length, records, numbers) -> how many of the numbers were kept.
; See select_records in src/library/dos/search.rs. It scans for the needle's last byte, the newest one.
section .text.far_select progbits alloc exec nowrite align=1
global far_select
far_select:
        push di
        push bp
        push es
        push si
        mov bp, si                      ; where the next kept number goes
        mov [segment_base], ax
        mov [records], cx
        mov [needle], dx
        xchg dx, bx
        add bx, dx
        mov bx, [bx - 2]
        xchg bl, bh                     ; BL the needle's last byte, BH the one before
        mov [first], dx
        dec dx                          ; DX its length less one
        xor cx, cx
        test dx, dx
        jnz .longer

.single:
        scan_record .single, .single_scan
        keep_record .single

.done:  xchg ax, bp
        pop si
        sub ax, si
        shr ax, 1
        pop es
        pop bp
        pop di
        ret

.longer:
        scan_record .longer, .longer_scan
        cmp ah, [es:di - 2]
        jne .longer_scan                ; with CX = 0 the scan keeps these flags
        cmp dl, 1
        je .keep
        push cx
        push si
        push di
        mov cx, dx
        sub di, [first]
        mov si, [needle]
        repe cmpsb
        pop di
        pop si
        pop cx
        jne .longer_scan
.keep:  keep_record .longer

section .bss.far_select nobits alloc noexec write align=2
segment_base: resw 1
records: resw 1
needle: resw 1
first:  resw 1                          ; the first offset at which the needle can end
