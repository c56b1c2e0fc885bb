/* A tour's frames, rendered once so that every encoder gets the same ones. */
#include "config.h"

#include "bench/clip.h"

#include <string.h>

#include "bench/common.h"
#include "cub3d/render/frame.h"

static bool render_frame(Clip *clip, int number, Frame *frame, const Game *game, ClipSpec spec)
{
    const View view = tour_view(game, FIXED_ONE);
    const Time start = bench_process_cpu(0);
    const bool composed = frame_compose_view(frame, spec.size, &view);
    clip->cpu += bench_process_cpu(0) - start;

    Grid *copy = &clip->frames[number];
    if (!composed || !grid_resize(copy, spec.size))
        return false;
    memcpy(copy->cells, frame->canvas.grid.cells, size_area(spec.size) * sizeof(Cell));
    return true;
}

bool clip_render(Clip *clip, const Scene *scene, ClipSpec spec)
{
    *clip = (Clip){0};
    Game game;
    if (!game_init(&game, scene, scene->start, (Ruleset){0}))
        return false;
    Frame frame;
    bool ok = frame_init(&frame, (Look){COLORS_TRUE, GLYPHS_LOWER, true});
    Tour tour = {.kind = spec.tour};
    for (int number = 0, tick = 0; ok && number < TOUR_FRAMES; number++) {
        for (; tick < number * TICKS_PER_SECOND / TOUR_FRAMES_PER_SECOND; tick++)
            game_tick(&game, (Command[]){tour_next(&tour, &game)});
        ok = render_frame(clip, number, &frame, &game, spec);
    }
    frame_free(&frame);
    game_free(&game);
    return ok;
}

void clip_free(Clip *clip)
{
    for (int i = 0; i < TOUR_FRAMES; i++)
        grid_free(&clip->frames[i]);
}
