; Each routine has a section to itself, so that the linker can leave it out.
%macro routine 1
section .text.%1 progbits alloc exec nowrite align=1
global %1
%1:
%endmacro
