/* All that the palette offers. */
#include "config.h"

#include "cub3d/edit/catalog.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/file.h"
#include "cub3d/base/numbers.h"
#include "cub3d/defs/relic.h"
#include "cub3d/edit/elements.h"

/* The game's pictures that their shape does not tell apart, by their names. */
#define FLOOR_NAMES " floor paving boards carpet marble plates water lake sea river hazard "
#define ROOF_NAMES " beams ribs coffers vault stars boards rock timbers "
#define FENCE_NAMES " railing fence trellis arcade "
#define LAMP_NAMES " torch candles lantern lamp pit-lamp beacon crystals great-crystal flask coil "
/* The folders of textures/ that hold no scenery. */
#define OTHER_FOLDERS " creatures held icons relics "

static const Lamp FLAME = {0xffaa46, 4};

static const struct {
    unsigned char symbol;
    const char *name, *picture;
} QUICK_BRUSHES[CATALOG_QUICK_BRUSHES] = {
    {'1', "wall", ""},
    {0, "floor", ""},
    {'D', "door", "textures/door.png"},
    {'E', "start", "textures/ghost.png"},
    {'>', "exit", "textures/exit.png"},
    {'$', "key", "textures/key.png"},
    {'=', "locked door", "textures/locked-door.png"},
    {SYMBOL_VOID, "void", ""},
};

const char *catalog_group_name(Group group)
{
    static const char *const names[GROUP_COUNT] = {"Basics", "Walls",   "Floors", "Roofs",
                                                   "Fences", "Sprites", "Lamps",  "Creatures",
                                                   "Items",  "Skies"};
    return names[group];
}

Brush catalog_quick_brush(int number)
{
    return (Brush){.kind = QUICK_BRUSHES[number].symbol ? BRUSH_EXACT : BRUSH_FLOOR,
                   .def.fixed = QUICK_BRUSHES[number].symbol,
                   .name = shortf("%s", QUICK_BRUSHES[number].name)};
}

static void add(Catalog *catalog, Group group, const Brush *brush, Span picture)
{
    if (picture.length >= CATALOG_PATH_SIZE)
        return;
    if (catalog->count == catalog->capacity) {
        const int capacity = 2 * catalog->capacity + 64;
        CatalogEntry *entries = realloc(catalog->entries, (size_t)capacity * sizeof *entries);
        catalog->failed |= !entries;
        if (!entries)
            return;
        catalog->entries = entries;
        catalog->capacity = capacity;
    }
    CatalogEntry *entry = &catalog->entries[catalog->count++];
    *entry = (CatalogEntry){.group = group, .brush = *brush};
    memcpy(entry->picture, picture.start, picture.length);
}

static Brush brush_of(const char *name, Property property, const char *value)
{
    Brush brush = {.name = shortf("%s", name)};
    tile_def_set(&brush.def, property, span_of(value));
    return brush;
}

/* Its picture is textures/ART.png. */
static void add_thing(Catalog *catalog, Group group, Brush brush, const char *art)
{
    add(catalog, group, &brush, span_of(shortf("textures/%s.png", art).text));
}

/* The comment on a gate's line keeps the pairs apart. */
static void add_triggers(Catalog *catalog, Span floor)
{
    for (LockKind kind = LOCK_RED; lock_has_color(kind); kind++) {
        const LockDef *lock = lock_def(kind);
        const char *color = lock->color_name;
        add_thing(catalog, GROUP_BASICS,
                  brush_of(shortf("%s key", color).text, PROPERTY_COLORKEY, color),
                  item_def(lock->key)->name);
        add_thing(catalog, GROUP_BASICS,
                  brush_of(shortf("%s lock", color).text, PROPERTY_COLORLOCK, color), lock->art);
    }
    for (int pair = 1; pair <= 3; pair++) {
        Brush gate =
            brush_of(shortf("gate %d", pair).text, PROPERTY_GATE, shortf("# %d", pair).text);
        add_thing(catalog, GROUP_BASICS, gate, "gate");
        gate.kind = BRUSH_SWITCH;
        gate.name = shortf("switch %d", pair);
        add_thing(catalog, GROUP_BASICS, gate, "switch");
        gate.kind = BRUSH_TRAP;
        gate.name = shortf("trap %d", pair);
        add(catalog, GROUP_BASICS, &gate, floor);
    }
    add_thing(catalog, GROUP_BASICS, brush_of("second exit", PROPERTY_WAY, ""), "way");
    add_thing(catalog, GROUP_BASICS, brush_of("sign", PROPERTY_SIGN, ""), "sign");
    add_thing(catalog, GROUP_BASICS, brush_of("hot floor", PROPERTY_HURT, ""), "embers");
}

static void add_creatures(Catalog *catalog, const char *holding, const char *label)
{
    for (CreatureKind kind = CREATURE_NONE + 1; kind < CREATURE_KIND_COUNT; kind++) {
        const char *name = creature_name(kind);
        add_thing(catalog, GROUP_CREATURES,
                  brush_of(shortf("%s%s", name, label).text, PROPERTY_CREATURE,
                           shortf("%s%s", name, holding).text),
                  shortf("creatures/%s", name).text);
    }
}

void catalog_add_built_in(Catalog *catalog, const Document *document)
{
    const Span floor = elements_get(document, "F");
    for (int i = 0; i < CATALOG_QUICK_BRUSHES; i++) {
        const Brush brush = catalog_quick_brush(i);
        add(catalog, GROUP_BASICS, &brush,
            brush.def.fixed == '1' ? elements_get(document, "NO")
            : brush.def.fixed == 0 ? floor
                                   : span_of(QUICK_BRUSHES[i].picture));
    }
    add_triggers(catalog, floor);
    add(catalog, GROUP_FLOORS, &(Brush){BRUSH_GROUND, {0}, {"plain"}}, floor);
    add(catalog, GROUP_ROOFS, &(Brush){BRUSH_ROOF, {0}, {"no roof"}}, span_of(""));
    add_creatures(catalog, "", "");
    add_creatures(catalog, " key", " + key");
    add_thing(catalog, GROUP_ITEMS, brush_of("treasure", PROPERTY_TREASURE, ""), "treasure");
    add_thing(catalog, GROUP_ITEMS, brush_of("checkpoint", PROPERTY_CHECKPOINT, ""), "checkpoint");
    add_thing(catalog, GROUP_ITEMS, brush_of("barrel", PROPERTY_BARREL, ""), "barrel");
    for (ItemKind kind = ITEM_BELLOWS; kind <= ITEM_BOOTS; kind++) {
        const char *name = item_def(kind)->name;
        add_thing(catalog, GROUP_ITEMS, brush_of(name, PROPERTY_PICKUP, name), name);
    }
    add_thing(catalog, GROUP_ITEMS, brush_of("any relic", PROPERTY_RELIC, ""), "relic");
    for (RelicKind kind = RELIC_NONE + 1; kind < RELIC_KIND_COUNT; kind++) {
        const char *name = relic_def(kind)->name;
        add_thing(catalog, GROUP_ITEMS,
                  brush_of(shortf("relic/%s", name).text, PROPERTY_RELIC, name),
                  shortf("relics/%s", name).text);
    }
}

static ShortString without_ending(const char *path)
{
    const char *dot = strrchr(path, '.');
    return shortf("%.*s", (int)(dot ? (size_t)(dot - path) : strlen(path)), path);
}

static Brush picture_brush(Group group, const char *path, ShortString name)
{
    Brush brush = {.name = name};
    if (group == GROUP_FLOORS || group == GROUP_ROOFS) {
        brush.kind = group == GROUP_FLOORS ? BRUSH_GROUND : BRUSH_ROOF;
        tile_def_set_plane(&brush.def, group == GROUP_FLOORS ? PROPERTY_GROUND : PROPERTY_ROOF, 0,
                           span_of(path));
    } else if (group == GROUP_WALLS) {
        const bool is_secret = strncmp(file_base_name(path), "secret", strlen("secret")) == 0;
        brush.kind = BRUSH_WALL;
        tile_def_set(&brush.def, is_secret ? PROPERTY_SECRET : PROPERTY_WALL, span_of(path));
    } else if (group != GROUP_SKIES) {
        tile_def_set(&brush.def, group == GROUP_FENCES ? PROPERTY_FENCE : PROPERTY_SPRITE,
                     span_of(path));
    }
    if (group == GROUP_LAMPS)
        tile_def_set_lamp(&brush.def, FLAME);
    return brush;
}

void catalog_add_own(Catalog *catalog, const char *path)
{
    static const Group groups[] = {GROUP_WALLS,   GROUP_FLOORS, GROUP_ROOFS, GROUP_FENCES,
                                   GROUP_SPRITES, GROUP_LAMPS,  GROUP_SKIES};
    for (int i = 0; i < COUNT_OF(groups); i++) {
        const Brush brush = picture_brush(groups[i], path, shortf("%s", file_base_name(path)));
        add(catalog, groups[i], &brush, span_of(path));
    }
}

static bool is_listed(const Buffer *paths, const char *wanted)
{
    for (const char *path = NULL; (path = buffer_next_string(paths, path));)
        if (strcmp(path, wanted) == 0)
            return true;
    return false;
}

/* NAME-2.png is a frame of NAME.png. Without that, it is a part of a mural. */
static bool is_later_frame(const char *path, const Buffer *paths)
{
    const char *dash = strrchr(path, '-');
    return dash && byte_is_in(dash[1], "23456789") &&
           is_listed(paths, shortf("%.*s.png", (int)(dash - path), path).text);
}

static bool suits(Group group, const char *path, const Texture *texture)
{
    const ShortString word = shortf(" %s ", without_ending(file_base_name(path)).text);
    const char *dash = strrchr(word.text, '-');
    const bool is_mural = dash && byte_is_in(dash[1], "123");
    const bool is_wall = texture->solid > 0.25F || is_mural;
    if (texture->aspect > 3)
        return group == GROUP_SKIES;
    if (strstr(FENCE_NAMES, word.text))
        return group == GROUP_FENCES;
    if (group == GROUP_FLOORS || group == GROUP_ROOFS)
        return texture->solid == 1 &&
               strstr(group == GROUP_FLOORS ? FLOOR_NAMES : ROOF_NAMES, word.text);
    if (group == GROUP_LAMPS)
        return !is_wall && strstr(LAMP_NAMES, word.text);
    if (strstr(" floor paving carpet ", word.text))
        return false;
    return group == GROUP_WALLS ? is_wall || texture->aspect < 1
                                : group == GROUP_SPRITES && !is_wall;
}

void catalog_add_bundled(Catalog *catalog, const char *path, const Texture *texture,
                         const Buffer *paths)
{
    const char *const in_theme = path + strlen("textures/");
    const ShortString folder = shortf(" %.*s ", (int)strcspn(in_theme, "/"), in_theme);
    const bool is_scenery = strchr(in_theme, '/') && !strstr(OTHER_FOLDERS, folder.text) &&
                            !is_later_frame(path, paths);
    for (Group group = GROUP_WALLS; is_scenery && group < GROUP_COUNT; group++) {
        if (!suits(group, path, texture))
            continue;
        Brush brush = picture_brush(group, path, without_ending(in_theme));
        for (int frame = 2; brush.kind <= BRUSH_WALL && frame <= TILE_MAX_FRAMES; frame++) {
            const ShortString next = shortf("%s-%d.png", without_ending(path).text, frame);
            if (!is_listed(paths, next.text))
                break;
            tile_def_add(&brush.def, PROPERTY_FRAME, span_of(next.text));
        }
        if (brush.kind <= BRUSH_WALL && texture->aspect < 1)
            tile_def_set_plane(&brush.def, PROPERTY_HEIGHT, height_of_tiles(1 / texture->aspect),
                               span_of(""));
        add(catalog, group, &brush, span_of(path));
    }
}

void catalog_free(Catalog *catalog)
{
    free(catalog->entries);
    *catalog = (Catalog){0};
}
