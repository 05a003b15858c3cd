; Exits at once with 3.
%include "zoo.inc"

        dos 0x4C03
