/* Small maps that show every picture of every floor, for a program that must load them ahead. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "scene/floors/regions.h"
#include "scene/floors/scenery.h"

_Static_assert(FLOOR_SAMPLERS == (int)REGION_COUNT * STYLE_COUNT + 1, "one for each style");

/* Each symbol gets an alcove of its own, so that doors have walls and all is within reach. */
static void add_alcove(Buffer *row, char symbol)
{
    buffer_printf(row, "%c1", symbol);
}

static void add_scenery(Legend *legend, RoomLook look, Buffer *row)
{
    for (const char *letter = "#X&*\"IO~|-b?^D.:_17"; *letter; letter++)
        add_alcove(row, scenery_symbol(legend, look, *letter, false));
    add_alcove(row, scenery_symbol(legend, look, '.', true));
}

static void add_contents(Legend *legend, Buffer *row)
{
    for (CreatureKind kind = CREATURE_NONE + 1; kind < CREATURE_KIND_COUNT; kind++)
        add_alcove(row, legend_symbol(legend, "CREATURE @ %s", creature_name(kind)));
    for (const FloorVariant *variant = FLOOR_VARIANTS; variant->name; variant++)
        add_alcove(row, legend_symbol(legend, "CREATURE @ chaser\nVARIANT @ %s", variant->name));
    add_alcove(row, legend_symbol(legend, "CREATURE @ chaser\nVARIANT @ hunter"));
    for (ItemKind kind = 0; kind < ITEM_KIND_COUNT; kind++)
        if (item_is_pickup(kind) && kind != ITEM_RELIC)
            add_alcove(row, legend_symbol(legend, "PICKUP @ %s", item_def(kind)->name));
    for (LockKind kind = 0; kind < LOCK_KIND_COUNT; kind++) {
        if (!lock_has_color(kind))
            continue;
        add_alcove(row, legend_symbol(legend, "COLORKEY @ %s", lock_def(kind)->color_name));
        add_alcove(row, legend_symbol(legend, "COLORLOCK @ %s", lock_def(kind)->color_name));
    }
    const char gate = legend_symbol(legend, "GATE @");
    add_alcove(row, gate);
    add_alcove(row, legend_symbol(legend, "SWITCH @ %c", gate));
    add_alcove(row, legend_symbol(legend, "TREASURE @"));
    add_alcove(row, legend_symbol(legend, "RELIC @\nPRICE @ 1 gold"));
    add_alcove(row, legend_symbol(legend, "WAY @ Down."));
    add_alcove(row, '>');
}

static void write_row(char first, char rest, size_t length, Buffer *out)
{
    buffer_printf(out, "1%c", first);
    for (size_t i = 2; i < length; i++)
        buffer_append(out, &rest, 1);
    buffer_append_text(out, "1\n");
}

void floor_write_sampler(int index, Buffer *out)
{
    const RoomLook look = {(FloorRegion)(index / STYLE_COUNT % REGION_COUNT), index % STYLE_COUNT,
                           false};
    Legend legend = {0};
    Buffer row = {0};
    if (index < FLOOR_SAMPLERS - 1)
        add_scenery(&legend, look, &row);
    else
        add_contents(&legend, &row);
    scenery_write_header(look, out);
    buffer_printf(out, "%s\n", buffer_text(&legend.lines));
    write_row('1', '1', row.length, out);
    buffer_printf(out, "1%s\n", buffer_text(&row));
    write_row('N', '0', row.length, out);
    write_row('1', '1', row.length, out);
    out->failed |= row.failed || legend.lines.failed;
    buffer_free(&row);
    legend_free(&legend);
}
