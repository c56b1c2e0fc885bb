/* Any bytes as a map, under each set of rules. */
#include "config.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/client/loader.h"
#include "cub3d/game/ruleset.h"
#include "cub3d/scene/load.h"
#include "fuzz/fuzz.h"

typedef struct {
    bool loaded, silent, offers_lenient;
    uint64_t fingerprint;
} Outcome;

/* Keeps the search for textures inside the folder of seeds. */
static bool could_name_other_files(Span text)
{
    char before = '\n';
    for (size_t i = 0; i < text.length; before = text.start[i++]) {
        const char byte = text.start[i];
        const bool continues_path = before == '.' || (before >= '0' && before <= '9');
        if (byte == '\\' || (byte == '.' && before == '.') || (byte == '/' && !continues_path))
            return true;
    }
    return false;
}

static void check_text(const char *text, size_t size)
{
    assert(memchr(text, '\0', size));
    for (; *text; text++)
        assert(*text >= ' ' && *text <= '~');
}

static void check_scene(const Scene *scene)
{
    assert(scene_type_at(scene, vec_tile(scene->start.position))->kind == TILE_FLOOR);
    assert(scene->reachable_tiles >= 1 && scene->reachable_tiles <= scene->width * scene->height);
    for (int side = 0; side < COMPASS_COUNT; side++)
        assert(scene->walls[side]);
    for (int i = 0; i < scene->width * scene->height; i++) {
        const unsigned char tile = scene->tiles[i];
        assert(tile < SCENE_LEGEND_SIZE);
        const TileType *const type = &scene->legend[tile];
        assert(type->kind == TILE_FLOOR || type->kind == TILE_WALL || type->texture);
        assert(type->kind != TILE_VOID || tile == SCENE_VOID);
        check_text(type->sign, sizeof type->sign);
    }
    const Caption *const caption = &scene->caption;
    check_text(caption->title, sizeof caption->title);
    check_text(caption->goal, sizeof caption->goal);
    check_text(caption->tip, sizeof caption->tip);
    check_text(caption->story, sizeof caption->story);
    assert(caption->par >= 0 && caption->par <= CAPTION_MAX_PAR);
}

/* The folder of seeds lacks them, and without them no map with a key or a creature would load. */
static TextureCache *built_in_pictures(void)
{
    static MapCache cache;
    if (cache.texture_cache.count == 0) {
        Loader loader;
        loader_init(&loader, getenv("CUB3D_SOURCE_DIR"), STRICTNESS_DEFAULT);
        loader.cache = &cache;
        const bool ok = loader_cache_floors(&loader);
        assert(ok);
        loader_free(&loader);
        /* A full cache takes no more, so one input cannot change how the next is loaded. */
        cache.texture_cache.count = TEXTURE_CACHE_SIZE;
    }
    return &cache.texture_cache;
}

static Outcome load(Span text, LoadOptions options)
{
    Diagnostics diagnostics = {0};
    options.data_dir = getenv("CUB3D_FUZZ_DATA");
    options.texture_cache = built_in_pictures();
    Scene *scene = scene_load_text(text, &options, &diagnostics);
    assert((scene == NULL) == (diagnostics.errors > 0));
    if (scene)
        check_scene(scene);

    Buffer shown = {0};
    diagnostics_format(&diagnostics, "map.cub", false, &shown);
    for (size_t i = 0; i < shown.length; i++)
        assert(shown.data[i] == '\n' || (shown.data[i] >= ' ' && shown.data[i] <= '~'));
    const Outcome outcome = {scene != NULL, diagnostics.count == diagnostics.notes,
                             strstr(buffer_text(&shown), "\n         = --lenient") != NULL,
                             scene ? game_fingerprint(scene) : 0};
    buffer_free(&shown);
    diagnostics_free(&diagnostics);
    scene_destroy(scene);
    return outcome;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Span text = {(const char *)data, size};
    if (could_name_other_files(text))
        return 0;
    const Outcome strict = load(text, (LoadOptions){.strictness = STRICTNESS_STRICT});
    const Outcome usual = load(text, (LoadOptions){.strictness = STRICTNESS_DEFAULT});
    const Outcome lenient = load(text, (LoadOptions){.strictness = STRICTNESS_LENIENT});
    for (Reading reading = READING_CURRENT + 1; reading < READING_COUNT; reading++)
        load(text, (LoadOptions){.strictness = STRICTNESS_LENIENT, .reading = reading});
    assert(!strict.loaded || (strict.silent && usual.silent));
    assert(lenient.loaded == (usual.loaded || usual.offers_lenient));
    /* A paused run is loaded leniently, whatever it began under. */
    assert(!usual.loaded || usual.fingerprint == lenient.fingerprint);
    return 0;
}
