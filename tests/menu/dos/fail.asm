; Prints nine numbered lines with empty ones between, and ends with exit code 2.
org 0x100

line:   mov dx, text
        mov ah, 9
        int 0x21
        inc byte [digit]
        cmp byte [digit], '9'
        jbe line
        mov ax, 0x4C02
        int 0x21

text:   db "Complaint "
digit:  db "1", 13, 10, 13, 10, "$"
