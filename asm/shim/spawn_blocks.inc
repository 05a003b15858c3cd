; The part of the loader that moves the program and its blocks, with their checksum.

CHUNK_PARAGRAPHS equ 0x800

; Reads or writes, as BP says, every block. Out: DX:AX = their checksum.
transfer_blocks:
        mov word [at(position)], LOADER_BYTES / 16
        xor ax, ax
        cwd
        mov [at(failures)], al
        mov bx, PROGRAM
.block:
        mov es, [bx + BLOCK_SEGMENT]
        mov di, [bx + BLOCK_SIZE]
.chunk:
        mov cx, CHUNK_PARAGRAPHS
        cmp di, cx
        jae .sized
        mov cx, di
        jcxz .next
.sized:
        sub di, cx
        push bx
        push di
        push cx
        push ax
        push dx
        mov bx, 16
        mov ax, [at(position)]
        add [at(position)], cx
        mul bx
        xchg si, ax
        mov di, dx
        xchg ax, cx
        mul bx
        xchg cx, ax
        call transfer
        adc byte [cs:at(failures)], 0
        pop dx
        pop ax
        pop cx
        mov si, es
        add si, cx
        push si
        call add_up
        pop es
        pop di
        pop bx
        cmp byte [at(failures)], 0
        je .chunk
        ret
.next:
        add bx, BLOCK_BYTES
        cmp bx, BLOCKS_END
        jne .block
        ret

; Adds CX paragraphs at ES:0 to the checksum: AX sums the words, and DX those sums by paragraph. Out: DS = CS.
; Unrolled, because most of the time that it takes to come back is spent here.
add_up:
        push es
        pop ds
        xor si, si
.paragraph:
%assign offset 0
%rep 8
        adc ax, [si + offset]
%assign offset offset + 2
%endrep
        adc dx, ax
        lea si, [si + 16]
        loop .paragraph
        push cs
        pop ds
        ret
