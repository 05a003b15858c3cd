; Saving and restoring the text screen.
;
; A snapshot is a copy of the BIOS data area up to its last video byte, so the same offsets serve
; for both; then the font of an EGA or VGA; then video memory from its start to the end of the
; visible page. In the copy, CELLS, LAST_ROW and FONT_HEIGHT hold what `measure` found.

BIOS_DATA       equ 0x40
CELLS           equ 0x00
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
FONT_HEIGHT     equ LAST_ROW + 1
EGA_OPTIONS     equ 0x87                ; three bytes
HEADER_BYTES    equ 0x90

DISPLAY_ON      equ 0x08                ; bits of MODE_CONTROL
BLINK           equ 0x20

SEQUENCER       equ 0x3C4
GRAPHICS        equ 0x3CE
GLYPH_STRIDE    equ 32

section .text.screen progbits alloc exec nowrite align=1

; fn screen_paragraphs() -> u16
; The size of a snapshot of the screen as it is now.
global screen_paragraphs
screen_paragraphs:
        push ds
        call measure
        pop ds
        mov al, 256 / 2                 ; all in words
        mul dh
        add ax, cx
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
        call measure
        xor si, si
        xor di, di
        push cx
        mov cx, HEADER_BYTES / 2
        rep movsw
        push es
        pop ds
        pop word [CELLS]
        mov [LAST_ROW], dx
        test dh, dh
        jz .cells

        mov bl, dh
        mov ax, 0x0704                  ; plane 2 alone, in order, at A000h
        mov si, 0x0204
        mov cx, 0x0400
        call map_memory
        push ds
        mov ax, 0xA000
        mov ds, ax
        xor ax, ax
        mov ch, 0
.glyph:
        mov si, ax
        mov cl, bl
        rep movsb
        add ax, GLYPH_STRIDE
        cmp ah, 256 * GLYPH_STRIDE >> 8
        jne .glyph
        pop ds
        mov ax, 0x0304                  ; and text again, at B800h or B000h
        mov si, 0x0004
        mov cx, 0x0E10
        cmp byte [CRTC_PORT], 0xB4
        jne .map
        mov ch, 0x0A
.map:
        call map_memory
.cells:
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

        mov cx, [CELLS]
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

        mov ax, 0x1100
        mov bx, [LAST_ROW]
        cmp bx, [es:LAST_ROW]
        je .font
        mov al, 0x10                    ; also fits the rows to it
.font:
        call load_font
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

        mov si, CURSOR_SHAPE
        mov di, si
        movsw
        mov ah, [FONT_HEIGHT]
        mov al, HEADER_BYTES
        xchg si, ax
        call begin_copy
        mov es, bx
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
        cmp cx, 0x0067                  ; what IBM's BIOS notes for the shape that it sets with
        je .done                        ; the mode is wrong on early PCs, and on an MDA
        cmp cx, 0x0607
        jne .shape
        cmp byte [MODE], 7
        je .done
.shape:
        mov ah, 0x01
        int 0x10
.done:
        pop bp
leave:
        pop ds
        push ds
        pop es
        pop di
        pop si
        ret

; Out: DS = BIOS data, CX = cells to the end of the visible page, DL = the last row, and DH = the
; height of the font. In graphics CX and DH are 0, and so is DH without an EGA's BIOS.
measure:
        mov ax, BIOS_DATA
        mov ds, ax
        mov ah, 0x12
        mov bl, 0x10
        int 0x10
        mov dx, 24
        cmp bl, 0x10                    ; an older BIOS leaves it, and has other uses for LAST_ROW
        je .mode
        mov dx, [LAST_ROW]
.mode:
        mov al, [MODE]
        and al, 0x7F
        cmp al, 7
        je .text
        sub al, 4
        cmp al, 0x13 - 4
        ja .text
        xor cx, cx
        mov dh, 0
        ret
.text:
        mov al, dl
        inc ax
        mul byte [COLUMNS]
        mov cx, [PAGE_START]
        shr cx, 1
        add cx, ax
        ret

; Sets the sequencer's memory mode from AX, and the graphics controller's read map from SI, its
; mode from CL and its memory map from CH.
map_memory:
        mov dx, SEQUENCER
        out dx, ax
        mov dl, GRAPHICS & 0xFF
        xchg ax, si
        out dx, ax
        inc ax
        mov ah, cl
        out dx, ax
        inc ax
        mov ah, ch
        out dx, ax
        ret

; Loads the font of the snapshot at DS, if it has one, with function AX. Changes BP.
load_font:
        mov bh, [FONT_HEIGHT]
        test bh, bh
        jz .done
        push es
        push ds
        pop es
        mov bp, HEADER_BYTES
        mov bl, 0
        mov cx, 256
        cwd
        int 0x10
        pop es
.done:
        ret

; Switches the display of a CGA off, since touching its memory would otherwise cause snow.
; In: DS = a snapshot. Out: BX = video segment, CX = cells, and AL and DX for finish_copy.
begin_copy:
        mov cx, [CELLS]
        xor dx, dx
        jcxz .segment
        cmp [FONT_HEIGHT], dl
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

; fn screen_reset(snapshot_segment: u16)
; Keeps the font of the snapshot, if there is one and the height suits.
global screen_reset
screen_reset:
        push bp
        push ds
        push ax
        mov ah, 0x0F
        int 0x10
        and ax, 0x7F
        int 0x10
        pop cx
        jcxz .done
        mov ax, BIOS_DATA
        mov ds, ax
        mov al, [FONT_HEIGHT]
        mov ds, cx
        cmp al, [FONT_HEIGHT]
        jne .done
        mov ax, 0x1100
        call load_font
.done:
        pop ds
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
