/* Any bytes as a map, under each set of rules. */
#include "config.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/scene/load.h"
#include "fuzz/fuzz.h"

typedef struct {
    bool loaded, silent, offers_lenient;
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

static void check_scene(const Scene *scene)
{
    assert(scene_type_at(scene, vec_tile(scene->start.position))->kind == TILE_FLOOR);
    assert(scene->reachable_tiles >= 1 && scene->reachable_tiles <= scene->width * scene->height);
    for (int side = 0; side < COMPASS_COUNT; side++)
        assert(scene->walls[side]);
    for (int i = 0; i < scene->width * scene->height; i++) {
        const unsigned char tile = scene->tiles[i];
        assert(tile < SCENE_LEGEND_SIZE);
        assert(tile == '0' || tile == '1' || scene->legend[tile].texture);
    }
}

static Outcome load(Span text, Rules rules)
{
    Diagnostics diagnostics = {0};
    const LoadOptions options = {.rules = rules, .data_dir = getenv("CUB3D_FUZZ_DATA")};
    Scene *scene = scene_load_text(text, &options, &diagnostics);
    assert((scene == NULL) == (diagnostics.errors > 0));
    if (scene)
        check_scene(scene);

    Buffer shown = {0};
    diagnostics_format(&diagnostics, "map.cub", false, &shown);
    for (size_t i = 0; i < shown.length; i++)
        assert(shown.data[i] == '\n' || (shown.data[i] >= ' ' && shown.data[i] <= '~'));
    const Outcome outcome = {scene != NULL, shown.length == 0,
                             strstr(buffer_text(&shown), "\n         = --lenient") != NULL};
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
    const Outcome strict = load(text, RULES_STRICT);
    const Outcome usual = load(text, RULES_DEFAULT);
    const Outcome lenient = load(text, RULES_LENIENT);
    assert(!strict.loaded || (strict.silent && usual.silent));
    assert(lenient.loaded == (usual.loaded || usual.offers_lenient));
    return 0;
}
