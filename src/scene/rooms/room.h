/* One room of the descent, as its author wrote it. docs/rooms.md gives the format. */
#ifndef CUB3D_SCENE_ROOM_H
#define CUB3D_SCENE_ROOM_H

#include "cub3d/scene/floor_gen.h"

enum {
    ROOM_MAX_SIDE = 25,
    ROOM_MAX_DOORWAYS = 8,
    ROOM_NAME_SIZE = 32,
    ROOM_MAX_EDITION = 9999,
    ROOM_SET_MAX = 4096,
};

/* The order of this enumeration and of the next two goes into the hash of an edition. */
typedef enum {
    ROOM_START,
    ROOM_FIGHT,
    ROOM_AMBUSH,
    ROOM_TREASURE,
    ROOM_VAULT,
    ROOM_SHRINE,
    ROOM_SHOP,
    ROOM_SECRET,
    ROOM_BOSS,
    ROOM_EXIT,
    ROOM_KIND_COUNT,
} RoomKind;

typedef enum {
    ROOF_ANY, /* high, or the sky */
    ROOF_LOW,
    ROOF_HIGH,
    ROOF_SKY,
    ROOF_KIND_COUNT,
} RoofKind;

typedef enum {
    REGION_CRYPT,
    REGION_GROTTO,
    REGION_FOUNDRY,
    REGION_TEMPLE,
    REGION_COUNT,
} FloorRegion;

typedef struct {
    char name[ROOM_NAME_SIZE];
    RoomKind kind;
    RoofKind roof;
    unsigned regions;     /* the bit 1 << FloorRegion, for each that may use it */
    int edition, retired; /* the first edition that has it, and the first that does not, or 0 */
    int width, height;
    char letters[ROOM_MAX_SIDE][ROOM_MAX_SIDE]; /* row by row, padded with spaces */
} RoomTemplate;

/* Starts as {0}. */
struct RoomSet {
    RoomTemplate *rooms; /* in the order of their names */
    int count;
};

static inline bool room_is_in_edition(const RoomTemplate *room, int edition)
{
    return room->edition <= edition && (room->retired == 0 || edition < room->retired);
}

/* Adds the valid rooms in one file's text to the set, and an error for each other. */
void rooms_read(RoomSet *set, Span text, Diagnostics *diagnostics);

#endif
