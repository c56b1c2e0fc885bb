/* What one player can see of a run, from which another run of the same map can show it. */
#ifndef CUB3D_SESSION_SNAPSHOT_H
#define CUB3D_SESSION_SNAPSHOT_H

#include "cub3d/session/run.h"

enum {
    SNAPSHOT_REACH = 24, /* in tiles, along either axis */
    SNAPSHOT_SIDE = 2 * SNAPSHOT_REACH + 1,
    SNAPSHOT_SEEN_SIDE = 128, /* more than any map that is played in a room */
    SNAPSHOT_MAX_THINGS = 256,
};

typedef struct {
    Thing body;
    Stats stats;
    int64_t ticks;
    int keys, health, reload, hurt;
    Angle hurt_from;
    bool finished;
} PlayerState;

/* It is for processes of one build, and is sent as it lies in memory, up to its last thing. */
typedef struct {
    int viewer, player_count, thing_count;
    int64_t ticks, lively_ticks;
    Roster roster;
    PlayerState players[GAME_MAX_PLAYERS];
    SlidingDoor sliding[WORLD_MAX_SLIDING];
    int sliding_count;
    unsigned char marks[SNAPSHOT_SIDE][SNAPSHOT_SIDE];
    uint64_t seen[SNAPSHOT_SEEN_SIDE][SNAPSHOT_SEEN_SIDE / 64]; /* a bit for each tile */
    Thing things[SNAPSHOT_MAX_THINGS];                          /* other than players */
} Snapshot;

void snapshot_take(Snapshot *snapshot, const Run *run, int viewer);
size_t snapshot_size(const Snapshot *snapshot);

/*
 * Makes the run look like it, with the viewer as RUN_PLAYER; it cannot be played on from there.
 * False if the snapshot does not fit the map, or memory is short.
 */
bool snapshot_restore(const Snapshot *snapshot, Run *run);

#endif
