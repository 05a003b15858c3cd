; The places to swap to. One of them is copied to `store`, and Rust packs its locator behind it.
; Both entry points expect DS = CS, keep BP and ES, and leave nothing open or mapped for later.
;
; transfer  Moves CX bytes, at most 32 KB, between ES:0 and position DI:SI of the store.
;           BP = READ or WRITE. Sets the carry flag on failure.
; discard   Gives the store back.

transfer        equ store
discard         equ store + 2

%define locator(start) (at(store) + .end - start)

; Locator: the handle and the page frame.
ems:
        jmp short .transfer
        mov dx, [locator(ems)]
        mov ah, 0x45
        int 0x67
        ret
.transfer:
        mov dx, di
        xchg ax, si
        mov si, 0x4000
        div si
        mov si, dx
        xchg di, ax
        mov dx, [locator(ems)]
        mov bx, 2                       ; 32 KB touch three pages; only the first must exist
.map:
        push bx
        mov al, bl
        add bx, di
        mov ah, 0x44
        int 0x67
        pop bx
        dec bx
        jns .map
        neg ah
        jc .done

        push es
        xor di, di
        mov ds, [locator(ems) + 2]
        cmp bp, READ
        je .copy
        push ds
        push es
        pop ds
        pop es
        xchg si, di
.copy:
        rep movsb
        pop es
.done:
        ret
.end:

; Locator: the handle and the driver's entry point.
xms:
        jmp short .transfer
        mov dx, [locator(xms)]
        mov ah, 0x0A
        call far [locator(xms) + 2]
        ret
.transfer:
        xor ax, ax                      ; the request is built on the stack, destination first
        cmp bp, READ
        jne .extended
        push es
        push ax
        push ax
.extended:
        push di
        push si
        push word [locator(xms)]
        je .length
        push es
        push ax
        push ax
.length:
        push ax
        push cx
        mov si, sp
        push ss
        pop ds
        mov ah, 0x0B
        call far [cs:locator(xms) + 2]
        add sp, 16
        cmp ax, 1
        ret
.end:

; Locator: the file's absolute name.
disk:
        jmp short .transfer
        mov ah, 0x41
.on_name:
        mov dx, locator(disk)
        int 0x21
        ret
.transfer:
        mov ax, bp
        mov ah, 0x3D
        call .on_name
        jc .done
        xchg bx, ax
        xchg cx, di
        mov dx, si
        mov ax, 0x4200
        int 0x21
        push es
        pop ds
        xor dx, dx
        mov cx, di
        mov ax, bp
        int 0x21
        push ax                         ; an error number is less than any count
        mov ah, 0x3E
        int 0x21
        pop ax
        jc .done
        cmp ax, di
.done:
        ret
.end:

; In the order of Rust's `Store`; the last is empty.
stores: dw ems, xms, disk, stores, stores
STORE_XMS equ 1

; These two finish spawn_prepare. In: SI = kilobytes, DS:DI = where the locator goes.
ems_reserve:
        mov ax, 0x3567
        int 0x21
        xor bx, bx
.compare:
        mov al, [es:bx + 0x0A]          ; the driver's device name
        cmp al, [cs:bx + .name]
        jne refused
        inc bx
        cmp bl, 8
        jne .compare
        mov ah, 0x41
        int 0x67
        test ah, ah
        jnz refused
        mov [di + 2], bx
        lea bx, [si + 15]
        mov cl, 4
        shr bx, cl
        mov ah, 0x43
        int 0x67
        test ah, ah
        jnz refused
        mov [di], dx
        add di, 4
        jmp reserved
.name:  db "EMMXXXX0"

xms_reserve:
        mov ah, 0x30                    ; DOS 2 leaves vector 2Fh unset
        int 0x21
        cmp al, 3
        jb refused
        mov ax, 0x4300
        int 0x2F
        cmp al, 0x80
        jne refused
        mov ax, 0x4310
        int 0x2F
        mov [di + 2], bx
        mov [di + 4], es
        mov dx, si
        mov ah, 0x09
        call far [di + 2]
        dec ax
        jnz refused
        mov [di], dx
        add di, 6
        jmp reserved
