; The loader: saves the program, starts the stub, and afterwards repairs the vectors and brings the
; program back. It runs on its own stack, with DS = CS unless a comment says otherwise.

; Sets DX:AX to the Fletcher checksum of the loader at DS:0.
%macro add_up_loader 0
        mov cx, LOADER_BYTES / 2
        xor si, si
        xor ax, ax
        cwd
%%add:
        adc ax, [si]
        adc dx, ax
        inc si
        inc si
        loop %%add
%endmacro

; The stub enters at offset 0. On the stack: the block that we are at the top of, and the result.
reload:
        call catch_errors
        pop dx
        mov es, dx                      ; cut our own block off that one, and free the rest
        mov bx, cs
        mov [OWN_BLOCK], bx
        dec bx
        push bx
        sub bx, dx
        mov ah, 0x4A
        int 0x21
        mov ah, 0x49
        pop bx
        push es
        mov es, bx
        mov bx, [at(psp)]
        mov [es:MCB_OWNER], bx
        pop es
        int 0x21
        call repair

        mov ax, 0x5801                  ; first fit, whatever the child chose
        xor bx, bx
        int 0x21
        mov es, [at(home)]
        mov bx, __program_paragraphs
        mov ah, 0x4A
        int 0x21
        jnc .blocks
        mov bx, [at(stub_paragraphs)]   ; the child stayed resident, and 4Ah took what it could
        mov ah, 0x4A
        int 0x21
        mov bx, __program_paragraphs
        call allocate
        mov [at(home)], ax
        add ax, IMAGE_START
        mov [PROGRAM + BLOCK_SEGMENT], ax
.blocks:
        mov si, ENVIRONMENT
.block:
        mov bx, [si + BLOCK_SIZE]
        test bx, bx
        jz .next
        call allocate
        mov [si + BLOCK_SEGMENT], ax
.next:
        add si, BLOCK_BYTES
        cmp si, BLOCKS_END
        jne .block

.read:
        mov bp, READ
        call transfer_blocks
        cmp ax, [at(expected_sum)]
        jne .damaged
        cmp dx, [at(expected_sum) + 2]
        je .intact
.damaged:
        call ask
        jmp .read
.intact:
        mov es, [at(psp)]
        mov ax, [ENVIRONMENT + BLOCK_SEGMENT]
        mov [es:PSP_ENVIRONMENT], ax
        mov ax, [at(home)]
        add ax, __data_paragraph
        mov es, ax
        mov si, FAR_BLOCK_SLOTS
        mov di, [at(block_table)]
        mov cx, FAR_BLOCKS * BLOCK_BYTES / 2
        rep movsw

; The result is on the stack.
discard_and_finish:
        call discard
finish:
        mov bx, 0x22 * 4
.handler:
        mov ax, [bx + VECTORS + 2]
        cmp ax, [at(old_home)]
        jne .restore
        mov ax, [at(home)]
        mov [bx + VECTORS + 2], ax
.restore:
        call restore_vector
        add bl, 4
        cmp bl, 0x25 * 4
        jne .handler

        pop si
        mov es, [OWN_BLOCK]
        mov bx, [at(home)]
        lea ax, [bx + __data_paragraph]
        cli
        mov ss, ax
        mov sp, [at(program_stack)]
        sti
        push bx
        mov ax, launched
        push ax
        retf

; In: AX = home, and the other registers of spawn_launch.
launch:
        mov [cs:at(program_stack)], sp
        push cs
        pop es
        cli
        push cs
        pop ss
        mov sp, LOADER_STACK_TOP
        sti
        push dx
        push bx
        push cx
        xor cx, cx
        mov ds, cx
        xor si, si
        mov di, VECTORS
        mov ch, 1024 / 2 / 256
        rep movsw
        push cs
        pop ds
        mov [at(home)], ax
        mov [at(old_home)], ax
        xchg di, ax

        mov ah, 0x30
        int 0x21
        mov [at(dos_version)], al
        pop ax                          ; the end of what Rust packed
        cmp word [at(store_bytes)], 0
        jne swap_out

; The program stays, and lends its first bytes to the stub, since DOS 2.00 wants DS at the PSP.
        mov word [at(run_child.stack_top)], VECTORS
        mov byte [at(fetch_loader)], 0xEA       ; jmp far
        mov word [at(fetch_loader) + 1], at(.child_ended)
        mov [at(fetch_loader) + 3], cs
        call exchange_stub
        jmp start_stub
.child_ended:
        mov ax, cs
        mov ds, ax
        cli
        mov ss, ax
        mov sp, LOADER_STACK_TOP
        sti
        push si
        call repair
        call exchange_stub
        jmp finish

; In: AX = the end of what Rust packed, DI = home.
swap_out:
        cmp byte [at(dos_version)], 3
        jae .packed
        push di                         ; only there does the child pay for this handler
        add ax, PSP_IMAGE
        mov di, ax
        sub ax, at(fail) + 3
        mov byte [at(fail)], 0xE9       ; jmp
        mov [at(fail) + 1], ax
        mov si, at(fail_on_dos_2)
        mov cx, fail_on_dos_2.end - fail_on_dos_2
        rep movsb
        lea ax, [di - PSP_IMAGE]
        pop di
.packed:
        add ax, STUB_STACK + 15
        and al, 0xF0
        mov dx, ax
        add dx, PSP_IMAGE
        mov [at(run_child.stack_top)], dx
        mov cl, 4
        shr ax, cl
        mov [at(stub_paragraphs)], ax
        add ax, di
        mov bx, [FLOOR]
        cmp bx, ax
        jae .sized
        xchg bx, ax
.sized:
        sub bx, di
        push bx                         ; the size of home while the child runs

        call catch_errors               ; the program's own handlers would change what we add up
        mov bp, WRITE
        call transfer_blocks
        mov [at(expected_sum)], ax
        mov [at(expected_sum) + 2], dx
        push cs
        pop es
        add_up_loader
        push ax
        push dx
        call transfer_loader
        push cs
        pop ds
        pop word [at(fetch_loader.sum_high)]
        pop word [at(fetch_loader.sum_low)]
        pop di
        adc byte [at(failures)], 0
        jz .saved
        mov ax, NOT_SAVED
        push ax
        jmp discard_and_finish

.saved:
        mov si, ENVIRONMENT
.free:
        mov es, [si + BLOCK_SEGMENT]
        mov cx, [si + BLOCK_SIZE]
        jcxz .next
        mov ah, 0x49
        int 0x21
.next:
        add si, BLOCK_BYTES
        cmp si, BLOCKS_END
        jne .free
        mov es, [OWN_BLOCK]         ; nothing overwrites it before the child is loaded
        mov ah, 0x49
        int 0x21
        mov es, [at(psp)]
        and word [es:PSP_ENVIRONMENT], 0
        mov es, [at(home)]
        mov bx, di
        mov ah, 0x4A
        int 0x21
        call exchange_stub

; On the stack: the parameter block's offset and the name's.
start_stub:
        call catch_errors               ; with BREAK on, 4Bh would act on a Ctrl-C that is waiting,
        mov ah, 0x19                    ; and the shell's handler would end the parent
        int 0x21
        xor ax, ax
        mov es, ax
        mov di, 0x23 * 4
        mov ax, [at(home)]
        mov ds, [at(psp)]
        mov si, PSP_HANDLERS
        mov cx, 4
        rep movsw
        pop bx
        pop dx
        mov ds, ax
        mov es, ax
        cli
        mov ss, ax                      ; PC DOS 2 writes to SS:2Eh, meaning the PSP
        mov sp, [at(run_child.stack_top) - PSP_IMAGE]
        sub sp, PSP_IMAGE
        sti
        sub ax, PSP_IMAGE / 16
        push ax
        mov ax, at(run_child)
        push ax
        mov ax, 0x4B00
        retf

; Exchanges the stub with the start of the program, up to the top of the stub's stack.
exchange_stub:
        mov es, [at(home)]
        mov di, STUB_START
        mov ax, [at(stub_paragraphs)]
        mov cl, 3
        shl ax, cl
        sub ax, STUB_START / 2
        xchg cx, ax
.word:
        mov ax, [es:di]
        xchg ax, [di + PSP_IMAGE]
        stosw
        loop .word
        ret

; In: BX = paragraphs. Out: AX = segment.
allocate:
        push bx
        mov ah, 0x48
        int 0x21
        jnc .done
        call ask
        pop bx
        jmp allocate
.done:
        pop bx
        ret

; Points interrupts 23h and 24h at the loader. Out: DS = CS.
catch_errors:
        xor ax, ax
        mov ds, ax
        mov word [0x23 * 4], at(.ctrl_c)
        mov [0x23 * 4 + 2], cs
        mov word [0x24 * 4], at(.critical_error)
        mov [0x24 * 4 + 2], cs
        push cs
        pop ds
        ret
.critical_error:
        or byte [cs:at(failures)], 1
        cmp byte [cs:at(dos_version)], 3
        jb .dos_2
        mov al, 3                       ; fail
.ctrl_c:
        iret
.dos_2:
        fail_dos_call

; For the stub, which needs no carry flag: it checks what it reads, and after a failed open AX is
; no handle.
fail_on_dos_2:
        abandon_dos_call
        iret
.end:

dos_version:     db 0
store_bytes:     dw 0                   ; none if the program stays
block_table:     dw 0
psp:             dw 0
home:            dw 0
old_home:        dw 0
program_stack:   dw 0
stub_paragraphs: dw STUB_ROOM / 16
position:        dw 0                   ; in the store, in paragraphs
expected_sum:    dd 0
failures:        db 0
