/* Join words, replace a phrase, capitalise sentences, wrap lines and count a word. */
#include "kernel.h"

#define CAPACITY 2400
#define WORD_COUNT 320
#define WIDTH 38

#define IS_LOWER(c) ((c) >= 'a' && (c) <= 'z')
#define IS_UPPER(c) ((c) >= 'A' && (c) <= 'Z')
#define IS_LETTER(c) (IS_LOWER(c) || IS_UPPER(c))
#define TO_LOWER(c) (IS_UPPER(c) ? (c) + ('a' - 'A') : (c))

static char *words[16] = {
    "the", "a", "king", "queen", "takes", "moves", "behind", "and",
    "pawn", "slowly", "castle", "guards", "of", "white", "square.", "again."
};
static char draft[CAPACITY], edited[CAPACITY];

/* Returns the new end. */
static char *append(char *out, char *letters)
{
    while (*letters)
        *out++ = *letters++;
    return out;
}

static void replace(char *text, char *old, char *with, char *out)
{
    int i;

    while (*text) {
        for (i = 0; old[i] && text[i] == old[i]; i++)
            ;
        if (!old[i]) {
            out = append(out, with);
            text += i;
        } else {
            *out++ = *text++;
        }
    }
    *out = 0;
}

static void capitalise(char *text)
{
    int starting = 1;

    for (; *text; text++) {
        if (*text == '.') {
            starting = 1;
        } else if (starting && IS_LETTER(*text)) {
            if (IS_LOWER(*text))
                *text -= 'a' - 'A';
            starting = 0;
        }
    }
}

static void wrap(char *text, char *out)
{
    int length, column = 0;

    while (*text) {
        for (length = 0; text[length] && text[length] != ' '; length++)
            ;
        if (length == 0) {
            text++;
            continue;
        }
        if (column + length >= WIDTH) {
            *out++ = '\n';
            column = 0;
        } else if (column > 0) {
            *out++ = ' ';
            column++;
        }
        column += length;
        while (length--)
            *out++ = *text++;
    }
    *out = 0;
}

static u16 count_word(char *text, char *wanted)
{
    int i, length;
    u16 count = 0;

    while (*text) {
        for (length = 0; IS_LETTER(text[length]); length++)
            ;
        for (i = 0; i < length && TO_LOWER(text[i]) == TO_LOWER(wanted[i]); i++)
            ;
        if (i == length && !wanted[i])
            count++;
        text += length;
        if (*text)
            text++;
    }
    return count;
}

u16 kernel(u16 seed)
{
    int i;
    char *at = draft;
    u16 sum;

    for (i = 0; i < WORD_COUNT; i++) {
        seed = (u16)(seed * 25173 + 13849);
        at = append(at, words[seed >> 12]);
        *at++ = ' ';
    }
    *at = 0;
    replace(draft, "castle", "rook", edited);
    capitalise(edited);
    wrap(edited, draft);
    sum = count_word(draft, "queen");
    for (at = draft; *at; at++)
        sum = (u16)(sum + sum + sum + *at);
    return sum;
}
