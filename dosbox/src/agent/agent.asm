; The harness's agent inside the emulated PC.
;
; AGENT.COM copies this code into spare upper memory and exits, so DOS loses no memory to it. The
; host maps the guest's RAM and talks to the agent through the block at its start (see mod.rs).
;
; The agent parks the guest inside a timer interrupt, copies the screen out of the adapter, and
; lets the guest go on at a later timer edge as if that were the same interrupt. The guest's clock
; therefore never sees the time that the host takes.

cpu 8086
bits 16

BIOS_DATA       equ 40h
KEY_HEAD        equ 1Ah
KEY_TAIL        equ 1Ch
KEY_BUFFER      equ 1Eh
KEY_BUFFER_END  equ 3Eh
VIDEO_MODE      equ 49h
VIDEO_PAGE      equ 4Eh
BREAK_FLAG      equ 71h

LOG_PORT        equ 0E9h
CTRL_BREAK      equ 0FFFFh
HALT_OPCODE     equ 0F4h
IDLE_HALTS      equ 4
HOME_PARAGRAPHS equ 400h
QUEUE           equ 800h        ; 256 keys
STACK_TOP       equ 1000h
SCREEN          equ 1000h
SCREEN_WORDS    equ 80 * 60
DOS_DRIVERS_END equ 100h        ; a segment
DEVICE_INDEX    equ 28h         ; the emulator's integration device
DEVICE_DATA     equ 29h
SILENCE_MS      equ 120         ; without a tick for this long, the guest has taken the timer

section installer start=0 vstart=100h

%include "installer.inc"

section resident follows=installer vstart=0 align=1

; The block shared with the host. Each line gives the offset that mod.rs knows it by.
                db "PILOTA", 0, 1   ; 00
parked:         db 0                ; 08 set here; the host clears it to resume
park_when_idle: db 1                ; 09
ticks_left:     dw 1                ; 0A until the next parking; 0 is never
ticks:          dd 0                ; 0C
idle:           db 0                ; 10 the guest has waited for a key since it last ran
force_key:      db 0                ; 11 deliver a key even to a busy guest
queue_head:     db 0                ; 12
queue_tail:     db 0                ; 13
idle_polls:     dw 100              ; 14 this many vain polls in one tick mean idle
current_psp:    dw 0                ; 16
exit_code:      db 0                ; 18
dos_has_idled:  db 0                ; 19 INT 28h has reached the agent
answered:       db 0                ; 1A idle_time is later than key_time
dos_version:    db 0                ; 1B the major one; 0 until it is known
key_time:       times 8 db 0        ; 1C see stamp
idle_time:      times 8 db 0        ; 24
guest_timer:    dd 0                ; 2C vector 8, which parking borrows
old_terminate:  dd 0                ; 30
old_dos:        dd 0                ; 34
                dw terminate        ; 38 handlers that the host hooks in
                dw dos              ; 3A
                dw dos_idle         ; 3C
                dw mouse            ; 3E
fonts:          times 3 dd 0        ; 40 8, 14 and 16 lines
mouse_buttons:  dw 0                ; 4C
mouse_x:        dw 0                ; 4E
mouse_y:        dw 0                ; 50
mouse_presses:  dw 0, 0             ; 52 left, right
mouse_releases: dw 0, 0             ; 56
served_drives:  db 0, 0             ; 5A whether the host answers for A: and B:
disk_call:      times 5 dw 0        ; 5C AX, BX, CX, DX and ES of an INT 13h; the host changes AX
want_screen:    db 0                ; 66 copy the screen without parking
disk_waits:     db 0                ; 67 the host clears it when it has answered
device_order:   dd 0, 0             ; 68 a register of the integration device, and its value
device_waits:   db 0                ; 70 the agent clears it when it has written that
parked_clock:   db 0                ; 71 counts 16 ms of the emulator's time while parked
display_lines:  dw 0                ; 72 as the adapter is set, whatever the BIOS thinks
                dw watchdog         ; 74
                dw dos_keeping_es   ; 76

old_timer:      dd 0
old_disk:       dd 0
old_keyboard:   dd 0
polls:          dw 0
halts:          dw 0
first_halt:     dw 0
halt_address:   dw 0
guest_stack:    dd 0

; Handlers work on the agent's own stack, since a guest's may have little room to spare.
; Interrupts must be off.
%macro call_on_own_stack 1
    mov [cs:guest_stack], sp
    mov [cs:guest_stack + 2], ss
    push cs
    pop ss
    mov sp, STACK_TOP
    push ax
    mov ax, %1
    call with_registers_saved
    pop ax
    mov ss, [cs:guest_stack + 2]
    mov sp, [cs:guest_stack]
%endmacro

; Calls AX with DS at the agent and ES at the BIOS data.
with_registers_saved:
    push bx
    push cx
    push si
    push di
    push ds
    push es
    push cs
    pop ds
    mov bx, BIOS_DATA
    mov es, bx
    call ax
    pop es
    pop ds
    pop di
    pop si
    pop cx
    pop bx
    ret

; A tick with nothing to do takes 17 instructions, so that it does not slow the guest.
timer:
    add word [cs:ticks], 1
    adc word [cs:ticks + 2], 0
    push ax
    mov ax, SILENCE_MS
    out DEVICE_DATA, ax
.half_armed:
    xor ax, ax
    out DEVICE_DATA, ax
.armed:
    mov ax, [cs:polls]
    or ax, [cs:idle]            ; and force_key
    or ax, [cs:want_screen]     ; and disk_waits
    test ax, ax
    pop ax
    jnz .work
    cmp word [cs:ticks_left], 1
    je .work
    jb .bios
    dec word [cs:ticks_left]
.bios:
    jmp far [cs:old_timer]
.work:
    cli
    call_on_own_stack tick
    jmp .bios

tick:
    xor cx, cx
    xchg cx, [polls]
    jcxz .not_halted
    ; A guest that polls and then halts is idle. F4h before the interrupted address may be part of
    ; another instruction, so it counts only in the same place for several ticks running.
    push ds
    lds si, [guest_stack]
    lds si, [si]
    cmp byte [si - 1], HALT_OPCODE
    pop ds
    jne .not_halted
    mov ax, [ticks]
    sub ax, [halts]
    xchg si, [halt_address]
    cmp si, [halt_address]
    jne .first_halt
    cmp ax, [first_halt]
    je .halted_again
.first_halt:
    mov ax, [ticks]
    mov [first_halt], ax
    mov word [halts], 0
.halted_again:
    inc word [halts]
    cmp word [halts], IDLE_HALTS
    jb .not_halted
    call on_idle
.not_halted:
    cmp byte [want_screen], 0
    je .count_down
    call copy_screen
    mov byte [want_screen], 0
.count_down:
    cmp word [ticks_left], 0
    je .check_idle
    dec word [ticks_left]
    jz .park
.check_idle:
    mov al, [idle]
    and al, [park_when_idle]
    or al, [disk_waits]
    jz .force
.park:
    call park
.force:
    cmp byte [force_key], 0
    je .done
    mov byte [force_key], 0
    jmp deliver_key
.done:
    ret

park:
    xor ax, ax
    call set_watchdog
    call note_timer_phase
    call copy_screen
    call serve_host
    cmp byte [dos_version], 3
    jb .borrow_timer
    in al, 21h
    push ax
    mov al, 0FFh                ; DOS may turn interrupts on
    out 21h, al
    mov ah, 51h                 ; safe even inside DOS, from version 3
    call call_dos
    cli
    mov [current_psp], bx
    pop ax
    out 21h, al
.borrow_timer:
    push es
    xor ax, ax
    mov es, ax
    mov ax, .edge
    xchg ax, [es:08h * 4]
    mov [guest_timer], ax
    mov ax, cs
    xchg ax, [es:08h * 4 + 2]
    mov [guest_timer + 2], ax
    in al, 21h
    push ax
    mov al, 0FEh
    out 21h, al

    mov byte [parked], 1
    mov al, '!'                 ; a line in the emulator's log wakes the host
    out LOG_PORT, al
    mov al, 10
    out LOG_PORT, al
    cmp byte [in_watchdog], 0
    je .sleep
    call sleep_without_timer
    mov ax, TICK_MS
    jmp .wake
.sleep:
    call serve_host
    mov al, 20h
    out 20h, al
    sti
.halt:
    hlt
    jmp .halt
.edge:
    add sp, 6
    cmp byte [parked], 0
    jne .sleep
    mov ax, SILENCE_MS

.wake:
    call set_watchdog
    pop ax
    out 21h, al
    mov ax, [guest_timer]
    mov [es:08h * 4], ax
    mov ax, [guest_timer + 2]
    mov [es:08h * 4 + 2], ax
    pop es
    mov byte [idle], 0
    ret

copy_screen:
    push ds
    push es
    mov ax, 0B800h
    cmp byte [es:VIDEO_MODE], 7
    jne .copy
    mov ah, 0B0h
.copy:
    mov si, [es:VIDEO_PAGE]
    mov cx, 80 * 25
    cmp byte [es:84h], 25       ; rows less one; 0 before the EGA
    jb .sized
    mov cx, SCREEN_WORDS
.sized:
    mov ds, ax
    push cs
    pop es
    mov di, SCREEN
    cld
    rep movsw
    pop es
    pop ds
    ret

%include "keyboard.inc"

; Writes the time at DI: ticks, the timer's status and count, and the pending interrupts.
stamp:
    mov ax, [ticks]
    mov [di], ax
    mov ax, [ticks + 2]
    mov [di + 2], ax
    mov al, 0C2h                ; read back channel 0
    out 43h, al
    in al, 40h
    mov [di + 4], al
    in al, 40h
    mov [di + 5], al
    in al, 40h
    mov [di + 6], al
    mov al, 0Ah
    out 20h, al
    in al, 20h
    mov [di + 7], al
    ret

terminate:
    mov byte [cs:exit_code], 0
    jmp far [cs:old_terminate]

dos:
    mov word [cs:current_psp], 0
    cmp ah, 4Ch
    je .exit
    cmp ah, 31h
    je .exit
    test ah, ah
    jnz .chain
    mov byte [cs:exit_code], 0
.chain:
    jmp far [cs:old_dos]
.exit:
    mov [cs:exit_code], al
    jmp .chain

%include "mouse.inc"
%include "device.inc"
%include "floppy.inc"
%include "watchdog.inc"

resident_end:

%if resident_end - $$ > QUEUE
%error the agent has grown into its queue
%endif
