; Writing text cells.

CGA_STATUS      equ 3DAh
BLANKED         equ 1                   ; the beam is outside the picture
VERTICAL_SYNC   equ 8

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

; Stores AH and BL as one cell at the start of a horizontal retrace. In the vertical one there
; is time for a whole row, so it goes on at %1 instead, with the character in AL.
%macro store_in_retrace 1
%%poll: in al, dx
        and al, BLANKED | VERTICAL_SYNC
        jz %%visible
        test al, VERTICAL_SYNC
        jz %%poll
        mov al, bl
        jmp %1
%%visible:
        cli
%%edge: in al, dx
        shr al, 1
        jnc %%edge
        mov al, bl
        stosw
        sti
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
        jcxz .padding
.text:  lodsb
.store: stosw
        loop .text
.padding:
        pop cx
        mov ax, bp
.rest:  rep stosw
.done:  pop es
        pop bp
        ret

.snowy: mov dx, CGA_STATUS
        push bx
        jcxz .snowy_padding
.snowy_text:
        lodsb
        mov bl, al
        store_in_retrace .store
        loop .snowy_text
.snowy_padding:
        pop cx
        jcxz .done
        mov bx, bp
.snowy_blank:
        store_in_retrace .rest
        loop .snowy_blank
        jmp .done
