/* The encoder against the baseline ncurses loop and chafa, on the same frames. */
#include "config.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/baseline.h"
#include "bench/block_comparison.h"
#include "bench/chafa.h"
#include "bench/common.h"
#include "cub3d/base/numbers.h"
#include "cub3d/codec/encoder.h"
#include "cub3d/term/curses_painter.h"
#include "support/must.h"

typedef struct {
    const char *name;
    Budget budget;
} Mode;

/* With no bytes to spend, the encoder holds every frame just at the floor. */
static const Mode modes[] = {
    {"exact", {.bytes = SIZE_MAX}},
    {"35 dB or better", {.min_psnr = 35}},
    {"30 dB or better", {.min_psnr = 30}},
    {"27 dB or better", {.min_psnr = 27}},
    {"30 dB in fast mode", {.fast = {SIZE_MAX, 30}}},
    {"27 dB in fast mode", {.fast = {SIZE_MAX, 27}}},
};

typedef struct {
    const char *suffix;
    Dialect dialect;
} Decoding;

static const Decoding decodings[] = {
    {"",
     {COLORS_TRUE, .any_block = true, .can_shift = true, .can_erase = true, .shifts_fill = true,
      .can_repeat = true}},
    {", lower block only",
     {COLORS_TRUE, .can_shift = true, .can_erase = true, .shifts_fill = true, .can_repeat = true}},
    {", no REP",
     {COLORS_TRUE, .any_block = true, .can_shift = true, .can_erase = true, .shifts_fill = true}},
    {", tmux", {COLORS_TRUE, .can_erase = true}},
};

/* The first is the headline, and gets chafa and every terminal. */
static const ClipSpec CLIPS[] = {
    {TOUR_CIRCLES, {200, 50}},
    {TOUR_CORRIDORS, {200, 50}},
    {TOUR_CIRCLES, {80, 24}},
    {TOUR_CIRCLES, {400, 100}},
};

static const ClipSpec COMPARED_CLIPS[] = {
    {TOUR_CIRCLES, {80, 24}},
    {TOUR_CORRIDORS, {80, 24}},
    {TOUR_CIRCLES, {200, 50}},
    {TOUR_CORRIDORS, {200, 50}},
};

static Screen *screen_without_wrap(Size size)
{
    const char *const no_autowrap = "\033[?7l";
    Screen *screen = screen_create(size);
    screen_feed(screen, no_autowrap, strlen(no_autowrap));
    return screen;
}

static bool curses_play(const Clip *clip, Score *score)
{
    CursesPainter *painter = curses_painter_create(COLORS_TRUE);
    Screen *screen = screen_without_wrap(grid_size(&clip->frames[0]));
    Buffer bytes = {0};
    bool ok = painter != NULL;
    for (int i = 0; ok && i < TOUR_FRAMES; i++) {
        buffer_clear(&bytes);
        const Time start = bench_process_cpu(0);
        ok = curses_painter_paint(painter, &clip->frames[i], &bytes);
        score->cpu += bench_process_cpu(0) - start;
        screen_feed(screen, bytes.data, bytes.length);
        score_frame(score, bytes.length, screen, &clip->frames[i]);
    }
    buffer_free(&bytes);
    screen_destroy(screen);
    curses_painter_destroy(painter);
    return ok;
}

static bool encoder_play(const Clip *clip, Dialect dialect, Budget budget, Score *score)
{
    const Size size = grid_size(&clip->frames[0]);
    Encoder *encoder = encoder_create(size, dialect);
    if (!encoder)
        return false;
    Screen *screen = screen_without_wrap(size);

    Buffer bytes = {0};
    for (int i = 0; i < TOUR_FRAMES && !bytes.failed; i++) {
        buffer_clear(&bytes);
        const Time start = bench_process_cpu(0);
        encoder_encode(encoder, &clip->frames[i], budget, &bytes);
        score->cpu += bench_process_cpu(0) - start;
        screen_feed(screen, bytes.data, bytes.length);
        score_frame(score, bytes.length, screen, &clip->frames[i]);
    }
    const bool ok = !bytes.failed;
    buffer_free(&bytes);
    screen_destroy(screen);
    encoder_destroy(encoder);
    return ok;
}

static double milliseconds_a_frame(Time total)
{
    return (double)total / MILLISECOND / (double)TOUR_FRAMES;
}

static void print_row(const char *name, const char *suffix, Score score, Score baseline)
{
    const double psnr = screen_psnr(score.squared_error, score.picture_cells);
    char cpu[32] = "-";
    char quality[32] = "exact";
    if (score.cpu > 0)
        snprintf(cpu, sizeof cpu, "%.2f", milliseconds_a_frame(score.cpu));
    if (!isinf(psnr))
        snprintf(quality, sizeof quality, "%.1f dB", psnr);
    printf("| %s%-*s | %13zu | %16.3f | %14s | %7s |\n", name, 33 - (int)strlen(name), suffix,
           score.bytes / TOUR_FRAMES, (double)score.bytes / (double)baseline.bytes, cpu, quality);
    fflush(stdout);
}

static bool print_table(const Clip *clip, ClipSpec spec, bool is_headline)
{
    printf("\n%dx%d, %s. Scene to cells: %.2f ms a frame.\n\n", spec.size.cols, spec.size.rows,
           tour_name(spec.tour), milliseconds_a_frame(clip->cpu));
    puts("| Sent by                           | Bytes a frame | Against baseline | CPU ms a frame "
         "|    PSNR |\n"
         "| --------------------------------- | ------------: | ---------------: | -------------: "
         "| ------: |");
    Score baseline = {0};
    if (!baseline_play(clip, &baseline))
        return false;
    print_row("baseline ncurses", "", baseline, baseline);

    Score curses = {0};
    if (!curses_play(clip, &curses))
        return false;
    print_row("the curses painter", "", curses, baseline);

    Score chafa = {0};
    if (is_headline && chafa_play(clip, &chafa))
        print_row("chafa", "", chafa, baseline);
    else if (is_headline)
        fputs("codec_bench: chafa did not run, and is left out\n", stderr);

    for (int t = 0; t < (is_headline ? COUNT_OF(decodings) : 1); t++) {
        for (int m = 0; m < COUNT_OF(modes); m++) {
            Score score = {0};
            if (!encoder_play(clip, decodings[t].dialect, modes[m].budget, &score))
                return false;
            print_row(modes[m].name, decodings[t].suffix, score, baseline);
        }
    }
    return true;
}

int main(int argc, char **argv)
{
    Bench bench = bench_open(argc, argv);
    for (int i = 0; i < COUNT_OF(CLIPS); i++) {
        Clip clip;
        must(clip_render(&clip, bench.scene, CLIPS[i]) && print_table(&clip, CLIPS[i], i == 0),
             "out of memory, or tic could not compile a terminal entry");
        clip_free(&clip);
    }
    for (int i = 0; i < COUNT_OF(COMPARED_CLIPS); i++)
        must(block_comparison_print(bench.scene, COMPARED_CLIPS[i], decodings[0].dialect),
             "out of memory");
    bench_close(&bench);
    return EXIT_SUCCESS;
}
