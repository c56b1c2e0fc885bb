/* Colour pair numbers, handed out once each. */
#include "config.h"

#include "cub3d/term/pairs.h"

#include <stdlib.h>
#include <string.h>

bool pairs_resize(Pairs *pairs, int capacity)
{
    /* At most half full, so that searches stay short. */
    int bits = 1;
    while ((1 << bits) < 2 * capacity)
        bits++;
    Pair *slots = calloc((size_t)1 << bits, sizeof *slots);
    if (!slots)
        return false;
    free(pairs->slots);
    *pairs = (Pairs){.slots = slots, .slot_bits = bits, .capacity = capacity};
    return true;
}

void pairs_clear(Pairs *pairs)
{
    memset(pairs->slots, 0, sizeof(Pair) << pairs->slot_bits);
    pairs->count = 0;
}

void pairs_free(Pairs *pairs)
{
    free(pairs->slots);
    *pairs = (Pairs){0};
}

int pairs_number(Pairs *pairs, Ink fg, Ink bg)
{
    const uint64_t hash = ((uint64_t)fg << 32 | bg) * UINT64_C(0x9e3779b97f4a7c15);
    const size_t mask = ((size_t)1 << pairs->slot_bits) - 1;
    size_t at = (size_t)(hash >> (64 - pairs->slot_bits));
    while (pairs->slots[at].number != 0 && (pairs->slots[at].fg != fg || pairs->slots[at].bg != bg))
        at = (at + 1) & mask;

    if (pairs->slots[at].number == 0 && pairs->count < pairs->capacity)
        pairs->slots[at] = (Pair){fg, bg, ++pairs->count};
    return pairs->slots[at].number;
}
