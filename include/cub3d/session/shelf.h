/* Runs that are kept by the name of their map. It notes what a store must do to match it. */
#ifndef CUB3D_SESSION_SHELF_H
#define CUB3D_SESSION_SHELF_H

#include "cub3d/campaign/progress.h"
#include "cub3d/game/recording.h"

enum {
    SHELF_SIZE = 32
};

typedef enum {
    KEPT_STORED,
    KEPT_CHANGED,
    KEPT_REMOVED,
    KEPT_REJECTED, /* it does not fit its map, and is to be set aside */
} KeptState;

typedef struct {
    MapName name;
    Recording recording;
    KeptState state;
    bool is_stale; /* something has been finished since */
} Kept;

/* Starts as {0}. The newest is first, and the oldest falls off a full one. */
typedef struct {
    Kept items[SHELF_SIZE];
    int count;
} Shelf;

void shelf_free(Shelf *shelf);

static inline bool kept_is_present(const Kept *kept)
{
    return kept->state == KEPT_STORED || kept->state == KEPT_CHANGED;
}

/* NULL if there is none. Valid until the next change. */
const Recording *shelf_find(const Shelf *shelf, MapName name);

/* Takes the recording over. */
void shelf_add(Shelf *shelf, Kept kept);

/* Adds a copy, in place of any run on the same map. False if out of memory. */
bool shelf_put(Shelf *shelf, MapName name, const Recording *recording);

/* `state` is KEPT_REMOVED or KEPT_REJECTED. */
void shelf_withdraw(Shelf *shelf, MapName name, KeptState state);

/* Takes it off the shelf, and leaves it in the store. */
void shelf_forget(Shelf *shelf, MapName name);

/* Once a store has matched it. */
void shelf_settle(Shelf *shelf);

#endif
