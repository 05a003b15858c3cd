/* A binary search tree in a pool with a free list: insertion, removal and a walk in order. */
#include "kernel.h"

#define CAPACITY 512
#define ROUNDS 900

struct node {
    u16 key, value;
    struct node *left, *right;
};

static struct node nodes[CAPACITY], *root;
static struct node *free_nodes; /* Removed nodes, chained through right. */
static int used;

static struct node *allocate(u16 key, u16 value)
{
    struct node *node = free_nodes;

    if (node)
        free_nodes = node->right;
    else
        node = &nodes[used++];
    node->key = key;
    node->value = value;
    node->left = node->right = 0;
    return node;
}

/* The link to the place where the key belongs. */
static struct node **find(u16 key)
{
    struct node *node, **link = &root;

    while ((node = *link) != 0 && key != node->key)
        link = key < node->key ? &node->left : &node->right;
    return link;
}

static void insert(u16 key, u16 value)
{
    struct node **link = find(key);

    if (*link)
        (*link)->value = value;
    else
        *link = allocate(key, value);
}

static void remove_key(u16 key)
{
    struct node **link = find(key), *node = *link;

    if (!node)
        return;
    /* A node with two children takes over its successor's entry, and the successor goes. */
    if (node->left && node->right) {
        link = &node->right;
        while ((*link)->left)
            link = &(*link)->left;
        node->key = (*link)->key;
        node->value = (*link)->value;
        node = *link;
    }
    *link = node->left ? node->left : node->right;
    node->right = free_nodes;
    free_nodes = node;
}

static u16 checksum(struct node *node, u16 sum)
{
    if (!node)
        return sum;
    sum = checksum(node->left, sum);
    return checksum(node->right, (u16)(sum + sum + sum + (node->key ^ node->value)));
}

u16 kernel(u16 seed)
{
    u16 round, key;

    for (round = 0; round < ROUNDS; round++) {
        seed = (u16)(seed * 25173 + 13849);
        key = seed >> 7;
        if ((seed & 0x60) == 0)
            remove_key(key);
        else
            insert(key, round);
    }
    return checksum(root, 0);
}
