/* Start-up for bcc: the same contract as a kernel built from Rust.
   Its arithmetic helpers pull in library code that asks for the exported names. */
#asm
import _kernel
export auto_start, _main
entry start
auto_start:
_main:
start:
    mov ax,#12345
    push ax
    call _kernel
    int $20
#endasm
