; Leaves this drive in \GAMES.
%include "zoo.inc"

        mov dx, games
        dos 0x3B00
        ret

games:  db "\GAMES", 0
