; Writing text cells.

CGA_STATUS      equ 3DAh
VERTICAL_SYNC   equ 8                   ; bit 0 says that the beam is outside the picture
; A horizontal retrace lasts 19 microseconds, and on no PC does a poll take under half of one.
POLLS_PAST_A_RETRACE equ 40

; video_call(ax, dx, bx, cx) -> u32: INT 10h, returning BX:AX. Old BIOSes destroy SI, DI and BP.
section .text.video_call progbits alloc exec nowrite align=1
global video_call
video_call:
        push si
        push di
        push bp
        int 10h
        mov dx, bx
        pop bp
        pop di
        pop si
        ret

; Goes on while the beam draws, or at %1 in the vertical sync, with interrupts off.
%macro await_picture 1
%%poll: sti
        nop
        cli
        in al, dx
        test al, VERTICAL_SYNC
        jnz %1
        shr al, 1
        jc %%poll
%endmacro

; The beam has just been drawing. Goes on at the start of a horizontal retrace, which has time for
; one byte and no more; or at %1 below the picture, where there is time for a whole row. Either way
; interrupts are off.
%macro await_retrace 1
        sti
        mov ah, POLLS_PAST_A_RETRACE
        cli
%%poll: dec ah
        jz %1
        in al, dx
        shr al, 1
        jc %%poll
%%edge: in al, dx
        shr al, 1
        jnc %%edge
%endmacro

; Stores the cell in BX. Below the picture it goes on at %1 instead, with DI at either byte.
%macro store_cell 1
%%byte: await_retrace %1
        xchg ax, bx
        stosb
        mov bl, ah
        test di, 1
        jnz %%byte
%endmacro

; video_cells(offset, text, padding, length, cell, segment): writes `length` characters with the
; attribute of `cell`, then `padding` copies of `cell`; 80 in all at most. An odd `segment` stands
; for the one below it on a CGA, which shows snow if it is written while the beam reads it.
section .text.video_cells progbits alloc exec nowrite align=1
global video_cells
video_cells:
        push bp
        push es
        mov bp, si
        mov si, dx
        mov dx, di
        and di, 0FFFEh
        mov es, di
        xchg di, ax
        mov ax, bp
        shr dx, 1
        jc .snowy
        push bx
.at_once:
        jcxz .padding
.text:  lodsb
        stosw
        loop .text
.padding:
        pop cx
.rest:  mov ax, bp
        rep stosw
.done:  sti
        pop es
        pop bp
        ret

.snowy: mov dx, CGA_STATUS
        push bx
        await_picture .text_at_once
        jcxz .snowy_padding
.snowy_text:
        mov bx, bp
        mov bl, [si]
        store_cell .text_at_once
        inc si
        loop .snowy_text
.snowy_padding:
        pop cx
        jcxz .done
.snowy_blank:
        mov bx, bp
        store_cell .rest_at_once
        loop .snowy_blank
        jmp .done
.text_at_once:
        and di, ~1
        mov ax, bp
        jmp .at_once
.rest_at_once:
        and di, ~1
        jmp .rest

; video_byte(offset, segment) -> u8, with `segment` as for video_cells.
section .text.video_byte progbits alloc exec nowrite align=1
global video_byte
video_byte:
        push ds
        xchg ax, bx
        mov ax, dx
        and al, 0FEh
        mov ds, ax
        shr dx, 1
        jnc .read
        mov dx, CGA_STATUS
        await_picture .read
        await_retrace .read
.read:  mov al, [bx]
        sti
        pop ds
        ret
