/* A stable merge sort of records, by one field and then by another. */
#include "kernel.h"

#define SIZE 200

struct player {
    u16 id;
    short score;
    u8 team;
};

typedef int (*order)(struct player *, struct player *);

static struct player roster[SIZE], scratch[SIZE];

static int higher_score(struct player *a, struct player *b)
{
    return a->score > b->score;
}

static int earlier_team(struct player *a, struct player *b)
{
    return a->team < b->team;
}

static void merge(struct player *left, int lefts, struct player *right, int rights,
                  struct player *merged, order before)
{
    int i = 0, j = 0;
    struct player *end = merged + lefts + rights;

    for (; merged < end; merged++) {
        if (i == lefts || (j < rights && (*before)(&right[j], &left[i])))
            *merged = right[j++];
        else
            *merged = left[i++];
    }
}

static void sort(struct player *players, int count, struct player *spare, order before)
{
    int i, half = count / 2;

    if (count < 2)
        return;
    sort(players, half, spare, before);
    sort(players + half, count - half, spare, before);
    merge(players, half, players + half, count - half, spare, before);
    for (i = 0; i < count; i++)
        players[i] = spare[i];
}

u16 kernel(u16 seed)
{
    int i;
    u16 sum = 0;

    for (i = 0; i < SIZE; i++) {
        seed = (u16)(seed * 25173 + 13849);
        roster[i].id = i;
        roster[i].score = (short)(seed >> 6) - 500;
        roster[i].team = (u8)(seed >> 3) & 7;
    }
    sort(roster, SIZE, scratch, higher_score);
    sort(roster, SIZE, scratch, earlier_team);
    for (i = 0; i < SIZE; i++)
        sum = (u16)(sum + sum + sum + roster[i].id);
    return sum;
}
