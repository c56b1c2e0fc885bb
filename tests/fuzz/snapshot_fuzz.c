/*
 * libFuzzer: a true snapshot with any bytes changed, as one visitor may send to a watcher, through
 * to a frame. The first byte picks a game; each three after it are an offset and a new value.
 */
#include "config.h"

#include <assert.h>
#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/text.h"
#include "cub3d/match/match.h"
#include "cub3d/match/remote_state.h"
#include "cub3d/render/frame.h"
#include "cub3d/store/settings.h"
#include "cub3d/ui/hint.h"
#include "fuzz/fuzz.h"
#include "server/assets.h"

static void show(const ClientState *state, bool has_standings)
{
    View view;
    Hud hud;
    Frame frame;
    Settings settings;
    settings_set_defaults(&settings);
    client_state_view(state, VIEW_DEFAULT_FOV, &view);
    client_state_hud(state, &hud);
    hud.minimap.has_pane = true;
    SET_TEXT(hud.banners.hint, hint_text(state, &settings.bindings).text);
    if (has_standings && game_mode_is_multiplayer(state->snapshot.mode))
        hud.panel = client_state_standings(state);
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

/* After some shots, so that there are things in sight. */
static void encode_game(Map *map, Buffer *bytes)
{
    static ClientState state;
    Match *match = match_create_solo();
    const bool ok = map && match &&
                    match_start(match, map, match_config_solo(map, DIFFICULTY_NORMAL)) &&
                    match_play(match, (Command){.fire = true}, TICKS_PER_SECOND);
    assert(ok);
    client_state_capture(&state, match, SOLO_PLAYER, FIXED_ONE);
    remote_state_encode(&state, bytes);
    match_destroy(match);
}

static Map *copy_of(const Map *original)
{
    Map *map = map_create(original->id, scene_borrow(original->scene));
    assert(map);
    map->fingerprint = original->fingerprint;
    map->loader = original->loader;
    map->ghost_texture = original->ghost_texture;
    return map;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const MapRef maps[] = {
        {.kind = MAP_ARENA},
        {.kind = MAP_LEVEL, .level = 1},
        {.kind = MAP_FLOOR, .descent = {FLOOR_GEN_EDITION, .first_depth = 1}, .depth = 9}};
    static Assets assets;
    static Buffer originals[COUNT_OF(maps)];
    static Map *loaded[COUNT_OF(maps)]; /* a floor takes longer to generate than to draw */
    static ClientState state;
    if (size == 0)
        return 0;
    const int game = data[0] / 2 % COUNT_OF(maps);
    text_use_utf8();
    if (!assets.data_dir.text[0])
        assets_init(&assets, paths_concat(getenv("CUB3D_SOURCE_DIR"), ""));
    if (!loaded[game]) {
        encode_game(assets_open(&assets, maps[game]), &originals[game]);
        loaded[game] = assets_open(&assets, maps[game]);
        assert(loaded[game]);
    }

    Buffer bytes = {0};
    RemoteState remote = {0};
    buffer_append(&bytes, originals[game].data, originals[game].length);
    Map *map = copy_of(loaded[game]);
    const bool ok = remote_state_set_map(&remote, map) && bytes.length > 0;
    assert(ok);
    for (size_t i = 1; i + 3 <= size; i += 3)
        bytes.data[(size_t)(data[i] << 8 | data[i + 1]) % bytes.length] = (char)data[i + 2];
    if (remote_state_decode(&remote, buffer_span(&bytes), &state))
        show(&state, data[0] % 2);
    remote_state_free(&remote);
    buffer_free(&bytes);
    return 0;
}
