; Saving and restoring the text screen.
;
; A snapshot is a copy of the BIOS data area up to its last video byte, so the same offsets serve
; for both, and then video memory from its start to the end of the visible page.

BIOS_DATA       equ 0x40
EQUIPMENT       equ 0x10
MODE            equ 0x49
COLUMNS         equ 0x4A
PAGE_START      equ 0x4E
CURSORS         equ 0x50
CURSOR_SHAPE    equ 0x60
PAGE            equ 0x62
CRTC_PORT       equ 0x63
MODE_CONTROL    equ 0x65
LAST_ROW        equ 0x84
FONT_HEIGHT     equ 0x85
EGA_OPTIONS     equ 0x87                ; three bytes
HEADER_BYTES    equ 0x90

DISPLAY_ON      equ 0x08                ; bits of MODE_CONTROL
BLINK           equ 0x20

section .text.screen progbits alloc exec nowrite align=1

; fn screen_paragraphs() -> u16
; The size of a snapshot of the screen as it is now.
global screen_paragraphs
screen_paragraphs:
        push ds
        mov ax, BIOS_DATA
        mov ds, ax
        call count_cells
        pop ds
        xchg ax, cx
        mov cl, 3
        shr ax, cl
        add ax, HEADER_BYTES / 16 + 1
        ret

; fn screen_save(snapshot_segment: u16)
global screen_save
screen_save:
        push si
        push di
        push ds
        mov es, ax
        mov ax, BIOS_DATA
        mov ds, ax
        xor si, si
        xor di, di
        mov cx, HEADER_BYTES / 2
        rep movsw
        call begin_copy
        mov ds, bx
        xor si, si
        call finish_copy
        jmp leave

; fn screen_restore(snapshot_segment: u16)
; Always sets the mode: a child can alter the adapter and leave the mode number as it was.
global screen_restore
screen_restore:
        push si
        push di
        push ds
        push bp                         ; the first PC BIOS loses it
        mov ds, ax
        mov ax, BIOS_DATA
        mov es, ax
        mov si, EQUIPMENT               ; chooses between two monitors
        mov di, si
        movsb

        call count_cells
        jcxz .mode
        mov al, [LAST_ROW]              ; a VGA needs 350 scan lines for 43 rows, 400 for 50
        mul byte [FONT_HEIGHT]
        xchg bx, ax
        mov ax, 0x1202
        cmp bx, 350 + 1
        sbb al, 0
        cmp bx, 200 + 1
        sbb al, 0
        mov bl, 0x30
        int 0x10
.mode:
        mov al, [MODE]
        and ax, 0x7F
        int 0x10

        mov al, [LAST_ROW]
        cmp al, [es:LAST_ROW]
        jbe .options
        mov ax, 0x1112                  ; the 8x8 font, or the one before it, 8x14
        cmp byte [FONT_HEIGHT], 14
        jne .font
        dec ax
.font:
        mov bl, 0
        int 0x10
.options:
        mov si, EGA_OPTIONS
        mov di, si
        movsb
        movsw
        mov al, [MODE_CONTROL]
        mov [es:MODE_CONTROL], al
        and al, BLINK
        neg al
        mov bl, 0
        adc bl, bl
        mov ax, 0x1003
        int 0x10
        mov al, [PAGE]
        mov ah, 0x05
        int 0x10

        call begin_copy
        mov es, bx
        mov si, HEADER_BYTES
        xor di, di
        call finish_copy

        mov si, CURSORS
        mov bh, 0
.cursor:
        lodsw
        xchg dx, ax
        mov ah, 0x02
        int 0x10
        inc bh
        cmp bh, 8
        jne .cursor
        mov cx, [si + CURSOR_SHAPE - (CURSORS + 16)]
        mov ah, 0x01
        int 0x10
        pop bp
leave:
        pop ds
        push ds
        pop es
        pop di
        pop si
        ret

; In: DS = BIOS data or a snapshot. Out: CX = cells to the end of the visible page; 0 in graphics.
count_cells:
        xor cx, cx
        mov al, [MODE]
        and al, 0x7F
        cmp al, 7
        je .text
        sub al, 4
        cmp al, 0x13 - 4
        jbe .done
.text:
        mov al, [LAST_ROW]
        inc ax
        cmp al, 1                       ; MDA and CGA leave that byte zero
        jne .rows
        mov al, 25
.rows:
        mul byte [COLUMNS]
        mov cx, [PAGE_START]
        shr cx, 1
        add cx, ax
.done:
        ret

; Switches the display of a CGA off, since touching its memory would otherwise cause snow.
; In: DS as for count_cells. Out: BX = video segment, CX = cells, and AL and DX for finish_copy.
begin_copy:
        mov ah, 0x12
        mov bl, 0x10
        int 0x10
        call count_cells
        xor dx, dx
        cmp bl, 0x10                    ; an EGA or VGA has changed it
        jne .segment
        mov dx, [CRTC_PORT]
        add dx, 4
        mov al, [MODE_CONTROL]
.segment:
        mov bx, 0xB000
        cmp byte [CRTC_PORT], 0xB4
        je .done
        mov bh, 0xB8
        test dx, dx
        jz .done
        and al, ~DISPLAY_ON
        out dx, al
.done:
        ret

; Copies CX cells from DS:SI to ES:DI, and sets the mode register of an MDA or CGA.
finish_copy:
        rep movsw
        test dx, dx
        jz .done
        or al, DISPLAY_ON
        out dx, al
.done:
        ret

section .text.screen_reset progbits alloc exec nowrite align=1

; fn screen_reset()
global screen_reset
screen_reset:
        push bp
        mov ah, 0x0F
        int 0x10
        and ax, 0x7F
        int 0x10
        pop bp
        ret

section .text.screen_fill progbits alloc exec nowrite align=1

; fn screen_fill(character: u8), from the cursor on page 0.
global screen_fill
screen_fill:
        mov ah, 0x09
        mov bx, 0x0007
        mov cx, 80 * 25
        int 0x10
        ret
