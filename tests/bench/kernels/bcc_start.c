/* Start-up for bcc: the same contract as a kernel built from Rust. */
#asm
import _kernel
entry start
start:
    mov ax,#12345
    push ax
    call _kernel
    int $20
#endasm
