; Unpacks a .COM image where it lies, and enters it with the registers, flags and stack as they came.
; lib.rs lays the file out, and stream.rs describes the stream. All of this runs at any offset.

cpu 8086

ORIGIN          equ 0x100
MEMORY_END      equ 2
NO_MEMORY       equ 8
CALL_OPCODE     equ 0xE8
HEAD_BYTES      equ 32

; The words of the header, which begins with a jump to here.
JUMP_DISTANCE   equ ORIGIN + 1
LAST_BYTE       equ ORIGIN + 3
SHELTER         equ ORIGIN + 5
PARAGRAPHS      equ ORIGIN + 7
CALLS           equ ORIGIN + 9
AFTER_JUMP      equ ORIGIN + 3

; AL holds the unread bits above a marker bit. They come in pairs, so only the first can run out.

; Reads the rest of a number into CX, after a bit that said "go on".
%macro digits 0
%%next: add al, al
        adc cx, cx
        add al, al
        jnc %%next
        jnz %%done
        lodsb
        adc al, al
        jnc %%next
%%done:
%endmacro

; Reads a number into CX, which was 0.
%macro number 0
        inc cx
        add al, al
        jnc %%more
        jnz %%done
        lodsb
        adc al, al
        jc %%done
%%more: digits
%%done:
%endmacro

%macro copy_match 0
        mov dx, si
        lea si, [bx + di]
        rep movsb
        mov si, dx
%endmacro

start:
        pushf
        push cs
        push ax                         ; becomes the offset for IRET
        push ax
        push bx
        push cx
        push dx
        push si
        push di
        push ds
        push es
        mov bx, sp
        mov word [ss:bx + 16], ORIGIN

        mov dx, cs
        mov ds, dx
        mov bx, [JUMP_DISTANCE]
        mov ax, [MEMORY_END]
        sub ax, dx
        cmp ax, [PARAGRAPHS]
        jae .shelter

        lea dx, [bx + AFTER_JUMP + .message - start]
        mov ah, 0x09
        int 0x21
        mov ax, 0x4C00 + NO_MEMORY
        int 0x21
.message: db "Not enough memory", 13, 10, "$"

        ; The rest moves out of the image's way.
.shelter:
        add dx, [SHELTER]
        mov es, dx
        lea si, [bx + AFTER_JUMP + unpack - start]
        xor di, di
        push es
        push di
        mov cx, (head + HEAD_BYTES - unpack + 1) / 2
        cld
        rep movsw
        retf

unpack:
        push ds
        pop es
        lea si, [bx + AFTER_JUMP - 1]
        mov di, [LAST_BYTE]
        mov bx, 1
        mov al, 0x80
        std

.literals:
        number
        rep movsb
        add al, al
        jc .new_distance
        number
        copy_match
        add al, al
        jnc .literals

.new_distance:
        number
        dec cx
        add al, al
        adc cx, cx
        mov bh, cl
        mov bl, [si]
        dec si
        test bx, bx
        jz .finish
        xor cx, cx
        number
        inc cx
        copy_match
        add al, al
        jc .new_distance
        jmp .literals

.finish:
        cld
        mov dx, [CALLS]
        mov si, head - unpack
        mov di, ORIGIN
        mov cl, HEAD_BYTES / 2
        push cs
        pop ds
        rep movsw
        push es
        pop ds

        mov di, ORIGIN
        dec cx
        mov al, CALL_OPCODE
        jmp short .count
.call:  repne scasb
        mov bx, [di]
        xchg bl, bh
        sub bx, di
        mov [di], bx
        inc di
        inc di
.count: dec dx
        jns .call

        pop es
        pop ds
        pop di
        pop si
        pop dx
        pop cx
        pop bx
        pop ax
        iret

head:
