/* Checks that walls surround all floor. */
#include "config.h"

#include "scene/check/leaks.h"

#include "cub3d/base/numbers.h"
#include "scene/grid/guess.h"

static const char *const side_names[COMPASS_COUNT] = {"east", "south", "west", "north"};

enum {
    NO_ROW = -2 /* -1 is the void above the map */
};

typedef struct {
    Scene *scene;
    Reporter *reporter;
    const MapRows *rows;
    Flood reached;          /* from the start, with every door open */
    Flood holes;            /* open tiles that a report has covered */
    Flood outside;          /* the void that joins the edge; filled only if the map leaks */
    int reported_blank_row; /* the last one that a report has covered, or NO_ROW */
} LeakCheck;

static bool is_void(const Scene *scene, Point tile)
{
    const TileKind kind = scene_type_at(scene, tile)->kind;
    return kind == TILE_VOID || kind == TILE_LEAK;
}

/* The side on which a tile that can be stood on meets the void, or COMPASS_COUNT. */
static int open_side(const Scene *scene, Point tile)
{
    if (tile_is_solid(scene_type_at(scene, tile)->kind))
        return COMPASS_COUNT;
    int side = 0;
    while (side < COMPASS_COUNT && !is_void(scene, flood_step(tile, side)))
        side++;
    return side;
}

/* Returns whether the flood met the void. */
static bool flood_from_start(Scene *scene, Flood *reached)
{
    bool leaks = false;
    flood_add(reached, vec_tile(scene->start.position));
    for (Point tile; flood_next(reached, &tile);) {
        if (flood_surrounds(reached, tile))
            continue;
        for (int side = 0; side < COMPASS_COUNT; side++) {
            const Point next = flood_step(tile, side);
            const TileKind kind = scene_type_at(scene, next)->kind;
            if (!tile_is_solid(kind) && !flood_has(reached, next))
                flood_add_run(reached, scene, next);
            else if (kind == TILE_VOID && scene_contains(scene, next))
                scene->tiles[scene_index(scene, next)] = LEGEND_LEAK;
            leaks |= kind == TILE_VOID || kind == TILE_LEAK;
        }
    }
    scene->reachable_tiles = (int)reached->added;
    return leaks;
}

static bool is_enclosed(const LeakCheck *check, Point tile)
{
    return check->outside.seen && scene_contains(check->scene, tile) &&
           is_void(check->scene, tile) && !flood_has(&check->outside, tile);
}

/* Open tiles are one hole if they touch or face each other across a gap. Returns their number. */
static size_t cover_hole(LeakCheck *check, Point first)
{
    const size_t before = check->holes.added;
    const bool is_reached = flood_has(&check->reached, first);
    flood_add(&check->holes, first);
    for (Point tile; flood_next(&check->holes, &tile);) {
        for (int direction = 0; direction < COUNT_OF(flood_steps); direction++) {
            Point next = flood_step(tile, direction);
            if (direction < COMPASS_COUNT && is_void(check->scene, next))
                next = flood_step(next, direction);
            if (open_side(check->scene, next) != COMPASS_COUNT &&
                flood_has(&check->reached, next) == is_reached)
                flood_add(&check->holes, next);
        }
    }
    return check->holes.added - before;
}

/* However many corridors a blank line cuts, it is one mistake, which strict rules have refused. */
static bool is_reported_already(LeakCheck *check, Point beyond)
{
    if (beyond.y == check->reported_blank_row)
        return true;
    if (!scene_contains(check->scene, beyond) ||
        span_trim(rows_text(check->rows, beyond.y)).length > 0)
        return false;
    check->reported_blank_row = beyond.y;
    return check->reporter->strictness == STRICTNESS_STRICT;
}

/* Points at the gap if it lies within a row, and otherwise at the floor beside it. */
static SourceLoc place_of_hole(const LeakCheck *check, Point tile, Point beyond)
{
    if (scene_contains(check->scene, beyond)) {
        const SourceLoc gap = rows_excerpt(check->rows, beyond);
        const Span tiles = span_trim(gap.text);
        if (gap.part.start > tiles.start && gap.part.start < tiles.start + tiles.length)
            return gap;
    }
    return rows_excerpt(check->rows, tile);
}

static void report_hole(LeakCheck *check, Point tile, int side, Fault fault)
{
    const Point beyond = flood_step(tile, side);
    const size_t size = cover_hole(check, tile);
    const SourceLoc row = rows_line(check->rows, tile.y);
    const bool is_listed = report_is_listed(check->reporter, fault, row.line);
    if (is_listed && is_reported_already(check, beyond))
        return;

    const SourceLoc place = is_listed ? place_of_hole(check, tile, beyond) : row;
    Diagnostic *entry =
        report(check->reporter, fault, place, "%s",
               fault == FAULT_BROKEN ? "the map is not closed: the player can walk out here"
                                     : "floor is open to the void, out of the player's reach");
    if (place.part.length == 0)
        diagnostic_hint(entry, "a space is void, not floor or wall");
    else if (tile_is_door(scene_type_at(check->scene, tile)->kind))
        diagnostic_hint(entry, "a door is no wall, and there is none to its %s", side_names[side]);
    else
        diagnostic_hint(entry, "there is no wall to the %s of this cell", side_names[side]);
    if (size > 1 && place.part.length > 0)
        diagnostic_hint(entry, "the hole is %zu cells long", size);
    if (fault == FAULT_BROKEN && is_enclosed(check, beyond))
        report_guess(check->reporter, entry, "enclosed spaces are floor");
    else if (fault == FAULT_BROKEN)
        report_repair(check->reporter, entry, "closing it with a striped wall");
}

static void report_holes(LeakCheck *check, bool leaks)
{
    const Scene *const scene = check->scene;
    for (Point tile = {0, 0}; tile.y < scene->height; tile.y++) {
        for (tile.x = 0; tile.x < scene->width; tile.x++) {
            /*
             * A leak often cuts floor off too, so unreachable holes are reported only without one.
             */
            if (flood_has(&check->reached, tile) != leaks)
                continue;
            const int side = open_side(scene, tile);
            if (side != COMPASS_COUNT && !flood_has(&check->holes, tile))
                report_hole(check, tile, side, leaks ? FAULT_BROKEN : FAULT_DOUBTFUL);
        }
    }
}

/* Some games take a space for floor. Those that the player cannot get to stay void. */
static void fill_enclosed(LeakCheck *check)
{
    Scene *const scene = check->scene;
    Flood *const reached = &check->reached;
    bool has_reported = false;
    reached->taken = 0;
    for (Point tile; flood_next(reached, &tile);) {
        for (int side = 0; side < COMPASS_COUNT; side++) {
            const Point next = flood_step(tile, side);
            if (is_enclosed(check, next)) {
                if (!has_reported)
                    report_hole(check, tile, side, FAULT_BROKEN);
                has_reported = true;
                scene->tiles[scene_index(scene, next)] = '0';
            }
            if (!tile_is_solid(scene_type_at(scene, next)->kind))
                flood_add(reached, next);
        }
    }
}

/* Whether row `y` starts a grid: it is the first, or a blank or other line comes just before it. */
static bool starts_grid(const MapRows *rows, int y)
{
    return y == 0 || rows_line(rows, y - 1).line + 1 != rows_line(rows, y).line ||
           span_trim(rows_text(rows, y - 1)).length == 0;
}

static bool is_cut_off(const LeakCheck *check, int top, int end)
{
    bool has_floor = false;
    for (Point tile = {0, top}; tile.y < end; tile.y++) {
        for (tile.x = 0; tile.x < check->scene->width; tile.x++) {
            if (flood_has(&check->reached, tile))
                return false;
            has_floor |= !tile_is_solid(scene_type_at(check->scene, tile)->kind);
        }
    }
    return has_floor;
}

/* Some games stack several grids as storeys, with stairs between them. */
static void report_cut_off_grids(const LeakCheck *check)
{
    const MapRows *const rows = check->rows;
    for (int top = 0, end = 1; top < rows->count; top = end++) {
        while (end < rows->count && !starts_grid(rows, end))
            end++;
        const SourceLoc line = rows_line(rows, top);
        if (is_cut_off(check, top, end) &&
            !report_unlisted(check->reporter, FAULT_DOUBTFUL, line.line))
            diagnostic_hint(report(check->reporter, FAULT_DOUBTFUL,
                                   place_narrow(line, span_trim(line.text)),
                                   "this grid cannot be reached from the start"),
                            "a map has one storey; join the grids, or give each a file of its own");
    }
}

static bool start_floods(LeakCheck *check)
{
    flood_free(&check->reached);
    flood_free(&check->holes);
    return flood_start(&check->reached, check->scene->width, check->scene->height) &&
           flood_start(&check->holes, check->scene->width, check->scene->height);
}

/* False if out of memory. */
static bool find_leaks(LeakCheck *check)
{
    const Reporter *const reporter = check->reporter;
    if (!start_floods(check))
        return false;
    bool leaks = flood_from_start(check->scene, &check->reached);
    const bool may_guess = leaks && reporter->strictness != STRICTNESS_STRICT &&
                           reading_is_after(reporter, READING_1_0_0);
    if (may_guess && !guess_outside(check->scene, &check->outside))
        return false;
    if (may_guess && reporter->strictness == STRICTNESS_LENIENT) {
        fill_enclosed(check);
        if (!start_floods(check))
            return false;
        leaks = flood_from_start(check->scene, &check->reached);
    }
    report_holes(check, leaks);
    /* In a refused map, an unknown character or a blank line may be all that is in the way. */
    if (!reporter->refused)
        report_cut_off_grids(check);
    return true;
}

void leaks_check(Scene *scene, Reporter *reporter, const MapRows *rows)
{
    LeakCheck check = {
        .scene = scene, .reporter = reporter, .rows = rows, .reported_blank_row = NO_ROW};
    if (!find_leaks(&check))
        report_out_of_memory(reporter);
    flood_free(&check.reached);
    flood_free(&check.holes);
    flood_free(&check.outside);
}
