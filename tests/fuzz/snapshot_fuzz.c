/*
 * libFuzzer: a true snapshot with any bytes changed, as one visitor may send to a watcher, through
 * to a frame. The first byte picks a game; each three after it are an offset and a new value.
 */
#include "config.h"

#include <assert.h>
#include <stdlib.h>

#include "arcade/house.h"
#include "cub3d/base/numbers.h"
#include "cub3d/base/text.h"
#include "cub3d/render/frame.h"
#include "cub3d/session/snapshot.h"
#include "fuzz/fuzz.h"

static void show(const Run *run, bool has_standings)
{
    View view;
    Hud hud;
    Frame frame;
    run_view(run, RUN_PLAYER, VIEW_DEFAULT_FOV, FIXED_ONE, &view);
    run_hud(run, RUN_PLAYER, &hud);
    hud.minimap.has_pane = true;
    if (has_standings)
        hud.panel = roster_standings(&run->roster, &run->game);
    const bool is_drawn = frame_init(&frame, (Look){COLORS_TRUE, GLYPHS_LOWER, true}) &&
                          frame_compose(&frame, (Size){80, 12}, &view, &hud);
    assert(is_drawn);
    const Grid *grid = &frame.canvas.grid;
    for (int y = 0; y < grid->rows; y++)
        for (const Cell *cell = grid_row(grid, y); cell < grid_row(grid, y) + grid->cols; cell++)
            assert(cell->glyph == GLYPH_CONTINUED ||
                   (cell->glyph >= ' ' && (cell->glyph < 0x7f || cell->glyph >= 0xa0)));
    frame_free(&frame);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const MapId maps[] = {
        {.kind = MAP_ARENA}, {.kind = MAP_LEVEL, .level = 1}, {.kind = MAP_FLOOR, .depth = 9}};
    static House house;
    static Snapshot snapshot;
    if (size == 0)
        return 0;
    text_use_utf8();
    house.data_dir = paths_concat(getenv("CUB3D_SOURCE_DIR"), "");
    Run *run = house_start_run(&house, maps[data[0] / 2 % COUNT_OF(maps)], DIFFICULTY_NORMAL);
    assert(run);
    snapshot = (Snapshot){0};
    snapshot_take(&snapshot, run, RUN_PLAYER);
    const size_t length = snapshot_size(&snapshot);
    for (size_t i = 1; i + 3 <= size; i += 3)
        ((uint8_t *)&snapshot)[(size_t)(data[i] << 8 | data[i + 1]) % length] = data[i + 2];
    if (snapshot_restore(&snapshot, run))
        show(run, data[0] % 2);
    run_destroy(run);
    return 0;
}
