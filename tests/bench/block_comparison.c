/* Finer blocks against half blocks at equal bytes, compared with a render of 8x16 pixels a cell. */
#include "config.h"

#include "bench/block_comparison.h"

#include <math.h>
#include <stdio.h>

#include "bench/reference.h"
#include "cub3d/base/numbers.h"

#define FLOOR 27.05 /* the game's */

/* Bytes a frame. With none, the encoder keeps to the floor. */
static const size_t budgets[] = {400, 800, 1600, 3200, 6400, 12800, SIZE_MAX, 0};

enum {
    HALVES,
    BLOCKS,
    KINDS,
    BUDGETS = COUNT_OF(budgets),
};

typedef struct {
    Encoder *encoder;
    size_t bytes;
    int64_t error;
} Entrant;

/* The references of a whole tour would take gigabytes, so all entrants take each frame in turn. */
typedef struct {
    Image reference;
    Frame frames[KINDS];
    Entrant entrants[BUDGETS][KINDS];
    Buffer bytes;
} Trial;

static void send_frame(Trial *trial, Entrant *entrant, const Grid *wanted, size_t bytes)
{
    const Budget budget = {.bytes = bytes, .min_psnr = bytes ? 0 : encoder_floor(wanted, FLOOR)};
    buffer_clear(&trial->bytes);
    encoder_encode(entrant->encoder, wanted, budget, &trial->bytes);
    entrant->bytes += trial->bytes.length;
    entrant->error += reference_error(&trial->reference, encoder_shown(entrant->encoder));
}

static bool play_frame(Trial *trial, const Game *game, Size size)
{
    const View view = tour_view(game, FIXED_ONE);
    if (!frame_compose_view(&trial->frames[HALVES], size, &view) ||
        !frame_compose_view(&trial->frames[BLOCKS], size, &view) ||
        !reference_render(&trial->reference, &trial->frames[HALVES], &view))
        return false;
    for (int i = 0; i < BUDGETS; i++) {
        for (int kind = 0; kind < KINDS; kind++) {
            send_frame(trial, &trial->entrants[i][kind], &trial->frames[kind].canvas.grid,
                       budgets[i]);
            if (trial->bytes.failed)
                return false;
        }
    }
    return true;
}

static bool play(Trial *trial, const Scene *scene, ClipSpec spec)
{
    Game game;
    if (!game_init(&game, scene, scene->start, (Ruleset){0}))
        return false;
    Tour tour = {.kind = spec.tour};
    bool ok = true;
    for (int number = 0, tick = 0; ok && number < TOUR_FRAMES; number++) {
        for (; tick < number * TICKS_PER_SECOND / TOUR_FRAMES_PER_SECOND; tick++)
            game_tick(&game, (Command[]){tour_next(&tour, &game)});
        ok = play_frame(trial, &game, spec.size);
    }
    game_free(&game);
    return ok;
}

static double psnr_of(const Entrant *entrant, Size size)
{
    const double samples =
        (double)(size_area(size) * 3 * REFERENCE_COLS * REFERENCE_ROWS * TOUR_FRAMES);
    return 10 * log10(255.0 * 255 * samples / (double)entrant->error);
}

static void print_rows(const Trial *trial, ClipSpec spec)
{
    printf("\n%dx%d, %s, against 8x16 pixels a cell.\n\n", spec.size.cols, spec.size.rows,
           tour_name(spec.tour));
    puts("| Budget    | Half blocks, bytes |    dB | Blocks, bytes |    dB |  Gain |\n"
         "| --------- | -----------------: | ----: | ------------: | ----: | ----: |");
    for (int i = 0; i < BUDGETS; i++) {
        char number[32];
        snprintf(number, sizeof number, "%zu", budgets[i]);
        const char *name = budgets[i] == 0          ? "the floor"
                           : budgets[i] == SIZE_MAX ? "exact"
                                                    : number;
        const Entrant *row = trial->entrants[i];
        const double halves = psnr_of(&row[HALVES], spec.size);
        const double blocks = psnr_of(&row[BLOCKS], spec.size);
        printf("| %-9s | %18zu | %5.2f | %13zu | %5.2f | %+5.2f |\n", name,
               row[HALVES].bytes / TOUR_FRAMES, halves, row[BLOCKS].bytes / TOUR_FRAMES, blocks,
               blocks - halves);
    }
}

bool block_comparison_print(const Scene *scene, ClipSpec spec, Dialect dialect)
{
    Trial trial = {0};
    bool ok = frame_init(&trial.frames[HALVES], (Look){COLORS_TRUE, GLYPHS_LOWER, true}) &&
              frame_init(&trial.frames[BLOCKS], (Look){COLORS_TRUE, GLYPHS_BLOCKS, true});
    for (int i = 0; i < BUDGETS * KINDS; i++) {
        Entrant *entrant = &trial.entrants[i / KINDS][i % KINDS];
        entrant->encoder = encoder_create(spec.size, dialect);
        ok = ok && entrant->encoder;
    }
    ok = ok && play(&trial, scene, spec);
    if (ok)
        print_rows(&trial, spec);

    for (int i = 0; i < BUDGETS * KINDS; i++)
        encoder_destroy(trial.entrants[i / KINDS][i % KINDS].encoder);
    for (int kind = 0; kind < KINDS; kind++)
        frame_free(&trial.frames[kind]);
    image_free(&trial.reference);
    buffer_free(&trial.bytes);
    return ok;
}
