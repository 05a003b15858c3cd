; Running a child, with or without swapping the program out.
;
; Each launch copies the loader, the stub and one store into a block of its own, the workspace, and
; runs there. The stub, the store and what Rust packs behind them then go to the program's home,
; just past the PSP; while a swapped child runs they are all that is left of us.
;
;     workspace:  loader | stub | store | locator, name, tail, FCBs | stack | vectors | blocks | stack
;     home:          PSP | stub | store | locator, name, tail, FCBs | stack
;
; The stub's CS is chosen so that its offsets are the same in both places. Home is the program's
; code segment, which is the PSP's until a resident child forces a move.

%include "critical.inc"

extern __data_paragraph, __program_paragraphs

%define at(label) ((label) - workspace)

; src/library/dos/sys/pc/spawn/launch.rs has the same values.
WORKSPACE_PARAGRAPHS    equ 0xA0        ; counted from PSP_IMAGE; the child's environment follows
NOT_SAVED               equ 0xFF

STUB_START              equ 0x42        ; DOS uses nothing of the PSP from here on
STUB_ROOM               equ 0x340       ; the end of the longest stub and its stack
STUB_STACK              equ 128
IMAGE_START             equ STUB_START / 16
PSP_HANDLERS            equ 0x0E        ; 23h and 24h as they were when we started
PSP_ENVIRONMENT         equ 0x2C
PSP_TAIL                equ 0x80

MCB_KIND                equ 0           ; a memory control block, one paragraph below its block
MCB_OWNER               equ 1
MCB_SIZE                equ 3

BLOCK_SEGMENT           equ 0           ; a slot of BLOCKS in sys/pc/far.rs
BLOCK_SIZE              equ 2
BLOCK_BYTES             equ 6
FAR_BLOCKS              equ 16

READ                    equ 0x3F00      ; a DOS function, and the mode to open a file in for it
WRITE                   equ 0x4001
GAVE_UP                 equ 254

section .text.spawn progbits alloc exec nowrite align=1

workspace:
%include "spawn_loader.inc"
%include "spawn_blocks.inc"
%include "spawn_repair.inc"
        times (STUB_START - at($)) & 15 db 0

PSP_IMAGE               equ at($) - STUB_START          ; where a PSP would be, for the stub
VECTORS                 equ PSP_IMAGE + STUB_ROOM
PROGRAM                 equ VECTORS + 1024              ; a slot for each block that is swapped out
ENVIRONMENT             equ PROGRAM + BLOCK_BYTES
FAR_BLOCK_SLOTS         equ ENVIRONMENT + BLOCK_BYTES
BLOCKS_END              equ FAR_BLOCK_SLOTS + FAR_BLOCKS * BLOCK_BYTES
LOADER_BYTES            equ (BLOCKS_END + 15) & ~15     ; the part that is swapped out
OWN_BLOCK               equ LOADER_BYTES                ; two words that outlast an attempt
FLOOR                   equ LOADER_BYTES + 2
LOADER_STACK_TOP        equ PSP_IMAGE + WORKSPACE_PARAGRAPHS * 16

%include "spawn_stub.inc"
%include "spawn_stores.inc"

; fn spawn_allocate(extra_paragraphs: u16, floor: u16) -> u16
; Allocates a workspace at or above the segment `floor`. Returns its PSP image's segment, or zero.
global spawn_allocate
spawn_allocate:
        push si
        push di
        xchg si, ax
        mov bh, 0xFF                    ; the largest block, which is where the child will load
        mov ah, 0x48
        int 0x21
        mov ah, 0x48
        int 0x21
        jc refused
        mov es, ax
        mov di, dx
        cmp di, ax
        jae .placed
        mov di, ax
.placed:
        lea bx, [di + LOADER_STACK_TOP / 16]
        sub bx, ax
        add bx, si
        mov ah, 0x4A
        int 0x21
        jnc allocated
        mov ah, 0x49
        int 0x21
refused:
        xor ax, ax
        jmp return
allocated:
        mov ds, di
        mov [OWN_BLOCK], es
        mov [FLOOR], dx
        lea ax, [di + PSP_IMAGE / 16]
        jmp return

; fn spawn_prepare(segment: u16, store: Store, blocks: *mut Block) -> u16
; Fills the workspace, and reserves EMS or XMS if that is the store. Returns the offset at which to
; pack, which will hold at home too, or zero if the store cannot be had.
global spawn_prepare
spawn_prepare:
        push si
        push di
        sub ax, PSP_IMAGE / 16
        mov es, ax
        mov si, workspace
        xor di, di
        mov cx, at(store)
        push cs
        pop ds
        rep movsb
        mov [es:at(block_table)], bx
        mov si, dx
        shl si, 1
        mov cx, [si + stores + 2]
        mov si, [si + stores]
        sub cx, si
        mov [es:at(store_bytes)], cx
        rep movsb
        push di
        push ss
        pop ds
        mov si, bx
        mov di, FAR_BLOCK_SLOTS
        mov cl, FAR_BLOCKS * BLOCK_BYTES
        rep movsb
        pop di
        mov ds, ax
        mov ax, cs
        add ax, IMAGE_START
        mov [PROGRAM + BLOCK_SEGMENT], ax
        mov word [PROGRAM + BLOCK_SIZE], __program_paragraphs - IMAGE_START

        mov ah, 0x51
        int 0x21
        mov [at(psp)], bx
        mov es, bx
        mov cx, [es:PSP_ENVIRONMENT]
        mov [ENVIRONMENT + BLOCK_SEGMENT], cx
        jcxz .measure
        dec cx
        mov es, cx
        mov cx, [es:MCB_SIZE]
.measure:
        mov [ENVIRONMENT + BLOCK_SIZE], cx
        mov ax, LOADER_BYTES / 16 + 63
        mov si, PROGRAM
.block:
        add ax, [si + BLOCK_SIZE]
        add si, BLOCK_BYTES
        cmp si, BLOCKS_END
        jne .block
        mov cl, 6
        shr ax, cl
        xchg si, ax
        cmp dl, STORE_XMS
        jb ems_reserve
        je xms_reserve
reserved:
        lea ax, [di - PSP_IMAGE]
        jmp return

; fn spawn_launch(segment: u16, name: u16, parameters: u16, end: u16) -> u8
; Runs the child and frees the workspace; returns 0 or a DOS error number. Or does neither, and
; returns NOT_SAVED.
global spawn_launch
spawn_launch:
        push si
        push di
        push bp
        sub ax, PSP_IMAGE / 16
        push ax
        mov ax, at(launch)
        push ax
        mov ax, cs
        retf

; The loader comes back here with our stack, ES = its own block and SI = the result.
launched:
        cmp si, NOT_SAVED
        je .done
        mov ah, 0x49
        int 0x21
        push cs                         ; the transfer area is still in the child's memory
        pop ds
        mov dx, PSP_TAIL
        mov ah, 0x1A
        int 0x21
.done:
        xchg ax, si
        pop bp
return:
        push ss
        pop ds
        push ss
        pop es
        pop di
        pop si
        ret
