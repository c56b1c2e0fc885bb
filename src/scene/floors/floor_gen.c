/* Makes a floor of the descent: its plan, a layout that fits, its contents, and then its text. */
#include "config.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "scene/floors/creatures.h"
#include "scene/floors/items.h"
#include "scene/floors/regions.h"
#include "scene/floors/scenery.h"

enum {
    TRIES_FOR_A_LOOP = 40, /* after which a layout without one will do */
    MAX_TRIES = 400,
};

static void write_goal(const FloorPlan *plan, Buffer *out)
{
    const PlannedLock *const lock = &plan->locks[0];
    if (plan->def->boss)
        buffer_printf(out, "GOAL Put out %s, and take its key.\n",
                      creature_def(plan->def->boss)->title);
    else if (plan->lock_count != 1)
        buffer_append_text(out, "GOAL Open the locks on the way down.\n");
    else if (lock->color)
        buffer_printf(out, "GOAL Find the %s key, then the way down.\n", lock->color);
    else
        buffer_append_text(out, "GOAL Find the gate's switch, then the way down.\n");
}

static void write_caption(const FloorPlan *plan, Buffer *out)
{
    const EventDef *const event = plan->risk_reward.event;
    buffer_printf(out, "TITLE Floor %d: %s%s%s\n", plan->spec.depth, REGIONS[plan->region].title,
                  event->title ? ", " : "", event->title ? event->title : "");
    write_goal(plan, out);
    if (event->tip && strcmp(event->tip, plan->def->tip) != 0)
        buffer_printf(out, "TIP %s. %s\n", event->tip, plan->def->tip);
    else
        buffer_printf(out, "TIP %s\n", plan->def->tip);
    if (event->rules)
        buffer_printf(out, "RULE %s\n", event->rules);
}

static void write_rows(const FloorLayout *layout, Buffer *out)
{
    int left = LAYOUT_SIDE;
    int ends[LAYOUT_SIDE] = {0};
    for (int y = 0; y < LAYOUT_SIDE; y++) {
        for (int x = 0; x < LAYOUT_SIDE; x++) {
            if (layout->tiles[y][x].symbol) {
                left = min_int(left, x);
                ends[y] = x + 1;
            }
        }
    }
    for (int y = 0; y < LAYOUT_SIDE; y++) {
        for (int x = left; x < ends[y]; x++)
            buffer_append(out, layout->tiles[y][x].symbol ? &layout->tiles[y][x].symbol : " ", 1);
        if (ends[y] > 0)
            buffer_append_text(out, "\n");
    }
}

/* False, with nothing written, if the floor needs more symbols than a map has. */
static bool furnish_and_write(FloorLayout *layout, Buffer *out)
{
    const FloorPlan *const plan = layout->plan;
    Legend legend = {0};
    creatures_place_key_holders(layout, &legend);
    items_place(layout, &legend);
    creatures_place(layout, &legend);
    scenery_apply(layout, &legend);
    const bool fits = !legend.is_full;
    if (fits) {
        write_caption(plan, out);
        scenery_write_header((RoomLook){plan->region, 0, plan->risk_reward.event->is_dark}, out);
        buffer_printf(out, "%s# Rooms:", buffer_text(&legend.lines));
        for (int i = 0; i < plan->room_count; i++)
            buffer_printf(out, " %s", layout->rooms[i].source->name);
        buffer_append_text(out, "\n\n");
        write_rows(layout, out);
        out->failed |= legend.lines.failed;
    }
    legend_free(&legend);
    return fits;
}

bool floor_generate(const RoomSet *rooms, FloorSpec spec, Buffer *out)
{
    if (spec.depth < 1 || spec.depth == INT32_MAX)
        return false;
    FloorLayout *const layout = malloc(sizeof *layout);
    out->failed |= !layout;
    if (!layout)
        return false;
    const FloorPlan plan = plan_floor(spec);
    Random seeds = plan_random(spec.seed, STREAM_LAYOUT, spec.depth);
    bool is_written = false;
    for (int i = 0; i < MAX_TRIES && !is_written; i++)
        is_written = layout_build(layout, &plan, rooms, (Random){random_next(&seeds)}) &&
                     (layout->loops > 0 || plan.def->boss || i >= TRIES_FOR_A_LOOP) &&
                     furnish_and_write(layout, out);
    free(layout);
    return is_written && !out->failed;
}
