/* Frame rate and picture quality, from nothing but the bytes that reached the client. */
#include "config.h"

#include "bench/playback.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/render/frame.h"
#include "support/must.h"
#include "support/screen.h"

enum {
    LONGEST_LAG_TICKS = 20 * TICKS_PER_SECOND,
    CATCH_UP_TICKS = TICKS_PER_SECOND / 2, /* a view that stands still matches too early a tick */
    FINEST_STEP = 256,                     /* of a tick's 65,536 parts */
};

typedef struct {
    const Capture *capture;
    Tour tour;
    Game game;
    int ticks_played;
    Frame frame;
    Screen *screen;
    Grid before; /* the screen, before the latest bytes */
    int tick;    /* of the last frame */
    int lead;    /* how far the clock was ahead of it */
    char status[GRID_MAX_COLS];
    int frames;
    int64_t squared_error;
} Playback;

static void start_tour(Playback *playback)
{
    const Capture *capture = playback->capture;
    must(game_init(&playback->game, capture->scene, capture->scene->start, (Ruleset){0}), "a tour");
    playback->tour = (Tour){.kind = capture->tour};
    playback->ticks_played = 0;
}

/* Doors and keys change on the way, so a pose is not enough, and going back means starting over. */
static void play_until(Playback *playback, int ticks)
{
    if (ticks < playback->ticks_played) {
        game_free(&playback->game);
        start_tour(playback);
    }
    for (; playback->ticks_played < ticks; playback->ticks_played++)
        game_tick(&playback->game, (Command[]){tour_next(&playback->tour, &playback->game)});
}

/* `moment` is in ticks, as a Fixed. */
static int64_t error_at(Playback *playback, const Grid *shown, Fixed moment)
{
    moment = max_int64(moment, 0);
    play_until(playback, fixed_floor(moment) + 1);
    const View view = tour_view(&playback->game, moment % FIXED_ONE);
    const Size size = {shown->cols, shown->rows - 1};
    must(frame_compose_view(&playback->frame, size, &view), "a frame");

    /* Hints and the replay's badge are text over the picture, and always exact. */
    int64_t error = 0;
    for (size_t i = 0; i < size_area(size); i++) {
        const Cell seen = shown->cells[i];
        const Cell exact = playback->frame.canvas.grid.cells[i];
        if (seen.bg != THEME_BACK && seen.bg != THEME_ACCENT)
            error += rgb_squared_error(cell_top(seen), cell_top(exact)) +
                     rgb_squared_error(cell_bottom(seen), cell_bottom(exact));
    }
    return error;
}

static int64_t least_error(Playback *playback, const Grid *shown, Time at)
{
    const int now = (int)(at * TICKS_PER_SECOND / SECOND) + 2;
    const bool is_first = playback->frames == 0;
    const int earliest = is_first ? max_int(0, now - LONGEST_LAG_TICKS) : playback->tick - 2;
    const int latest = is_first ? now : min_int(now, now - playback->lead * 3 / 4 + CATCH_UP_TICKS);
    Fixed best = 0;
    int64_t least = INT64_MAX;
    for (int tick = earliest; tick <= latest; tick++) {
        const int64_t error = error_at(playback, shown, tick * FIXED_ONE);
        if (error < least) {
            least = error;
            best = tick * FIXED_ONE;
        }
    }
    for (Fixed step = FIXED_HALF; step >= FINEST_STEP && least > 0; step /= 2) {
        const Fixed middle = best;
        for (Fixed moment = middle - step; moment <= middle + step; moment += 2 * step) {
            const int64_t error = error_at(playback, shown, moment);
            if (error < least) {
                least = error;
                best = moment;
            }
        }
    }
    playback->tick = fixed_floor(best);
    playback->lead = now - playback->tick;
    return least;
}

static void measure_frame(Playback *playback, const Grid *shown, Time at)
{
    if (at < playback->capture->from)
        return;
    playback->squared_error += least_error(playback, shown, at);
    playback->frames++;
}

static bool status_has_changed(Playback *playback)
{
    const Grid *grid = screen_grid(playback->screen);
    bool changed = false;
    for (int x = 0; x < grid->cols; x++) {
        const char letter = (char)grid_row(grid, grid->rows - 1)[x].glyph;
        changed |= playback->status[x] != letter;
        playback->status[x] = letter;
    }
    return changed;
}

/*
 * A frame ends in a status query, which without a picture before it is only a ping. tmux may send
 * none; then the turning heading on the last row, which is drawn first, marks the start of the
 * next.
 */
static void play_back(Playback *playback)
{
    static const char query[] = "\033[5n";
    const Capture *capture = playback->capture;
    const char *bytes = capture->transcript->data;
    const char *second_half = bytes + capture->arrivals[capture->arrival_count / 2].length;
    const bool has_queries = strstr(second_half, query) != NULL;

    const char *fed = bytes;
    for (size_t i = 0; i < capture->arrival_count && capture->arrivals[i].at < capture->to; i++) {
        const char *arrived = bytes + capture->arrivals[i].length;
        for (const char *end; has_queries && (end = strstr(fed, query)) && end < arrived;) {
            const size_t length = (size_t)(end - fed) + sizeof query - 1;
            screen_feed(playback->screen, fed, length);
            fed += length;
            if (length > 2 * sizeof query)
                measure_frame(playback, screen_grid(playback->screen), capture->arrivals[i].at);
        }
        if (!has_queries) {
            memcpy(playback->before.cells, screen_grid(playback->screen)->cells,
                   size_area(capture->size) * sizeof(Cell));
            screen_feed(playback->screen, fed, (size_t)(arrived - fed));
            fed = arrived;
            if (status_has_changed(playback))
                measure_frame(playback, &playback->before, capture->arrivals[i].at);
        }
    }
}

static size_t length_at(const Capture *capture, Time at)
{
    size_t length = 0;
    for (size_t i = 0; i < capture->arrival_count && capture->arrivals[i].at < at; i++)
        length = capture->arrivals[i].length;
    return length;
}

PlaybackStats playback_measure(const Capture *capture)
{
    Playback playback = {.capture = capture, .screen = screen_create(capture->size)};
    must(frame_init(&playback.frame, (Look){COLORS_TRUE, GLYPHS_LOWER, true}), "a frame");
    must(grid_resize(&playback.before, capture->size), "a grid");
    start_tour(&playback);
    play_back(&playback);

    const double seconds = (double)(capture->to - capture->from) / SECOND;
    const size_t cells = size_area((Size){capture->size.cols, capture->size.rows - 1});
    const PlaybackStats stats = {
        .frames_per_second = playback.frames / seconds,
        .bytes_per_second =
            (double)(length_at(capture, capture->to) - length_at(capture, capture->from)) / seconds,
        .psnr = screen_psnr(playback.squared_error, cells * (size_t)playback.frames),
    };
    screen_destroy(playback.screen);
    grid_free(&playback.before);
    frame_free(&playback.frame);
    game_free(&playback.game);
    return stats;
}
