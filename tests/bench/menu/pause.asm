; Waits for a key, so that the way back to the menu can be timed from that key.
cpu 8086
org 100h

        mov ah, 9
        mov dx, waiting
        int 21h
        mov ah, 0
        int 16h
        ret

waiting: db "Waiting$"
