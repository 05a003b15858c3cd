; What a program with an overlay knows of it. asm/codegen/src/emit/gates.rs has the jumps.

section .bss.overlay_slot nobits alloc noexec write align=2
; Points at the word that has the overlay's segment; zero until it is loaded.
global overlay_slot
overlay_slot: resw 1

section .data.overlay_seal progbits alloc noexec write align=2
; The file's length and checksum, which the toolchain fills in; where in it the data starts, and
; the start and the end of its place.
extern __overlay_code_bytes, __overlay_data, __stack_bottom
global overlay_seal
overlay_seal: dw 0, 0, __overlay_code_bytes, __overlay_data, __stack_bottom
