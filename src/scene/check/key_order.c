/*
 * Where the different orders of spending keys lead.
 *
 * Nothing locks again and walking is free, so the set of open locks is the whole state of a run.
 * A depth-first search goes through those sets, opening one lock at a time and undoing it.
 */
#include "config.h"

#include "scene/check/key_order.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"

enum {
    MAX_STATE_BITS = 18,
    MAX_STEPS = 1 << 24,
};

typedef enum {
    STATE_UNKNOWN,
    STATE_LOST,
    STATE_WINNABLE,
    STATE_MASK, /* a table entry is a hash with one of these in its low bits */
} Winnability;

typedef struct {
    uint64_t hash; /* of the open locks */
    int reached_count, shut_count;
    int keys; /* in hand, once all in reach are taken */
    bool has_exit;
} LockState;

/* One level of the depth-first search. */
typedef struct {
    LockState state;
    int tried; /* how many of its shut locks */
    int lock;  /* the last of those */
    bool is_winnable;
} SearchFrame;

typedef struct {
    bool is_reached;
    bool is_wanted; /* it has a key or an exit, which no order so far has reached */
} RegionMark;

typedef struct {
    const Regions *regions;
    Reachability *results;
    RegionMark *marks;
    int *reached; /* the regions in reach and the locks at their edge, in order */
    int *shut;    /* those of the locks that are not open */
    LockState now;
    SearchFrame *path;
    int depth;
    uint64_t *table;
    size_t table_mask;
    int lock_count, wanted_count;
    bool may_exit; /* as far as counting keys can tell */
    int states_left, steps_left;
} KeySearch;

static void reach(KeySearch *search, int id)
{
    RegionMark *const mark = &search->marks[id];
    if (mark->is_reached)
        return;
    const Region *const region = &search->regions->items[id];
    LockState *const now = &search->now;
    search->wanted_count -= mark->is_wanted;
    *mark = (RegionMark){.is_reached = true};
    search->reached[now->reached_count++] = id;
    now->keys += region->keys;
    now->has_exit |= region->kind == REGION_EXIT;
    if (region->kind == REGION_LOCK)
        search->shut[now->shut_count++] = id;
}

static void reach_neighbours(KeySearch *search, int id)
{
    const Regions *const regions = search->regions;
    for (int border = regions->items[id].first_border; border != 0; search->steps_left--)
        reach(search, regions_next_neighbour(regions, &border));
}

/* Reaches all that can be walked to from a region. Floor never borders on floor. */
static void enter(KeySearch *search, int id)
{
    const int first = search->now.reached_count;
    reach_neighbours(search, id);
    for (int i = first; i < search->now.reached_count; i++) {
        if (search->regions->items[search->reached[i]].kind == REGION_FLOOR)
            reach_neighbours(search, search->reached[i]);
    }
}

static void go_back(KeySearch *search, LockState state)
{
    for (int i = state.reached_count; i < search->now.reached_count; i++)
        search->marks[search->reached[i]].is_reached = false;
    search->now = state;
}

static void go_to_start(KeySearch *search)
{
    go_back(search, (LockState){0});
    reach(search, REGION_START);
    enter(search, REGION_START);
}

/*
 * A player who has opened n locks is at most n locks deep, so holds no more than the keys that lie
 * that deep, less n. Where that leaves none, nothing deeper can be reached. This needs no search.
 */
static void count_keys_by_depth(KeySearch *search)
{
    LockState *const now = &search->now;
    go_to_start(search);
    Access access = ACCESS_POSSIBLE;
    for (int judged = 0, opened = 0, depth = 0;
         opened < now->shut_count || judged < now->reached_count; depth++) {
        for (; judged < now->reached_count; judged++)
            search->results[search->reached[judged]].access = access;
        if (now->keys <= depth)
            access = ACCESS_LOCKED_AWAY;
        for (const int layer_end = now->shut_count; opened < layer_end; opened++)
            enter(search, search->shut[opened]);
    }
    search->lock_count = now->shut_count;
}

static void mark_goals(KeySearch *search)
{
    for (int id = REGION_START; id < search->regions->end; id++) {
        const Region *const region = &search->regions->items[id];
        if (search->results[id].access != ACCESS_POSSIBLE)
            continue;
        search->marks[id].is_wanted = region->keys > 0 || region->kind == REGION_EXIT;
        search->wanted_count += search->marks[id].is_wanted;
        search->may_exit |= region->kind == REGION_EXIT;
    }
}

static uint64_t hash_with(uint64_t hash, int lock)
{
    return hash ^ (random_next(&(Random){(uint64_t)lock}) & ~(uint64_t)STATE_MASK);
}

/* The table is never more than half full. */
static uint64_t *entry_for(const KeySearch *search, uint64_t hash)
{
    size_t slot = (size_t)(hash >> 32) & search->table_mask;
    while (search->table[slot] != 0 && (search->table[slot] & ~(uint64_t)STATE_MASK) != hash)
        slot = (slot + 1) & search->table_mask;
    return &search->table[slot];
}

static Winnability winnability_after(const KeySearch *search, int lock)
{
    return (Winnability)(*entry_for(search, hash_with(search->now.hash, lock)) & STATE_MASK);
}

static void push_frame(KeySearch *search)
{
    const LockState *const now = &search->now;
    const bool can_open_all = now->keys >= search->lock_count - search->depth;
    search->path[search->depth] = (SearchFrame){
        .state = *now, .is_winnable = now->has_exit || (can_open_all && search->may_exit)};
    search->states_left--;
}

/* Whether opening one more lock from here could tell anything new. */
static bool has_more_to_try(const KeySearch *search, const SearchFrame *frame)
{
    const LockState *const now = &search->now;
    const bool may_strand =
        search->may_exit && !now->has_exit && now->keys < search->lock_count - search->depth;
    return now->keys > 0 && frame->tried < now->shut_count &&
           (may_strand || search->wanted_count > 0);
}

static void try_next_lock(KeySearch *search, SearchFrame *frame)
{
    LockState *const now = &search->now;
    const int slot = frame->tried++;
    frame->lock = search->shut[slot];
    search->steps_left--;
    const Winnability known = winnability_after(search, frame->lock);
    frame->is_winnable |= known == STATE_WINNABLE;
    if (known != STATE_UNKNOWN)
        return;
    search->shut[slot] = search->shut[--now->shut_count];
    now->hash = hash_with(now->hash, frame->lock);
    now->keys--;
    enter(search, frame->lock);
    search->depth++;
    push_frame(search);
}

/* Stores whether the current state is winnable, and shuts the lock that led to it. */
static void pop_frame(KeySearch *search, const SearchFrame *frame)
{
    for (int i = 0; frame->is_winnable && i < frame->tried; i++)
        search->results[search->shut[i]].is_trap |=
            winnability_after(search, search->shut[i]) == STATE_LOST;
    *entry_for(search, search->now.hash) =
        search->now.hash | (frame->is_winnable ? STATE_WINNABLE : STATE_LOST);
    if (search->depth-- == 0)
        return;
    SearchFrame *const before = &search->path[search->depth];
    before->is_winnable |= frame->is_winnable;
    go_back(search, before->state);
    search->shut[before->state.shut_count - 1] = search->shut[before->tried - 1];
    search->shut[before->tried - 1] = before->lock;
}

/* False if the search ran out of its budget. */
static bool try_every_order(KeySearch *search)
{
    bool is_complete = true;
    search->steps_left = MAX_STEPS;
    go_to_start(search);
    push_frame(search);
    while (search->depth >= 0) {
        SearchFrame *const frame = &search->path[search->depth];
        if (!has_more_to_try(search, frame)) {
            pop_frame(search, frame);
        } else if (search->states_left > 0 && search->steps_left > 0) {
            try_next_lock(search, frame);
        } else {
            /* Untried orders count as winnable, so that no fault is invented. */
            is_complete = false;
            frame->is_winnable = true;
            pop_frame(search, frame);
        }
    }
    return is_complete;
}

static bool explore(KeySearch *search)
{
    count_keys_by_depth(search);
    mark_goals(search);
    /* The budget is twice the sets of locks, so that a small search never runs out of it. */
    const int bits = min_int(search->lock_count + 1, MAX_STATE_BITS);
    search->states_left = 1 << bits;
    search->table_mask = ((size_t)2 << bits) - 1;
    search->table = calloc(search->table_mask + 1, sizeof *search->table);
    search->path = calloc((size_t)search->lock_count + 1, sizeof *search->path);
    if (!search->table || !search->path)
        return false;
    const bool is_complete = try_every_order(search);
    for (int id = REGION_START; is_complete && id < search->regions->end; id++) {
        if (search->marks[id].is_wanted)
            search->results[id].access = ACCESS_LOCKED_AWAY;
    }
    return true;
}

Reachability *key_order_explore(const Regions *regions)
{
    const size_t count = (size_t)regions->end;
    KeySearch search = {
        .regions = regions,
        .results = calloc(count, sizeof(Reachability)),
        .marks = calloc(count, sizeof(RegionMark)),
        .reached = calloc(count, sizeof(int)),
        .shut = calloc(count, sizeof(int)),
    };
    const bool is_done =
        search.results && search.marks && search.reached && search.shut && explore(&search);
    free(search.marks);
    free(search.reached);
    free(search.shut);
    free(search.path);
    free(search.table);
    if (is_done)
        return search.results;
    free(search.results);
    return NULL;
}
