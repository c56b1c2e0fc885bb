/* Colour pair numbers. ncurses's alloc_pair scans the screen for each one that it recycles. */
#include "config.h"

#include "term/pairs.h"

#include <stdlib.h>
#include <string.h>

bool pairs_resize(Pairs *pairs, int capacity)
{
    /* At most half full, so that searches stay short. */
    int bits = 1;
    while ((1 << bits) < 2 * capacity)
        bits++;
    Pairs resized = {.slots = calloc((size_t)1 << bits, sizeof(Pair)),
                     .is_taken = calloc((size_t)capacity + 1, sizeof(bool)),
                     .slot_bits = bits,
                     .capacity = capacity,
                     .lowest_free = 1};
    if (!resized.slots || !resized.is_taken) {
        pairs_free(&resized);
        return false;
    }
    pairs_free(pairs);
    *pairs = resized;
    return true;
}

void pairs_clear(Pairs *pairs)
{
    memset(pairs->slots, 0, sizeof(Pair) << pairs->slot_bits);
    memset(pairs->is_taken, 0, ((size_t)pairs->capacity + 1) * sizeof(bool));
    pairs->count = 0;
    pairs->lowest_free = 1;
}

void pairs_free(Pairs *pairs)
{
    free(pairs->slots);
    free(pairs->is_taken);
    *pairs = (Pairs){0};
}

int pairs_number(Pairs *pairs, Ink fg, Ink bg, int wanted)
{
    const uint64_t hash = ((uint64_t)fg << 32 | bg) * UINT64_C(0x9e3779b97f4a7c15);
    const size_t mask = ((size_t)1 << pairs->slot_bits) - 1;
    size_t at = (size_t)(hash >> (64 - pairs->slot_bits));
    while (pairs->slots[at].number != 0 && (pairs->slots[at].fg != fg || pairs->slots[at].bg != bg))
        at = (at + 1) & mask;
    if (pairs->slots[at].number != 0 || pairs->count == pairs->capacity)
        return pairs->slots[at].number;

    while (pairs->is_taken[pairs->lowest_free])
        pairs->lowest_free++;
    const int number = wanted != 0 ? wanted : pairs->lowest_free;
    pairs->slots[at] = (Pair){fg, bg, number};
    pairs->is_taken[number] = true;
    pairs->count++;
    return number;
}
