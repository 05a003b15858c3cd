; Printing lines of `name=value`.

%macro field 1
        call print_inline
        db 13, 10, %1, "=", 0
%endmacro

; A field with a word in hexadecimal.
%macro field 2
        push word %2
        field %1
        pop ax
        call print_hex
%endmacro

        jmp main

print_inline:
        pop si
        call print_string
        jmp si

; Prints DS:SI up to NUL.
print_string:
        lodsb
        test al, al
        jz .done
        call print_character
        jmp print_string
.done:
        ret

; Prints CX bytes at DS:SI, with control characters as ^M.
print_bytes:
        lodsb
        cmp al, " "
        jae .plain
        push ax
        mov al, "^"
        call print_character
        pop ax
        add al, "@"
.plain:
        call print_character
        loop print_bytes
        ret

print_hex:
        mov cx, 0x0404
.digit:
        rol ax, cl
        push ax
        and al, 15
        cmp al, 10
        sbb al, 0x69
        das
        call print_character
        pop ax
        dec ch
        jnz .digit
        ret

print_character:
        mov dl, al
        mov ah, 0x06
        int 0x21
        ret

print_directory:
        field "directory"
        dos 0x1900
        add al, "A"
        mov [.path], al
        mov si, .path + 3
        mov dl, 0
        dos 0x4700
        mov si, .path
        jmp print_string
.path:  db "?:\"
        times 65 db 0
