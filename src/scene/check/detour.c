/* Finds the locked doors that a player can walk around. */
#include "config.h"

#include "scene/check/detour.h"

#include <stdlib.h>

#include "scene/grid/flood.h"

/* The budget for all walks together. Groups that are left after it count as shortcuts. */
enum {
    MAX_TILES_WALKED = 1 << 23
};

typedef struct {
    const Regions *regions;
    int *seen_from; /* for each region, the latest floor that was found to lead to it */
    int *locks;     /* of the current group */
    Flood walk;
    size_t tiles_walked;
    bool exit_is_free;
    bool *has_detour;
} DetourSearch;

/* Locks that touch. */
typedef struct {
    int lock_count;
    bool guards_something;
    Point entrance;             /* on the floor from which the group was found */
    Point sides[COMPASS_COUNT]; /* one open tile for each way that it faces */
    int side_count;
} LockGroup;

static LockGroup gather_group(const DetourSearch *search, int floor, int first_lock)
{
    const Region *const items = search->regions->items;
    LockGroup group = {.lock_count = 1};
    bool faces[COMPASS_COUNT] = {false};
    search->locks[0] = first_lock;
    search->seen_from[first_lock] = floor;
    for (int i = 0; i < group.lock_count * COMPASS_COUNT; i++) {
        const int side = i % COMPASS_COUNT;
        const Point tile = flood_step(items[search->locks[i / COMPASS_COUNT]].tile, side);
        const int next = regions_at(search->regions, tile);
        if (items[next].kind == REGION_LOCK && search->seen_from[next] == 0) {
            search->seen_from[next] = floor;
            search->locks[group.lock_count++] = next;
        } else if (items[next].kind == REGION_FLOOR || items[next].kind == REGION_EXIT) {
            group.guards_something |= search->seen_from[next] != floor;
            group.entrance = next == floor ? tile : group.entrance;
            if (!faces[side])
                group.sides[group.side_count++] = tile;
            faces[side] = true;
        }
    }
    return group;
}

/* Adds the tiles that are one step further away than any so far. */
static void spread(Flood *walk, const Regions *regions, int floor)
{
    Point tile;
    for (const size_t end = walk->added; walk->taken < end && flood_next(walk, &tile);) {
        const int here = regions_at(regions, tile);
        for (int side = 0; side < COMPASS_COUNT; side++) {
            const int next = regions_at(regions, flood_step(tile, side));
            if (next == here || (here == floor && regions->items[next].kind == REGION_EXIT))
                flood_add(walk, flood_step(tile, side));
        }
    }
}

static bool has_short_way_round(DetourSearch *search, const LockGroup *group, int floor)
{
    if (search->tiles_walked > MAX_TILES_WALKED)
        return false;
    flood_add(&search->walk, group->entrance);
    int reached = 0;
    for (int steps = 0; steps < DETOUR_MAX_STEPS && reached < group->side_count; steps++) {
        spread(&search->walk, search->regions, floor);
        while (reached < group->side_count && flood_has(&search->walk, group->sides[reached]))
            reached++;
    }
    search->tiles_walked += search->walk.added;
    flood_clear(&search->walk);
    return reached == group->side_count;
}

static void check_group(DetourSearch *search, int floor, int first_lock)
{
    const LockGroup group = gather_group(search, floor, first_lock);
    /* With one open side it is a door in a wall, which is not in the way of anything. */
    const bool has_detour = group.side_count > 1 && !group.guards_something &&
                            (search->exit_is_free || has_short_way_round(search, &group, floor));
    for (int i = 0; i < group.lock_count; i++)
        search->has_detour[search->locks[i]] = has_detour;
}

static void check_groups_beside(DetourSearch *search, int floor)
{
    const Regions *const regions = search->regions;
    search->seen_from[floor] = floor;
    for (int border = regions->items[floor].first_border; border != 0;) {
        const int next = regions_next_neighbour(regions, &border);
        if (regions->items[next].kind == REGION_EXIT) {
            search->seen_from[next] = floor;
            search->exit_is_free |= floor == REGION_START;
        }
    }
    for (int border = regions->items[floor].first_border; border != 0;) {
        const int next = regions_next_neighbour(regions, &border);
        if (regions->items[next].kind == REGION_LOCK && search->seen_from[next] == 0)
            check_group(search, floor, next);
    }
}

bool *detour_find(const Regions *regions)
{
    const size_t count = (size_t)regions->end;
    DetourSearch search = {
        .regions = regions,
        .seen_from = calloc(count, sizeof(int)),
        .locks = calloc(count, sizeof(int)),
    };
    const bool ok = flood_start(&search.walk, regions->scene->width, regions->scene->height) &&
                    search.seen_from && search.locks;
    search.has_detour = ok ? calloc(count, sizeof(bool)) : NULL;
    for (int id = REGION_START; search.has_detour && id < regions->end; id++) {
        if (regions->items[id].kind == REGION_FLOOR)
            check_groups_beside(&search, id);
    }
    flood_free(&search.walk);
    free(search.seen_from);
    free(search.locks);
    return search.has_detour;
}
