/* A tokeniser and a recursive-descent parser, which run a script of assignments. */
#include "kernel.h"

#define RUNS 12

static char script[] = "\
# The size of a board, and a place on it.\n\
w = 8 + s % 5; h = (w * 3 + 1) / 2;\n\
x = s % w; y = (s / w) % h;\n\
i = y * w + x;\n\
# Its distance from the far corner, and a score.\n\
d = (w - 1 - x) + (h - 1 - y);\n\
v = 1000 - 25 * d + -(i % 7) * (3 + x * (y + 2));\n\
s = (s * 31 + v) % 30011 + 17;\n";

/* Any other token is a symbol, and stands for itself. */
enum { END, NUMBER, NAME };

struct parser {
    char *at;
    int token, failed;
    u16 value, *variables;
};

static u16 expression(struct parser *p);

static void advance(struct parser *p)
{
    char letter;

    while ((letter = *p->at) != 0) {
        p->at++;
        if (letter == ' ' || letter == '\n')
            continue;
        if (letter == '#') {
            while (*p->at && *p->at != '\n')
                p->at++;
            continue;
        }
        if (letter >= '0' && letter <= '9') {
            p->token = NUMBER;
            p->value = letter - '0';
            while (*p->at >= '0' && *p->at <= '9')
                p->value = (u16)(p->value * 10 + (*p->at++ - '0'));
        } else if (letter >= 'a' && letter <= 'z') {
            p->token = NAME;
            p->value = letter - 'a';
        } else {
            p->token = letter;
        }
        return;
    }
    p->token = END;
}

static void expect(struct parser *p, int symbol)
{
    if (p->token == symbol)
        advance(p);
    else
        p->failed = 1;
}

static u16 factor(struct parser *p)
{
    int token = p->token;
    u16 value = p->value;

    advance(p);
    switch (token) {
    case NUMBER:
        return value;
    case NAME:
        return p->variables[value];
    case '-':
        return (u16)(0 - factor(p));
    case '(':
        value = expression(p);
        expect(p, ')');
        return value;
    default:
        p->failed = 1;
        return 0;
    }
}

static u16 term(struct parser *p)
{
    int symbol;
    u16 right, value = factor(p);

    while ((symbol = p->token) == '*' || symbol == '/' || symbol == '%') {
        advance(p);
        right = factor(p);
        if (symbol == '*')
            value *= right;
        else if (right == 0)
            p->failed = 1;
        else if (symbol == '/')
            value /= right;
        else
            value %= right;
    }
    return value;
}

static u16 expression(struct parser *p)
{
    int symbol;
    u16 right, value = term(p);

    while ((symbol = p->token) == '+' || symbol == '-') {
        advance(p);
        right = term(p);
        if (symbol == '+')
            value += right;
        else
            value -= right;
    }
    return value;
}

static int run(char *text, u16 *variables)
{
    struct parser parser;
    u16 name;

    parser.at = text;
    parser.failed = 0;
    parser.value = 0;
    parser.variables = variables;
    advance(&parser);
    while (parser.token == NAME && !parser.failed) {
        name = parser.value;
        advance(&parser);
        expect(&parser, '=');
        variables[name] = expression(&parser);
        expect(&parser, ';');
    }
    return parser.token == END && !parser.failed;
}

u16 kernel(u16 seed)
{
    static u16 variables[26];
    int i;
    u16 sum = 0;

    variables['s' - 'a'] = seed;
    for (i = 0; i < RUNS; i++)
        if (!run(script, variables))
            return 0;
    for (i = 0; i < 26; i++)
        sum = (u16)(sum + sum + sum + variables[i]);
    return sum;
}
