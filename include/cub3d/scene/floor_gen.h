/* The floors of the descent, put together from the rooms in maps/rooms. See docs/rooms.md. */
#ifndef CUB3D_SCENE_FLOOR_GEN_H
#define CUB3D_SCENE_FLOOR_GEN_H

#include "cub3d/base/diagnostics.h"
#include "cub3d/defs/rank.h"

enum {
    FLOOR_GEN_EDITION = 2, /* edition 1 is dungeon_gen.h */
    FLOOR_SAMPLERS = 17,
};

/* Under the data directory. */
#define ROOMS_FOLDER "maps/rooms"

typedef struct RoomSet RoomSet;

/*
 * Reads every .rooms file in `folder`. NULL exactly when an error was added to `diagnostics`; then
 * `faulty_file`, unless it is NULL, gets the path of the one file or folder that the errors are in.
 */
RoomSet *room_set_load(const char *folder, Diagnostics *diagnostics, Buffer *faulty_file);
void room_set_destroy(RoomSet *rooms);

/* Whether the path ends in .rooms, in any case. */
bool room_file_is_named(const char *path);

/* Adds the faults of one such file. */
void room_file_check(const char *path, Diagnostics *diagnostics);

/* The newest. */
int room_set_edition(const RoomSet *rooms);

/* Of the rooms that an edition has, whatever their order, their files and their comments. */
uint64_t room_set_hash(const RoomSet *rooms, int edition);

typedef struct {
    uint64_t seed; /* of the whole run */
    int depth;     /* from 1 */
    int way;       /* 0 or 1: the exit by which the floor above was left */
    int rooms_edition;
} FloorSpec;

/* Appends the text of a .cub. False if `out` has failed, or that edition's rooms make no floor. */
bool floor_generate(const RoomSet *rooms, FloorSpec spec, Buffer *out);

typedef struct {
    unsigned weapons; /* a bit for each WeaponKind */
    bool has_dash;
} FloorGifts;

/* What the floors above `depth` hand to everyone who passes. */
FloorGifts floor_gifts_above(uint64_t seed, int depth);

/* Whether way 1 ends the run as won. */
bool floor_has_way_out(int depth);

/* Appends a small map. Those from 0 to FLOOR_SAMPLERS - 1 show every picture of every floor. */
void floor_write_sampler(int index, Buffer *out);

#endif
