/* A hash table with linear probing counts short names, and is then asked for others. */
#include "kernel.h"

#define SLOTS 512
#define LONGEST 7
#define ROUNDS 600

struct entry {
    u8 name[LONGEST];
    u8 length;
    u16 count; /* Zero in a free slot. */
};

static struct entry entries[SLOTS];

static u16 hash(u8 *name, int length)
{
    u16 value = 5381;

    while (length--)
        value = (u16)(value * 33) ^ *name++;
    return value;
}

/* The entry that holds the name, or the free one where it belongs. */
static struct entry *find(u8 *name, int length)
{
    int i;
    u16 slot = hash(name, length) % SLOTS;
    struct entry *entry;

    for (;;) {
        entry = &entries[slot];
        if (entry->count == 0)
            return entry;
        if (entry->length == length) {
            for (i = 0; i < length && entry->name[i] == name[i]; i++)
                ;
            if (i == length)
                return entry;
        }
        slot = (slot + 1) % SLOTS;
    }
}

static void add(u8 *name, int length)
{
    int i;
    struct entry *entry = find(name, length);

    if (entry->count == 0) {
        for (i = 0; i < length; i++)
            entry->name[i] = name[i];
        entry->length = (u8)length;
    }
    entry->count++;
}

/* Spells one of 512 names, and returns its length. */
static int next_name(u16 *seed, u8 *name)
{
    int i, length;
    u16 number;

    *seed = (u16)(*seed * 25173 + 13849);
    number = *seed >> 7;
    length = 4 + (number & 3);
    for (i = 0; i < length; i++) {
        name[i] = (u8)('a' + (number & 15));
        number >>= 2;
    }
    return length;
}

u16 kernel(u16 seed)
{
    int i, length;
    u8 name[LONGEST];
    u16 sum = 0;

    for (i = 0; i < ROUNDS; i++) {
        length = next_name(&seed, name);
        add(name, length);
    }
    for (i = 0; i < ROUNDS / 2; i++) {
        length = next_name(&seed, name);
        sum = (u16)(sum + sum + sum + find(name, length)->count);
    }
    return sum;
}
