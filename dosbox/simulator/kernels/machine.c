/* A stack machine that runs a byte-code program: the length of Collatz sequences. */
#include "kernel.h"

enum { PUSH, COPY, ADD, AND, HALVE, JUMP, JUMP_IF_ZERO, COUNT, STOP };

static u8 collatz[] = {
    COPY, HALVE, JUMP_IF_ZERO, 24, COUNT, COPY, PUSH, 1, AND, JUMP_IF_ZERO, 21,
    COPY, COPY, ADD, ADD, PUSH, 1, ADD, COUNT, JUMP, 21,
    HALVE, JUMP, 0, STOP
};

static u16 run(u8 *program, u16 top)
{
    u16 stack[8], steps = 0;
    int depth = 0, next = 0;

    for (;;) {
        switch (program[next++]) {
        case PUSH:
            stack[depth++] = top;
            top = program[next++];
            break;
        case COPY:
            stack[depth++] = top;
            break;
        case ADD:
            top += stack[--depth];
            break;
        case AND:
            top &= stack[--depth];
            break;
        case HALVE:
            top >>= 1;
            break;
        case JUMP:
            next = program[next];
            break;
        case JUMP_IF_ZERO:
            next = top == 0 ? program[next] : next + 1;
            top = stack[--depth];
            break;
        case COUNT:
            steps++;
            break;
        default:
            return steps;
        }
    }
}

u16 kernel(u16 seed)
{
    u16 n, first = seed & 15, sum = 0;

    for (n = first; n < first + 24; n++)
        sum = (u16)(sum + sum + sum + run(collatz, n));
    return sum;
}
