/* Gives a floor's walls, ground and ornaments the looks of its region. */
#include "config.h"

#include "scene/floors/scenery.h"

#include <limits.h>
#include <stdlib.h>

#include "cub3d/base/short_string.h"
#include "scene/floors/places.h"
#include "scene/floors/regions.h"
#include "scene/grid/flood.h"

#define LETTERS_MAY_BE_EMPTY LETTERS_CREATURE "a$o!P<b"

#define LOW_ROOF "1.25"
#define HALL_ROOF "2"
#define HIGH_ROOF "2.6"
#define DOOR_LIGHT "170,150,110 3"
#define SECRET_LIGHT "130,120,80 2"
#define DARK_AMBIENT "84,82,116"

enum {
    STEP_HUNDREDTHS = 25
};

static char ground_symbol(Legend *legend, int level, const char *ground, const char *roof_height,
                          const char *roof)
{
    const int size = abs(level) * STEP_HUNDREDTHS;
    const ShortString above = shortf("\nROOF @ %s %s", roof_height, roof ? roof : "");
    return legend_symbol(legend, "GROUND @ %s%d.%02d %s%s", level < 0 ? "-" : "", size / 100,
                         size % 100, ground, roof ? above.text : "");
}

static char ground_of(Legend *legend, RoomLook look, char letter, bool is_path)
{
    const RegionDef *const region = &REGIONS[look.region];
    const RoomStyle *const style = &region->styles[look.style];
    const char *const high_roof = style->roof ? region->high_roof : NULL;
    const int level = letter_level(letter);
    if (level > 0)
        return ground_symbol(legend, level, region->steps, HIGH_ROOF, high_roof);
    if (level < 0)
        return ground_symbol(legend, level, region->pit, HIGH_ROOF, high_roof);
    if (letter == ':')
        return ground_symbol(legend, 0, is_path ? region->path : region->inlay, HIGH_ROOF,
                             high_roof);
    if (letter == '_')
        return ground_symbol(legend, 0, is_path ? region->path : region->styles[0].floor, LOW_ROOF,
                             region->low_roof);
    return ground_symbol(legend, 0, is_path ? region->path : style->floor, HALL_ROOF, style->roof);
}

/* NULL for a letter that is not simply one of the region's or the style's lines. */
static const char *lines_of(const RegionDef *region, const RoomStyle *style, char letter)
{
    const char *const lines[CHAR_MAX] = {
        ['#'] = style->wall,
        ['+'] = style->wall,
        ['&'] = style->picture,
        ['*'] = style->lamp,
        ['"'] = style->decoration,
        ['X'] = style->roof ? region->accent : style->wall,
        ['I'] = region->pillar,
        ['O'] = region->prop,
        ['~'] = region->pool,
        ['|'] = region->fence,
        ['-'] = region->ledge,
        ['b'] = "BARREL @",
        ['='] = "GROUND @ 0.35\nROOF @ 1",
    };
    return lines[(unsigned char)letter];
}

char scenery_symbol(Legend *legend, RoomLook look, char letter, bool is_path)
{
    const RegionDef *const region = &REGIONS[look.region];
    const RoomStyle *const style = &region->styles[look.style];
    const char *const lines = lines_of(region, style, letter);
    if (lines)
        return legend_symbol(legend, "%s", lines);
    if (letter == '?')
        return legend_symbol(legend, "SECRET @ %s\nLIGHT @ " SECRET_LIGHT, style->secret);
    if (letter == '^')
        return legend_symbol(legend, "HURT @ %d %s", FLOOR_TUNING.hazard_damage[look.region],
                             region->hazard);
    if (letter == ';')
        return legend_symbol(legend, "LIGHT @ %s", region->floor_light);
    if (letter == 'D')
        return 'D';
    return ground_of(legend, look, letter, is_path);
}

void scenery_write_header(RoomLook look, Buffer *out)
{
    const RegionDef *const region = &REGIONS[look.region];
    const char *const wall = region->plain_wall;
    buffer_printf(out, "NO %s\nSO %s\nWE %s\nEA %s\n", wall, wall, wall, wall);
    buffer_printf(out, "F %s\nC 16,20,28\nSKY %s\nAMBIENT %s\n", region->styles[0].floor,
                  region->sky, look.is_dark ? DARK_AMBIENT : region->ambient);
    buffer_append_text(out, "EXIT textures/exit-down.png\nLIGHT D " DOOR_LIGHT "\n");
}

/* Only in the open and off the path, so that no way is ever closed. */
static void scatter(FloorLayout *layout, int room, char letter)
{
    Places places;
    places_find(&places, layout, room, LETTERS_GROUND);
    places_shuffle(&places, &layout->random);
    for (int i = 0, count = 0; i < places.count && count < FLOOR_TUNING.scattered; i++) {
        FloorTile *const tile = layout_at(layout, places.tiles[i]);
        if (!tile->is_path && places_is_in_the_open(layout, places.tiles[i]) &&
            !places_is_by_the_entry(layout, room, places.tiles[i])) {
            tile->letter = letter;
            count++;
        }
    }
}

/* The ground for a place that was left empty: that of a neighbour at the height that it has. */
static char ground_letter_at(const PlacedRoom *room, Point tile)
{
    const int level = (int)room->grid.levels[tile.y][tile.x];
    char letter = '.';
    for (int side = 0; side < COMPASS_COUNT; side++)
        if (byte_is_in(room_grid_at(&room->grid, flood_step(tile, side)), LETTERS_GROUND) &&
            letter_level(room_grid_at(&room->grid, flood_step(tile, side))) == 0)
            letter = room_grid_at(&room->grid, flood_step(tile, side));
    if (level != 0 && abs(level) <= 4)
        return (char)(level > 0 ? '0' + level : '6' - level);
    return (char)(letter == '.' && room->source->roof == ROOF_LOW ? '_' : letter);
}

/* Places that got nothing become floor, and so do barrels that would burst in a player's face. */
static void clear_places(FloorLayout *layout, int room, bool is_dark)
{
    const PlacedRoom *const placed = &layout->rooms[room];
    Places places;
    places_find(&places, layout, room, is_dark ? LETTERS_MAY_BE_EMPTY ";" : LETTERS_MAY_BE_EMPTY);
    for (const Point *place = places.tiles; place < places.tiles + places.count; place++) {
        FloorTile *const tile = layout_at(layout, *place);
        if (tile->letter == '<')
            tile->letter = '"';
        else if (tile->letter != 'b' || places_is_by_the_entry(layout, room, *place))
            tile->letter = ground_letter_at(placed, point_difference(*place, placed->origin));
    }
}

/* A floor uses two of its region's three roofed styles, and a room differs from its parent. */
static int style_of(const FloorLayout *layout, int room)
{
    if (room == NO_ROOM)
        return 0;
    const PlacedRoom *const placed = &layout->rooms[room];
    const int first =
        (int)(layout->plan->spec.seed % ROOFED_STYLES) + layout->plan->spec.depth % ROOFED_STYLES;
    return placed->has_sky ? STYLE_SKY : (first + placed->style_choice) % ROOFED_STYLES;
}

void scenery_apply(FloorLayout *layout, Legend *legend)
{
    const FloorPlan *const plan = layout->plan;
    const EventDef *const event = plan->risk_reward.event;
    for (int room = 0; room < plan->room_count; room++) {
        clear_places(layout, room, event->is_dark);
        if (event->scattered && plan->rooms[room].kind == ROOM_FIGHT)
            scatter(layout, room, event->scattered);
    }
    char known[STYLE_COUNT][2][CHAR_MAX] = {0};
    for (int i = 0; i < LAYOUT_SIDE * LAYOUT_SIDE; i++) {
        FloorTile *const tile = &layout->tiles[i / LAYOUT_SIDE][i % LAYOUT_SIDE];
        if (!tile->letter || tile->symbol)
            continue;
        const RoomLook look = {plan->region, style_of(layout, tile->room), event->is_dark};
        char *const symbol = &known[look.style][tile->is_path][(unsigned char)tile->letter];
        if (!*symbol)
            *symbol = scenery_symbol(legend, look, tile->letter, tile->is_path);
        tile->symbol = *symbol;
    }
}
