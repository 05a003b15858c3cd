; Removes \EMPTY, where it was started.
%include "zoo.inc"

        mov dx, root
        dos 0x3B00
        mov dx, empty
        dos 0x3A00
        ret

root:   db "\", 0
empty:  db "\EMPTY", 0
