; The agent's clock for a guest that keeps the timer interrupt to itself, or masks it.
;
; Every tick puts off the emulator's watchdog, so most guests never see its NMI. Once it comes, it
; stands in for the ticks, at the moments when a timer interrupt could have come.

TICK_MS         equ 55
RETRY_MS        equ 3
INTERRUPT_FLAG  equ 200h
READ_REQUESTS   equ 0Ah
READ_IN_SERVICE equ 0Bh

in_watchdog:    db 0
timer_pending:  db 0
timer_repeats:  db 0
timer_phase:    dw 0

watchdog:
    push ax
    push bp
    mov bp, sp
    mov ax, cs
    cmp ax, [bp + 6]
    jne .check_flag
    ; The agent may be half way through setting the watchdog itself.
    mov ax, [bp + 4]
    cmp ax, timer.half_armed
    jb .check_flag
    cmp ax, timer.armed
    jb .leave
    cmp ax, set_watchdog
    jb .check_flag
    cmp ax, write_word.end
    jbe .leave
.check_flag:
    test word [bp + 8], INTERRUPT_FLAG
    jz .retry
    mov al, READ_IN_SERVICE
    out 20h, al
    in al, 20h
    mov ah, al
    mov al, READ_REQUESTS
    out 20h, al
    test ah, ah
    jz .tick
.retry:
    mov ax, RETRY_MS
    call write_word
.leave:
    pop bp
    pop ax
    iret
.tick:
    mov ax, TICK_MS
    call write_word
    pop bp
    pop ax
    add word [cs:ticks], 1
    adc word [cs:ticks + 2], 0
    inc byte [cs:in_watchdog]
    call_on_own_stack tick
    dec byte [cs:in_watchdog]
    iret

note_timer_phase:
    cmp byte [in_watchdog], 0
    je sleep_without_timer.done
    call read_timer_phase
    mov [timer_phase], bx
    mov [timer_repeats], cl
    call timer_requests
    mov [timer_pending], al
    ret

; Waits for the host with interrupts off, then for the guest's timer to be where it was.
sleep_without_timer:
    call serve_host
    cmp byte [parked], 0
    jne sleep_without_timer
    cmp byte [timer_repeats], 0
    je .done
    mov ah, 0
    call set_timer_request
.next_period:
    call timer_requests
    jz .next_period
    mov ah, 0
    call set_timer_request
.same_phase:
    call timer_requests
    jnz .done
    call read_timer_phase
    cmp bx, [timer_phase]
    ja .same_phase
    mov ah, [timer_pending]
    jmp set_timer_request
.done:
    ret

; Returns AL = 1 and NZ if IRQ 0 is pending.
timer_requests:
    in al, 20h
    and al, 1
    ret

; Returns in BX a number that falls through each period of the timer, and CL = 0 if it has none.
read_timer_phase:
    mov al, 0C2h                ; read back channel 0
    out 43h, al
    in al, 40h
    mov ch, al
    in al, 40h
    mov bl, al
    in al, 40h
    mov bh, al
    mov cl, ch
    and cl, 04h                 ; modes 2 and 3 repeat
    test ch, 40h                ; unless they still wait for a count
    jz .counting
    mov cl, 0
.counting:
    test ch, 02h
    jz .done
    shl ch, 1                   ; a square wave counts down twice, first with its output high
    rcr bx, 1
.done:
    ret
