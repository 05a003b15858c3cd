; Waits for a key through DOS, where Ctrl-C ends it. Otherwise exits with 7.
%include "zoo.inc"

        mov dx, message
        dos 0x0900
        dos 0x0800
        dos 0x4C07

message: db "child waits$"
