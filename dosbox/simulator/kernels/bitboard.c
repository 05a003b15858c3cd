/* Count games of three in a row, four plies deep, on a 32-bit board.
   Each of the six columns has four bits and a spare one on top. */
#include "kernel.h"

#define COLUMNS 6
#define LINE(step) (pairs = stones & (stones >> step), (pairs & (pairs >> step)) != 0)

static int has_three(u32 stones)
{
    u32 pairs;

    return LINE(1) || LINE(4) || LINE(5) || LINE(6);
}

static u16 count(u32 mine, u32 all, int depth)
{
    int column;
    u16 games = 0;
    u32 stone, bottom = 1;

    for (column = 0; column < COLUMNS; column++) {
        stone = (all + bottom) & ~all;
        if (stone != bottom << 4) {
            if (has_three(mine | stone))
                games += 7;
            else if (depth == 1)
                games++;
            else
                games += count(mine ^ all, all | stone, depth - 1);
        }
        bottom <<= 5;
    }
    return games;
}

u16 kernel(u16 seed)
{
    u32 mine = (u32)1 << ((seed & 3) * 5);

    return (u16)(seed + count(mine, mine | (u32)3 << 20, 4));
}
