; For each key, plays five notes of one tick each, the second a semitone above the first.
org 100h

again:
    mov ah, 0
    int 16h
    hlt
    mov si, notes
.note:
    mov al, 0B6h
    out 43h, al
    lodsw
    out 42h, al
    mov al, ah
    out 42h, al
    in al, 61h
    or al, 3
    out 61h, al
    hlt
    cmp si, notes.end
    jb .note
    and al, 0FCh
    out 61h, al
    jmp again

notes: dw 1193182 / 440, 1193182 / 466, 1193182 / 110, 1193182 / 4699, 1193182 / 4978
.end:
