/* Each level along its recorded run: the time to draw it, and what finer blocks gain. */
#include "config.h"

#include <math.h>
#include <stdlib.h>

#include "bench/common.h"
#include "bench/reference.h"
#include "campaign/solo_match.h"
#include "cub3d/base/file.h"
#include "cub3d/campaign/campaign.h"
#include "cub3d/game/recording.h"
#include "cub3d/game/recording_text.h"
#include "cub3d/match/client_state.h"
#include "cub3d/render/frame.h"
#include "cub3d/scene/load.h"
#include "support/must.h"

enum {
    POSES = 60,
    SCORED_EVERY = 3, /* of those */
    PASSES = 7,       /* through all the levels, since a shared host is slow for seconds on end */
    ROUNDS = 2,       /* at each pose; the first also works out the lamps' light */
    MAX_RECORDING = 1 << 20,
};

static const Size SMALL = {64, 23}; /* the view in a window of 80x24 */
static const Size LARGE = {200, 50};

typedef struct {
    double milliseconds[POSES]; /* the best so far, since other programs can only add to it */
    double squared_error;
    int passes;
} Figures;

typedef struct {
    Frame frame;
    Size size;
    Figures *figures;
} Trial;

static void time_view(Trial *trial, const View *view, int pose)
{
    double *best = &trial->figures->milliseconds[pose];
    for (int round = 0; round < ROUNDS; round++) {
        const Time start = bench_process_cpu(0);
        must(frame_compose_view(&trial->frame, trial->size, view), "a frame");
        const double taken = (double)(bench_process_cpu(0) - start) / MILLISECOND;
        *best = *best > 0 ? fmin(*best, taken) : taken;
    }
}

/* The pair is half blocks and finer ones at one size. */
static void try_view(Trial pair[2], const View *view, int pose)
{
    time_view(&pair[0], view, pose);
    time_view(&pair[1], view, pose);
    if (pose % SCORED_EVERY != 0 || pair->figures->passes > 0)
        return;
    Image reference = {0};
    must(reference_render(&reference, &pair->frame, view), "a reference picture");
    for (int i = 0; i < 2; i++)
        pair[i].figures->squared_error +=
            (double)reference_error(&reference, &pair[i].frame.canvas.grid);
    image_free(&reference);
}

static void follow(Match *match, const Recording *recording, Trial trials[4])
{
    int64_t ticks = 0;
    for (size_t i = 0; i < recording->count; i++)
        ticks += recording->commands[i].ticks;
    int pose = 0;
    for (size_t i = 0; i < recording->count; i++) {
        for (int64_t tick = 0; tick < recording->commands[i].ticks; tick++) {
            if (pose < POSES && match->game.ticks >= ticks * pose / POSES) {
                View view;
                ClientState state;
                client_state_capture(&state, match, SOLO_PLAYER, FIXED_ONE);
                client_state_view(&state, VIEW_DEFAULT_FOV, &view);
                try_view(&trials[0], &view, pose);
                try_view(&trials[2], &view, pose);
                pose++;
            }
            must(match_play(match, recording->commands[i].command, 1), "a tick");
        }
    }
}

static Match *open_level(const Bench *bench, const char *id, Recording *recording)
{
    Buffer path = {0};
    Buffer text = {0};
    Diagnostics faults = {0};
    buffer_printf(&path, "%s/maps/%s.cub", bench->data_dir.text, id);
    Scene *scene = scene_load_file(buffer_text(&path),
                                   &(LoadOptions){.data_dir = bench->data_dir.text}, &faults);
    buffer_clear(&path);
    buffer_printf(&path, "%s/maps/../tests/campaign/%s.rec", bench->data_dir.text, id);
    file_read(buffer_text(&path), MAX_RECORDING, &text);
    must(scene && recording_parse((Span){text.data, text.length}, recording, &faults), id);
    diagnostics_free(&faults);
    buffer_free(&text);
    buffer_free(&path);
    return solo_match_start(map_create((MapId){0}, scene), recording->difficulty);
}

static void measure(const Bench *bench, const char *id, Figures figures[4])
{
    Trial trials[4];
    for (int i = 0; i < 4; i++) {
        trials[i] = (Trial){.size = i < 2 ? SMALL : LARGE, .figures = &figures[i]};
        must(frame_init(&trials[i].frame,
                        (Look){COLORS_TRUE, i % 2 ? GLYPHS_BLOCKS : GLYPHS_LOWER, true}),
             "a frame");
    }
    Recording recording = {0};
    Match *match = open_level(bench, id, &recording);
    follow(match, &recording, trials);
    match_destroy(match);
    recording_free(&recording);
    for (int i = 0; i < 4; i++) {
        frame_free(&trials[i].frame);
        figures[i].passes++;
    }
}

static void print_times(const Figures *figures)
{
    double sum = 0;
    double worst = 0;
    for (int pose = 0; pose < POSES; pose++) {
        sum += figures->milliseconds[pose];
        worst = fmax(worst, figures->milliseconds[pose]);
    }
    printf(" %.2f, %.2f |", sum / (double)POSES, worst);
}

static double gain(const Figures pair[2])
{
    return 10 * log10(pair[0].squared_error / pair[1].squared_error);
}

int main(int argc, char **argv)
{
    Bench bench = bench_open(argc, argv);
    Figures(*figures)[4] = calloc((size_t)bundled_level_count(), sizeof *figures);
    must(figures, "calloc");
    for (int pass = 0; pass < PASSES; pass++)
        for (int level = 0; level < bundled_level_count(); level++)
            measure(&bench, bundled_level(level)->id, figures[level]);
    puts("| Level | Half blocks, ms: mean, worst | Finer blocks | Gain at 80x24, dB | At 200x50 |");
    puts("| --- | --- | --- | --- | --- |");
    for (int level = 0; level < bundled_level_count(); level++) {
        printf("| %s |", bundled_level(level)->title);
        print_times(&figures[level][2]);
        print_times(&figures[level][3]);
        printf(" %.1f | %.1f |\n", gain(&figures[level][0]), gain(&figures[level][2]));
    }
    free(figures);
    bench_close(&bench);
    return EXIT_SUCCESS;
}
