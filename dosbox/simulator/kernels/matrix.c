/* Shortest paths by Floyd and Warshall, then the product of the result with itself. */
#include "kernel.h"

#define N 14

static u16 distance[N][N], product[N][N];

static void shorten(void)
{
    int via, from, to;
    u16 detour;

    for (via = 0; via < N; via++)
        for (from = 0; from < N; from++)
            for (to = 0; to < N; to++) {
                detour = (u16)(distance[from][via] + distance[via][to]);
                if (detour < distance[from][to])
                    distance[from][to] = detour;
            }
}

static void square(void)
{
    int row, column, k;
    u16 sum;

    for (row = 0; row < N; row++)
        for (column = 0; column < N; column++) {
            sum = 0;
            for (k = 0; k < N; k++)
                sum += (u16)(distance[row][k] * distance[k][column]);
            product[row][column] = sum;
        }
}

u16 kernel(u16 seed)
{
    int row, column;
    u16 sum = 0;

    for (row = 0; row < N; row++)
        for (column = 0; column < N; column++) {
            seed = (u16)(seed * 25173 + 13849);
            distance[row][column] = (u16)((seed >> 8) + 1);
        }
    shorten();
    square();
    for (row = 0; row < N; row++)
        for (column = 0; column < N; column++)
            sum = (u16)(sum + sum + sum + product[row][column]);
    return sum;
}
