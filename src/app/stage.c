/* A loaded map with a game on it. */
#include "config.h"

#include "cub3d/app/stage.h"

#include <stdlib.h>

bool stage_restart(Stage *stage, Pose start)
{
    Game game;
    if (!game_init(&game, stage->scene, start))
        return false;
    game_free(&stage->game);
    stage->game = game;
    return true;
}

Stage *stage_load(Source source, LoadOptions options, Diagnostics *diagnostics)
{
    Scene *scene = source_load(&source, options, diagnostics);
    if (!scene)
        return NULL;
    Stage *stage = calloc(1, sizeof *stage);
    if (stage) {
        *stage = (Stage){.source = source, .scene = scene};
        source_title(&source, &stage->title);
        if (!stage->title.failed && stage_restart(stage, scene->start))
            return stage;
        stage_destroy(stage);
    } else {
        scene_destroy(scene);
    }
    diagnostics_add(diagnostics, SEVERITY_ERROR, (Place){0}, "out of memory");
    return NULL;
}

void stage_destroy(Stage *stage)
{
    if (!stage)
        return;
    game_free(&stage->game);
    scene_destroy(stage->scene);
    buffer_free(&stage->title);
    free(stage);
}
