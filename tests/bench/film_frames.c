/*
 * Writes the frames of the README's film, which build-aux/film.sh photographs, as numbered files of
 * terminal output. They are clips of a descent that a bot wins, and no clock has a part in them.
 */
#include "config.h"

#include <stdlib.h>

#include "campaign/descent_bot.h"
#include "cub3d/base/text.h"
#include "cub3d/cli/print.h"
#include "cub3d/client/loader.h"
#include "cub3d/codec/encoder.h"
#include "cub3d/store/memory_storage.h"
#include "cub3d/ui/replay_screen.h"
#include "cub3d/ui/ui.h"
#include "support/must.h"

#define FRAME_TIME (80 * MILLISECOND)

enum {
    FIRST_CLIP_ARGUMENT = 3,
    MAX_CLIPS = 8,
    MAX_FRAMES = 1 << 16,
    FIGHT_FRAMES = 38,
    OFFER_FRAMES = 22,
    BOSS_INTEREST = 5,
    TURN_PER_POINT = 2 * ANGLE_DEGREE,
};

static const Size WINDOW = {110, 30};

typedef struct {
    int first, count; /* frames of the replay */
} Clip;

/* What the choice of clips knows of one frame. */
typedef struct {
    int depth;
    Angle heading;
    int interest; /* 1 if a creature was hit, or BOSS_INTEREST if a boss was */
} Moment;

typedef struct {
    MemoryStorage storage;
    Profile profile;
    Ui ui;
    const ReplayConnection *replay;
} Playback;

static void playback_open(Playback *playback, MapLoader *loader, const Match *run)
{
    Settings settings;
    settings_set_defaults(&settings);
    memory_storage_init(&playback->storage);
    profile_open(&playback->profile, &playback->storage.base, &settings);
    ui_init(&playback->ui, &playback->profile, loader, (UiCaps){0}, 0);
    playback->ui.has_minimap = true;
    Map *map = loader->load(loader, (MapRequest){.id = map_id_first_floor(run->map->id)});
    must(map != NULL, "the first floor");
    const ReplayScreen *screen = replay_screen_open(&playback->ui, map, &run->recording, false, 0);
    must(screen != NULL, "the replay");
    playback->replay = &screen->connection;
}

static void playback_close(Playback *playback)
{
    ui_free(&playback->ui);
    profile_close(&playback->profile);
    memory_storage_free(&playback->storage);
}

static Moment moment_of(const Match *match)
{
    Moment moment = {.depth = match->map->id.depth,
                     .heading = game_body(&match->game, SOLO_PLAYER)->pose.heading};
    for (int i = 0; i < match->log_count; i++) {
        const GameEvent *event = &match->log[i];
        if (event->kind == GAME_CREATURE_HIT)
            moment.interest = max_int(moment.interest,
                                      creature_def(event->creature)->is_boss ? BOSS_INTEREST : 1);
    }
    return moment;
}

/* Those after the replay's end keep a depth of 0. */
static void note_moments(Playback *playback, Moment moments[MAX_FRAMES])
{
    for (int i = 0; i < MAX_FRAMES && !playhead_is_at_end(&playback->replay->playhead); i++) {
        ui_update(&playback->ui, i * FRAME_TIME);
        moments[i] = moment_of(playback->replay->match);
    }
}

/*
 * A hit counts for more the nearer it is to the middle, so that the clip shows the approach too.
 * Turning counts against it, being hard to follow at this frame rate.
 */
static int fight_score(const Moment moments[FIGHT_FRAMES])
{
    int score = 0;
    for (int i = 1; i < FIGHT_FRAMES; i++) {
        score += moments[i].interest * min_int(i, FIGHT_FRAMES - i);
        score -= abs(angle_between(moments[i - 1].heading, moments[i].heading)) / TURN_PER_POINT;
    }
    return score;
}

/* "offer=N" is the arrival on floor N, and "fight=N" its busiest seconds. */
static Clip find_clip(const char *words, const Moment moments[MAX_FRAMES])
{
    Span rest = span_of(words);
    const Span kind = span_next_field(&rest, '=');
    const bool is_offer = span_equals(kind, "offer");
    int64_t depth = 0;
    must((is_offer || span_equals(kind, "fight")) &&
             span_to_integer(rest, 1, DESCENT_FLOORS, &depth),
         "a clip as in fight=2 or offer=3");
    int best = -1;
    for (int i = 0; i + FIGHT_FRAMES < MAX_FRAMES; i++) {
        if (moments[i].depth != depth || moments[i + FIGHT_FRAMES].depth != depth)
            continue;
        if (is_offer)
            return (Clip){i, OFFER_FRAMES};
        if (best < 0 || fight_score(moments + i) > fight_score(moments + best))
            best = i;
    }
    must(best >= 0, "that floor");
    return (Clip){best, FIGHT_FRAMES};
}

/* A new encoder paints every cell, so each file stands alone. */
static void write_frame(Frame *frame, const ScreenOutput *output, const char *path)
{
    Buffer bytes = {0};
    Encoder *encoder = encoder_create(WINDOW, (Dialect){.colors = COLORS_TRUE, .any_block = true});
    must(encoder && frame_compose(frame, WINDOW, &output->view, &output->hud), "a frame");
    encoder_encode(encoder, &frame->canvas.grid, (Budget){.bytes = SIZE_MAX}, &bytes);
    must(print_to_file(path, &bytes) == STATUS_SUCCESS, "a frame's file");
    encoder_destroy(encoder);
    buffer_free(&bytes);
}

static void write_clips(Playback *playback, const Clip *clips, int count, const char *folder)
{
    static ScreenOutput output;
    Frame frame;
    const LookChoice blocks = {.colors = COLORS_TRUE, .glyphs = GLYPHS_BLOCKS};
    must(frame_init(&frame, look_choose(blocks, COLORS_TRUE, true)), "a frame");
    int at = 0;
    int written = 0;
    for (const Clip *clip = clips; clip < clips + count; clip++) {
        must(at <= clip->first, "clips in the order of the run");
        for (; at < clip->first + clip->count; at++) {
            ui_update(&playback->ui, at * FRAME_TIME);
            ui_draw(&playback->ui, &output, at * FRAME_TIME);
            if (at >= clip->first)
                write_frame(&frame, &output,
                            paths_concat(folder, shortf("/%03d.frame", written++).text).text);
        }
    }
    frame_free(&frame);
}

int main(int argc, char **argv)
{
    static Moment moments[MAX_FRAMES];
    static Playback playback;
    static DescentLog log;
    const int count = argc - FIRST_CLIP_ARGUMENT;
    must(count >= 1 && count <= MAX_CLIPS, "usage: film_frames SOURCE_DIR FOLDER CLIP...");
    text_use_utf8();
    Loader loader;
    loader_init(&loader, argv[1], STRICTNESS_DEFAULT);
    Match *run = descent_bot_win(&loader.base, &log);

    playback_open(&playback, &loader.base, run);
    note_moments(&playback, moments);
    playback_close(&playback);
    Clip clips[MAX_CLIPS];
    for (int i = 0; i < count; i++)
        clips[i] = find_clip(argv[FIRST_CLIP_ARGUMENT + i], moments);

    playback_open(&playback, &loader.base, run);
    write_clips(&playback, clips, count, argv[2]);
    playback_close(&playback);
    match_destroy(run);
    loader_free(&loader);
    return EXIT_SUCCESS;
}
