; Stops the machine for good.
org 100h

    cli
    jmp $
