/* Horspool's string search, over a text of four letters. */
#include "kernel.h"

#define SIZE 2000
#define PATTERNS 8

static u8 text[SIZE], skip[256];
static char letters[] = "acgt";

/* The sum of the places where the pattern occurs. */
static u16 search(u8 *pattern, int length)
{
    int i, at, last = length - 1;
    u8 letter;
    u16 sum = 0;

    for (i = 0; i < 256; i++)
        skip[i] = (u8)length;
    for (i = 0; i < last; i++)
        skip[pattern[i]] = (u8)(last - i);
    for (at = 0; at + last < SIZE; at += skip[letter]) {
        letter = text[at + last];
        if (letter != pattern[last])
            continue;
        for (i = 0; i < length && text[at + i] == pattern[i]; i++)
            ;
        if (i == length)
            sum += at;
    }
    return sum;
}

u16 kernel(u16 seed)
{
    int i;
    u16 sum = 0;

    for (i = 0; i < SIZE; i++) {
        seed = (u16)(seed * 5 + 13849);
        text[i] = letters[(seed >> 8) & 3];
    }
    for (i = 0; i < PATTERNS; i++)
        sum = (u16)(sum + sum + sum + search(text + i * 100, i + 3));
    return sum;
}
