/* Quicksort down to short runs, then one pass of insertion sort. */
#include "kernel.h"

#define SIZE 500
#define SHORT 8

static u16 values[SIZE];

static void quicksort(u16 *v, int n)
{
    int i, split, last;
    u16 pivot, held;

    while (n > SHORT) {
        last = n - 1;
        pivot = v[last];
        split = 0;
        for (i = 0; i < last; i++) {
            if (v[i] < pivot) {
                held = v[i];
                v[i] = v[split];
                v[split++] = held;
            }
        }
        v[last] = v[split];
        v[split] = pivot;
        quicksort(v, split);
        v += split + 1;
        n -= split + 1;
    }
}

static void insertion_sort(u16 *v, int n)
{
    int i, at;
    u16 value;

    for (i = 1; i < n; i++) {
        value = v[i];
        for (at = i; at > 0 && v[at - 1] > value; at--)
            v[at] = v[at - 1];
        v[at] = value;
    }
}

u16 kernel(u16 seed)
{
    int i;
    u16 sum = 0;

    for (i = 0; i < SIZE; i++) {
        seed ^= (u16)(seed << 7);
        seed ^= (u16)(seed >> 9);
        seed ^= (u16)(seed << 8);
        values[i] = seed;
    }
    quicksort(values, SIZE);
    insertion_sort(values, SIZE);
    for (i = 0; i < SIZE; i++)
        sum = (u16)(sum + sum + sum + values[i]);
    return sum;
}
