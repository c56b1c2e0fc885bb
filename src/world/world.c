/* A scene as play has changed it: doors opened and keys taken. */
#include "config.h"

#include "cub3d/world/world.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"

bool world_init(World *world, const Scene *scene)
{
    *world = (World){.scene = scene, .marks = calloc(scene_area(scene), 1)};
    return world->marks != NULL;
}

void world_free(World *world)
{
    free(world->marks);
    *world = (World){0};
}

bool world_has_mark(const World *world, Point tile, Mark mark)
{
    return scene_contains(world->scene, tile) &&
           (world->marks[scene_index(world->scene, tile)] & mark) != 0;
}

/* Flipping a mark back undoes its share of the digest. */
static void flip_mark(World *world, Point tile, Mark mark)
{
    const size_t index = scene_index(world->scene, tile);
    world->marks[index] ^= (unsigned char)mark;
    world->marks_digest ^= random_next(&(Random){(uint64_t)index << 8 | mark});
}

void world_set_mark(World *world, Point tile, Mark mark)
{
    if (scene_contains(world->scene, tile) && !world_has_mark(world, tile, mark))
        flip_mark(world, tile, mark);
}

void world_put_marks(World *world, Point tile, unsigned marks)
{
    const unsigned changed = world->marks[scene_index(world->scene, tile)] ^ marks;
    if (changed & MARK_OPEN)
        flip_mark(world, tile, MARK_OPEN);
    if (changed & MARK_SPENT)
        flip_mark(world, tile, MARK_SPENT);
}

uint64_t world_digest(const World *world)
{
    uint64_t digest = world->marks_digest;
    for (int i = 0; i < world->sliding_count; i++) {
        const SlidingDoor door = world->sliding[i];
        digest = hash_add(hash_add(hash_add(digest, door.tile.x), door.tile.y), door.progress + 1);
    }
    return digest;
}

TileKind world_kind(const World *world, Point tile)
{
    const TileKind kind = scene_type_at(world->scene, tile)->kind;
    if ((kind == TILE_KEY || kind == TILE_ITEM) && world_has_mark(world, tile, MARK_SPENT))
        return TILE_FLOOR;
    if (kind == TILE_LOCKED_DOOR && world_has_mark(world, tile, MARK_SPENT))
        return TILE_DOOR;
    if (kind == TILE_BARREL)
        return world_has_mark(world, tile, MARK_SPENT) ? TILE_FLOOR : TILE_OBSTACLE;
    if (kind == TILE_SECRET)
        return world_has_mark(world, tile, MARK_OPEN) ? TILE_DOOR : TILE_WALL;
    return kind;
}

static bool is_landmark(TileKind kind)
{
    return kind == TILE_KEY || kind == TILE_LOCKED_DOOR || kind == TILE_EXIT;
}

bool world_is_landmark(const World *world, Point tile)
{
    return scene_type_at(world->scene, tile)->opens ? !world_has_mark(world, tile, MARK_SPENT)
                                                    : is_landmark(world_kind(world, tile));
}

bool world_blocks(const World *world, Point tile)
{
    const TileKind kind = world_kind(world, tile);
    return tile_stops_bodies(kind) ||
           (tile_is_door(kind) && world_door_gap(world, tile) < FIXED_ONE);
}

bool world_blocks_shots(const World *world, Point tile)
{
    const TileType *type = scene_type_at(world->scene, tile);
    return type->kind != TILE_FLOOR && !tile_type_is_open_above(type) && world_blocks(world, tile);
}

/* A door's slab runs toward the neighbours with the higher score. */
enum {
    SUPPORT_DOOR = 1,
    SUPPORT_WALL = 2,
};

static int support(const World *world, int x, int y)
{
    const TileKind kind = scene_type_at(world->scene, (Point){x, y})->kind;
    if (tile_is_solid(kind))
        return SUPPORT_WALL;
    return tile_is_door(kind) ? SUPPORT_DOOR : 0;
}

static int support_along(const World *world, Point tile, Point step)
{
    return support(world, tile.x - step.x, tile.y - step.y) +
           support(world, tile.x + step.x, tile.y + step.y);
}

bool world_door_spans_x(const World *world, Point tile)
{
    return support_along(world, tile, (Point){1, 0}) >= support_along(world, tile, (Point){0, 1});
}

bool world_door_stands_alone(const World *world, Point tile)
{
    return support_along(world, tile, (Point){1, 0}) + support_along(world, tile, (Point){0, 1}) ==
           0;
}

static bool joins(const World *world, Point tile, int side)
{
    const Point next = point_sum(tile, side_step((int)side % COMPASS_COUNT));
    const TileKind kind = scene_type_at(world->scene, next)->kind;
    return kind == TILE_FENCE || kind == TILE_WALL || tile_is_door(kind);
}

bool world_fence_has_arm(const World *world, Point tile, Compass side)
{
    const int at = (int)side;
    const bool joins_across = joins(world, tile, at + 1) || joins(world, tile, at + 3);
    if (joins(world, tile, at) || joins(world, tile, at + 2))
        return joins(world, tile, at) || !joins_across;
    return !joins_across && (side == COMPASS_EAST || side == COMPASS_WEST);
}

bool world_is_opaque(const World *world, Point tile)
{
    const TileType *type = scene_type_at(world->scene, tile);
    if (!tile_is_solid(type->kind) && !tile_is_door(type->kind))
        return false;
    if (scene_sector_at(world->scene, tile)->top < world->scene->highest_ground + HEIGHT_ONE)
        return false;
    const bool has_gaps = type->texture && type->texture->solid < 1;
    if (tile_is_door(type->kind))
        return !has_gaps && world_door_gap(world, tile) == 0 &&
               (support_along(world, tile, (Point){1, 0}) == 2 * SUPPORT_WALL ||
                support_along(world, tile, (Point){0, 1}) == 2 * SUPPORT_WALL);
    return type->kind != TILE_FENCE && type->height >= 1 &&
           !(has_gaps && world->scene->has_heights);
}

static const SlidingDoor *find_sliding(const World *world, Point tile)
{
    for (int i = 0; i < world->sliding_count; i++) {
        const SlidingDoor *door = &world->sliding[i];
        if (point_equals(door->tile, tile))
            return door;
    }
    return NULL;
}

Fixed world_door_gap(const World *world, Point tile)
{
    const SlidingDoor *door = find_sliding(world, tile);
    if (door)
        return FIXED_ONE * door->progress / DOOR_TICKS;
    return world_has_mark(world, tile, MARK_OPEN) ? FIXED_ONE : 0;
}

void world_toggle_door(World *world, Point tile)
{
    /* With every slot taken, the door jumps to its new place instead of sliding there. */
    if (!find_sliding(world, tile) && world->sliding_count < WORLD_MAX_SLIDING) {
        const int progress = world_has_mark(world, tile, MARK_OPEN) ? DOOR_TICKS : 0;
        world->sliding[world->sliding_count++] = (SlidingDoor){tile, progress};
    }
    flip_mark(world, tile, MARK_OPEN);
}

void world_slide_doors(World *world)
{
    int still_sliding = 0;
    for (int i = 0; i < world->sliding_count; i++) {
        SlidingDoor door = world->sliding[i];
        door.progress += world_has_mark(world, door.tile, MARK_OPEN) ? 1 : -1;
        if (door.progress > 0 && door.progress < DOOR_TICKS)
            world->sliding[still_sliding++] = door;
    }
    world->sliding_count = still_sliding;
}

bool tile_set_init(TileSet *set, const Scene *scene)
{
    *set = (TileSet){.scene = scene, .members = calloc(scene_area(scene), sizeof(bool))};
    return set->members != NULL;
}

void tile_set_free(TileSet *set)
{
    free(set->members);
    *set = (TileSet){0};
}

void tile_set_clear(TileSet *set)
{
    for (int y = set->low.y; set->count > 0 && y <= set->high.y; y++)
        memset(set->members + scene_index(set->scene, (Point){set->low.x, y}), 0,
               (size_t)(set->high.x - set->low.x + 1) * sizeof *set->members);
    *set = (TileSet){.scene = set->scene, .members = set->members};
}

bool tile_set_add(TileSet *set, Point tile)
{
    if (!scene_contains(set->scene, tile) || tile_set_has(set, tile))
        return false;
    set->members[scene_index(set->scene, tile)] = true;
    if (set->count++ == 0)
        set->low = set->high = tile;
    set->low = (Point){min_int(set->low.x, tile.x), min_int(set->low.y, tile.y)};
    set->high = (Point){max_int(set->high.x, tile.x), max_int(set->high.y, tile.y)};
    const TileType *const type = scene_type_at(set->scene, tile);
    if (is_landmark(type->kind) || type->opens)
        set->landmarks[set->landmark_count++ % TILE_SET_LANDMARKS] = tile;
    return true;
}
