/* How projectiles, beams, blasts and creatures' last sparks look. None of it touches the rules. */
#ifndef CUB3D_MATCH_EFFECTS_H
#define CUB3D_MATCH_EFFECTS_H

#include "cub3d/match/snapshot.h"

/* `pose` and `elevation` are the thing's between the last two ticks. */
void effects_add_projectile(Snapshot *snapshot, const Thing *thing, Pose pose, float elevation);

/* A ring of sparks that flies from a creature as it goes out. `middle` is its centre's height. */
void effects_add_going_out(Snapshot *snapshot, const Scene *scene, const Thing *thing,
                           float middle);

/* A boss that went out `age` ticks ago shakes and breaks up. `symbol` is that of its home. */
void effects_add_boss_end(Snapshot *snapshot, const Scene *scene, const Thing *boss, int symbol,
                          int age);

/* A beam may cross the view though both its ends are out of sight, so all are added. */
void effects_add_beams(Snapshot *snapshot, const Game *game);

/* Knocks aside and squashes a creature that has been hit, so that a hit shows without colour. */
void effects_apply_flinch(Entity *entity, const Creature *creature, Vec eye);

#endif
