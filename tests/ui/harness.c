/* The screens alone, with no file and no clock. */
#include "config.h"

#include "ui/harness.h"

#include <string.h>

#include "cub3d/scene/floor_gen.h"

/* With no data folder no file is looked for, and lenient rules supply every texture. */
Map *map_of(MapId id, const char *rows)
{
    Diagnostics faults = {0};
    Scene *scene =
        scene_load_text(span_of(rows), &(LoadOptions){.strictness = STRICTNESS_LENIENT}, &faults);
    diagnostics_free(&faults);
    ck_assert_ptr_nonnull(scene);
    if (id.kind == MAP_LEVEL)
        scene->caption = (Caption){.goal = "Find the key for the locked gate.",
                                   .par = bundled_level(id.level)->par};
    Map *map = map_create(id, scene);
    ck_assert_ptr_nonnull(map);
    static const Texture *ghost;
    if (!ghost)
        ghost = texture_create(&(Image){1, 1, &(Rgba){RGBA_OPAQUE | 0xffffff}}, TEXTURE_CUTOUT);
    map->ghost_texture = ghost;
    return map;
}

static const char *floor_rows(MapId floor)
{
    if (floor.depth == DEADLY_DEPTH && floor.seed != PEACEFUL_SEED && floor.day != PEACEFUL_DAY)
        return "CREATURE g guard\n1111111\n1>0E0g1\n1111111\n";
    return floor.depth == DESCENT_FLOORS
               ? "CREATURE g guard\nWAY x Out\n1111111\n1>Ex1g1\n1111111\n"
               : "CREATURE g guard\n111111\n1E>1g1\n111111\n";
}

static Map *make_map(Harness *harness, MapId id)
{
    id.descent.rooms_edition = id.kind == MAP_FLOOR;
    Map *map = map_of(id, id.kind == MAP_FLOOR ? floor_rows(id) : CORRIDOR);
    map->loader = &harness->loader;
    return map;
}

static Map *load(MapLoader *loader, MapRequest request)
{
    Harness *harness = (Harness *)loader;
    harness->loads++;
    if (request.id.kind == MAP_FLOOR && request.id.depth == harness->broken_depth)
        return NULL;
    return harness->refuses_maps ? NULL : make_map(harness, request.id);
}

static void open_ui(Harness *harness, Storage *storage)
{
    Settings defaults;
    *harness = (Harness){.loader.load = load, .driver = {.ui = &harness->ui, .now = SECOND}};
    settings_set_defaults(&defaults);
    memory_storage_init(&harness->storage);
    profile_open(&harness->profile, storage, &defaults);
    ui_init(&harness->ui, &harness->profile, &harness->loader,
            (UiCaps){.has_mouse = true, .has_finer_blocks = true}, 1);
    harness->ui.today = TODAY;
}

void start_beside(Harness *harness, Harness *first, SoloOptions options, MapId map)
{
    open_ui(harness, &first->storage.base);
    harness->solo = solo_screen_open(
        &harness->ui, (SoloStart){options, make_map(harness, map), NULL, map.kind == MAP_LEVEL},
        harness->driver.now);
    ck_assert_ptr_nonnull(harness->solo);
    ui_update(&harness->ui, harness->driver.now);
}

void start(Harness *harness, SoloOptions options, MapId map)
{
    start_beside(harness, harness, options, map);
}

void start_replay(Harness *harness, MapId map, const Recording *recording)
{
    open_ui(harness, &harness->storage.base);
    harness->replay = replay_screen_open(&harness->ui, map_of(map, CORRIDOR), recording, true,
                                         harness->driver.now);
    ck_assert_ptr_nonnull(harness->replay);
    ui_update(&harness->ui, harness->driver.now);
}

void stop(Harness *harness)
{
    ui_free(&harness->ui);
    profile_sync(&harness->profile, harness->driver.now, true);
    profile_close(&harness->profile);
    memory_storage_free(&harness->storage);
    driver_free(&harness->driver);
}

Match *match_of(const Harness *harness)
{
    return harness->solo ? solo_match(harness->solo) : harness->replay->connection.match;
}

void type(Harness *harness, const char *keys)
{
    for (; *keys; keys++)
        driver_key(&harness->driver, *keys, KEY_TYPED);
}

void press(Harness *harness, Key key)
{
    driver_key(&harness->driver, key, KEY_PRESSED);
    driver_key(&harness->driver, key, KEY_RELEASED);
    pass(harness, 0);
}

int pass(Harness *harness, Time time)
{
    harness->loads = 0;
    driver_pass(&harness->driver, time);
    return harness->loads;
}

bool has_changed(Harness *harness)
{
    return driver_has_changed(&harness->driver);
}

const char *screen(Harness *harness)
{
    return driver_screen(&harness->driver, (Size){80, 24});
}

bool shows_menu(Harness *harness)
{
    return strstr(screen(harness), "Up Down choose  ") && strstr(screen(harness), "? help");
}

void walk_to_the_exit(Harness *harness, Time wait)
{
    press(harness, 'r');
    pass(harness, wait);
    press(harness, ' ');
    pass(harness, 2 * SECOND);
    ck_assert_contains(screen(harness), " complete -");
}
