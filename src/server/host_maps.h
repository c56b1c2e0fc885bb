/* The host's own maps, as rooms play them. */
#ifndef CUB3D_SERVER_HOST_MAPS_H
#define CUB3D_SERVER_HOST_MAPS_H

#include "cub3d/scene/scene.h"

/*
 * Gives a scene that was loaded for one player the pictures of other players and their lanterns.
 * They stay `arena`'s, which must outlive it, so they take none of the map's limit on textures.
 */
void host_map_borrow_art(Scene *scene, const Scene *arena);

/*
 * Whether tag can be played on it: it has no exit and no creature, and since a tagged player
 * comes back on any floor tile, no key is needed to reach one. False if out of memory.
 */
bool host_map_suits_tag(const Scene *scene);

#endif
