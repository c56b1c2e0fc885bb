/* A replay as an asciicast v2, which asciinema plays. */
#include "config.h"

#include "app/cast.h"

#include <inttypes.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/text.h"
#include "cub3d/codec/encoder.h"
#include "cub3d/game/ticks.h"
#include "cub3d/store/memory_storage.h"
#include "cub3d/ui/replay_screen.h"
#include "cub3d/ui/ui.h"

enum {
    USUAL_FPS = 30,
    USUAL_RATE = 125000, /* in bytes a second */
    MAX_MINUTES = 60,
    MAX_BYTES = 1 << 30,
};

static const double QUALITY_FLOOR = 30; /* in decibels */

#define LAST_LOOK (2 * SECOND) /* at the end */

typedef struct {
    Ui ui;
    const ReplayScreen *replay;
    Frame frame;
    Encoder *encoder;
    Size size;
    Time interval;
    size_t frame_bytes;
    View view; /* of the last frame */
    Buffer bytes, out;
} Cast;

/* The text is UTF-8. */
static void append_json_string(Buffer *out, Span text)
{
    buffer_append_text(out, "\"");
    for (const char *byte = text.start; byte < text.start + text.length; byte++) {
        if ((unsigned char)*byte < ' ' || *byte == '"' || *byte == '\\')
            buffer_printf(out, "\\u%04x", (unsigned)*byte);
        else
            buffer_append(out, byte, 1);
    }
    buffer_append_text(out, "\"");
}

static void append_header(Cast *cast, const Map *map)
{
    Buffer title = {0};
    buffer_append_text(&title, PACKAGE ": ");
    text_escape(&title, span_of(buffer_text(&map->title)));
    buffer_printf(&cast->out,
                  "{\"version\": 2, \"width\": %d, \"height\": %d, \"title\": ", cast->size.cols,
                  cast->size.rows);
    append_json_string(&cast->out, span_of(buffer_text(&title)));
    buffer_append_text(&cast->out, ", \"env\": {\"TERM\": \"xterm-256color\"}}\n");
    cast->out.failed |= title.failed;
    buffer_free(&title);
}

/* Empties `bytes` into an event. */
static void append_event(Cast *cast, Time at)
{
    if (cast->bytes.length > 0) {
        buffer_printf(&cast->out, "[%" PRId64 ".%06" PRId64 ", \"o\", ", at / SECOND, at % SECOND);
        append_json_string(&cast->out, (Span){cast->bytes.data, cast->bytes.length});
        buffer_append_text(&cast->out, "]\n");
    }
    cast->out.failed |= cast->bytes.failed;
    buffer_clear(&cast->bytes);
}

static void append_frame(Cast *cast, Time now, size_t bytes)
{
    ScreenOutput output;
    const View *view = &output.view;
    ui_update(&cast->ui, now);
    if (ui_is_running(&cast->ui))
        ui_draw(&cast->ui, &output, now);
    if (!ui_is_running(&cast->ui) || !frame_compose(&cast->frame, cast->size, view, &output.hud)) {
        cast->out.failed = true;
        return;
    }
    const Grid *grid = &cast->frame.canvas.grid;
    const Budget budget = {.bytes = bytes,
                           .min_psnr = encoder_floor(grid, QUALITY_FLOOR),
                           .at_rest = now > 0 && view_equals(view, &cast->view)};
    cast->view = *view;
    encoder_encode(cast->encoder, grid, budget, &cast->bytes);
    append_event(cast, now);
}

static void append_run(Cast *cast, Time end)
{
    buffer_append_text(&cast->bytes, "\033[?25l\033[?7l\033[2J");
    append_frame(cast, 0, SIZE_MAX);
    for (Time now = cast->interval; now < end && !cast->out.failed && cast->out.length <= MAX_BYTES;
         now += cast->interval)
        append_frame(cast, now, cast->frame_bytes);
    append_frame(cast, end, SIZE_MAX);
    buffer_printf(&cast->bytes, "\033[m\033[?7h\033[?25h\033[%d;1H", cast->size.rows);
    append_event(cast, end + LAST_LOOK);
}

static ExitStatus write_replay(Cast *cast, const Options *options, int64_t ticks)
{
    if (ticks > (int64_t)MAX_MINUTES * 60 * TICKS_PER_SECOND)
        return print_error("%s lasts %s, and a cast may last %d minutes", options->replay,
                           ticks_as_clock(ticks).text, MAX_MINUTES);
    if (!frame_fits(cast->size))
        return print_error("a cast needs a size of at least %dx%d", FRAME_MIN_COLS, FRAME_MIN_ROWS);
    /* It may be played on any terminal, so it keeps to what they all do alike. */
    const Look look = look_choose(options->look, COLORS_TRUE, true);
    cast->encoder = encoder_create(cast->size, (Dialect){.colors = look.colors,
                                                         .any_block = look.glyphs == GLYPHS_BLOCKS,
                                                         .can_shift = true});
    if (!cast->encoder || !frame_init(&cast->frame, look))
        return print_out_of_memory();
    append_header(cast, cast->replay->connection.match->map);
    append_run(cast, tick_clock_time_after(&cast->replay->connection.clock, ticks));
    if (cast->ui.fatal_error.text[0])
        return print_error("%s", cast->ui.fatal_error.text);
    if (cast->out.length > MAX_BYTES)
        return print_error("the cast would pass the limit of 1 GiB; lower --size or --fps");
    return print_to_file(options->cast, &cast->out);
}

ExitStatus cast_write(const Options *options, Startup *startup)
{
    const int fps = options_has(options, OPTION_FPS) ? options->display.fps : USUAL_FPS;
    const double rate =
        options->display.rate_limit > 0 ? options->display.rate_limit : (double)USUAL_RATE;
    Cast cast = {.size = options_has(options, OPTION_SIZE) ? options->size : (Size){80, 24},
                 .interval = SECOND / fps,
                 .frame_bytes = (size_t)min_double(rate / fps, (double)MAX_BYTES)};
    MemoryStorage storage;
    Profile profile;
    memory_storage_init(&storage);
    profile_open(&profile, &storage.base, &options->settings);
    ui_init(&cast.ui, &profile, &startup->loader.base, (UiCaps){0}, 0);
    cast.ui.has_minimap = options->minimap;
    cast.replay =
        replay_screen_open(&cast.ui, startup_take_map(startup), &startup->replay, false, 0);
    const ExitStatus status = cast.replay
                                  ? write_replay(&cast, options, replay_length(&startup->replay))
                                  : print_out_of_memory();
    ui_free(&cast.ui);
    profile_close(&profile);
    memory_storage_free(&storage);
    encoder_destroy(cast.encoder);
    frame_free(&cast.frame);
    buffer_free(&cast.bytes);
    buffer_free(&cast.out);
    return status;
}
