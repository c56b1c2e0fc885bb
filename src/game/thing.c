/* The things that move about a world, in a fixed pool that is indexed by tile. */
#include "config.h"

#include "cub3d/game/thing.h"

#include <assert.h>
#include <stdlib.h>

#include "cub3d/base/numbers.h"

static size_t block_index(const Scene *scene, Point tile)
{
    const size_t blocks_across = (size_t)scene->width / THINGS_BLOCK + 1;
    return (size_t)tile.y / THINGS_BLOCK * blocks_across + (size_t)tile.x / THINGS_BLOCK;
}

bool things_init(Things *things, const Scene *scene)
{
    const size_t blocks = block_index(scene, (Point){scene->width, scene->height}) + 1;
    *things = (Things){.scene = scene,
                       .pool = malloc((THINGS_MAX + 1) * sizeof(Thing)),
                       .firsts = calloc(scene_area(scene), sizeof(ThingId)),
                       .block_counts = calloc(blocks, sizeof(uint16_t))};
    /* The pool is megabytes long, so a slot is first written when it is given out. */
    if (things->pool)
        things->pool[THING_NONE] = (Thing){.state = THING_FREE};
    return things->pool && things->firsts && things->block_counts;
}

void things_free(Things *things)
{
    free(things->pool);
    free(things->firsts);
    free(things->block_counts);
    *things = (Things){0};
}

static void put_on_tile(Things *things, ThingId id)
{
    Thing *thing = &things->pool[id];
    const Point tile = vec_tile(thing->pose.position);
    assert(scene_contains(things->scene, tile));
    ThingId *first = &things->firsts[scene_index(things->scene, tile)];
    thing->state = THING_PRESENT;
    thing->next = *first;
    *first = id;
    things->block_counts[block_index(things->scene, tile)]++;
}

void things_withdraw(Things *things, ThingId id)
{
    Thing *thing = &things->pool[id];
    if (thing->state != THING_PRESENT)
        return;
    const Point tile = vec_tile(thing->pose.position);
    ThingId *link = &things->firsts[scene_index(things->scene, tile)];
    while (*link != id)
        link = &things->pool[*link].next;
    *link = thing->next;
    thing->state = THING_ABSENT;
    things->block_counts[block_index(things->scene, tile)]--;
}

int things_in_block(const Things *things, Point tile)
{
    return things->block_counts[block_index(things->scene, tile)];
}

ThingId things_add(Things *things, ThingKind kind, Pose pose)
{
    if (things->count == THINGS_MAX)
        return THING_NONE;
    /* With none freed, the ids in use are just 1 to `count`. */
    const ThingId id = things->first_free ? things->first_free : (ThingId)(things->count + 1);
    if (things->first_free)
        things->first_free = things->pool[id].next;
    things->count++;
    things->pool[id] = (Thing){.kind = kind, .pose = pose, .previous = pose};
    thing_stand(&things->pool[id], things->scene);
    put_on_tile(things, id);
    return id;
}

void things_remove(Things *things, ThingId id)
{
    things_withdraw(things, id);
    things->pool[id] = (Thing){.state = THING_FREE, .next = things->first_free};
    things->first_free = id;
    things->count--;
}

void things_place(Things *things, ThingId id, Vec position)
{
    Thing *thing = &things->pool[id];
    if (thing->state != THING_PRESENT ||
        !point_equals(vec_tile(thing->pose.position), vec_tile(position)))
        things_withdraw(things, id);
    thing->pose.position = position;
    if (thing->state != THING_PRESENT)
        put_on_tile(things, id);
}

int things_near(const Things *things, Point tile, int reach, ThingKind kind, ThingId *found,
                int most)
{
    const Scene *scene = things->scene;
    const Point low = {max_int(tile.x - reach, 0), max_int(tile.y - reach, 0)};
    const Point high = {min_int(tile.x + reach, scene->width - 1),
                        min_int(tile.y + reach, scene->height - 1)};
    int count = 0;
    for (int y = low.y; y <= high.y; y++) {
        const ThingId *row = &things->firsts[scene_index(scene, (Point){0, y})];
        for (int x = low.x; x <= high.x; x++)
            for (ThingId id = row[x]; id && count < most; id = things->pool[id].next)
                if (things->pool[id].kind == kind)
                    found[count++] = id;
    }
    return count;
}

bool things_touch(const Things *things, Point tile)
{
    for (int y = tile.y - 1; y <= tile.y + 1; y++)
        for (int x = tile.x - 1; x <= tile.x + 1; x++)
            for (ThingId id = things_on(things, (Point){x, y}); id; id = things->pool[id].next)
                if (thing_touches(things->pool[id].pose.position, tile))
                    return true;
    return false;
}
