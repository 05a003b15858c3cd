10 CLS
20 PRINT "This is PROVA.BAS, started by SPAWN."
30 FOR N = 1 TO 10
40 PRINT N, N * N, N * N * N
50 NEXT N
60 PRINT "Type SYSTEM to go back."
