/* Judges a floor of the descent from its loaded scene alone, with none of the generator's code. */
#ifndef TESTS_SCENE_FLOOR_AUDIT_H
#define TESTS_SCENE_FLOOR_AUDIT_H

#include "cub3d/base/short_string.h"
#include "cub3d/scene/floor_gen.h"
#include "cub3d/scene/load.h"

typedef struct {
    ShortString fault; /* the first; empty if there is none */
    int steps;         /* of a walk to each needed key and switch, and then to the exit */
    int creatures, gold;
    uint64_t fingerprint;
} FloorAudit;

FloorAudit floor_audit_scene(const Scene *scene);

/* Also finds fault with a floor that cannot be made, or that loads with any warning. */
FloorAudit floor_audit(const RoomSet *rooms, FloorSpec spec, const LoadOptions *options);

#endif
