/* Who plays in a match: humans who join, leave and come back, and the bots that fill in. */
#ifndef CUB3D_MATCH_SLOTS_H
#define CUB3D_MATCH_SLOTS_H

#include "cub3d/match/state.h"

enum {
    NO_SLOT = -1
};

int slots_count(const Match *match, SlotKind kind);

/* The slot that is held for a human, or NO_SLOT. */
int slots_find_held(const Match *match, const PlayerId *id);

/* Gives a human their held slot, or a free one. NO_SLOT if the match is full or memory is short. */
int slots_join(Match *match, const PlayerId *id, Time now);

/* A human's connection has dropped. Their place and inventory are kept for slots_join. */
void slots_hold(Match *match, int slot, Time now);

/* Frees the slot of a human, who may be held. */
void slots_leave(Match *match, int slot);

/* Puts every slot's player into a game that has just been made. False if out of memory. */
bool slots_spawn_all(Match *match);

/* Adds a line to the feed for a few seconds, in a player's colour. */
void slots_announce(Match *match, int slot, ShortString text);

Rgb slot_color(int slot);

#endif
