; DOSBox-X's integration device, which takes pictures, records sound and delivers scan codes.
; Registers and values have 32 bits. The watchdog's stays selected while the guest runs.

WATCHDOG        equ 57415444h   ; milliseconds until an NMI; 0 is never
EMULATOR_TIME   equ 4           ; milliseconds, in the upper word
DISPLAY_SIZE    equ 6845C0h     ; lines, in the upper word
INTERRUPT_LINE  equ 825900h     ; an IRQ, and in the second byte its level

%macro select 1
    mov ax, %1 & 0FFFFh
    out DEVICE_INDEX, ax
    mov ax, %1 >> 16
    out DEVICE_INDEX, ax
%endmacro

; Sets the watchdog to AX.
set_watchdog:
    push ax
    select WATCHDOG
    pop ax
write_word:
    out DEVICE_DATA, ax
    xor ax, ax
    out DEVICE_DATA, ax
.end:
    ret

; Sets the request of IRQ 0 to AH.
set_timer_request:
    push ax
    select INTERRUPT_LINE
    pop ax
    mov al, 0
    jmp write_word

; While the guest is parked: tells the host the time and the display's size, and obeys its order.
serve_host:
    select DISPLAY_SIZE
    in ax, DEVICE_DATA
    in ax, DEVICE_DATA
    mov [display_lines], ax
    select EMULATOR_TIME
    in ax, DEVICE_DATA
    in ax, DEVICE_DATA
    times 4 shr ax, 1
    mov [parked_clock], al
    cmp byte [device_waits], 0
    je .done
    mov ax, [device_order]
    out DEVICE_INDEX, ax
    mov ax, [device_order + 2]
    out DEVICE_INDEX, ax
    mov ax, [device_order + 4]
    out DEVICE_DATA, ax
    mov ax, [device_order + 6]
    out DEVICE_DATA, ax
    mov byte [device_waits], 0
.done:
    ret
