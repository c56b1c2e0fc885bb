/* libFuzzer: any bytes as a recording. As much as was read is stored again, named and played. */
#include "config.h"

#include <assert.h>
#include <string.h>

#include "cub3d/base/text.h"
#include "cub3d/scene/load.h"
#include "cub3d/session/run.h"
#include "fuzz/fuzz.h"
#include "cub3d/game/recording_text.h"

/* Longer ones are only slower. */
enum {
    MOST_COMMANDS = 24,
    MOST_ACTIVE_TICKS = 600,
};

static const char MAP[] = "CREATURE c chaser\n11111111\n1E$D0=01\n1000c1>1\n11111111\n";

static bool parse(Span text, Recording *recording)
{
    Diagnostics faults = {0};
    const bool is_read = recording_parse(text, recording, &faults);
    assert(faults.errors == !is_read);
    assert(!is_read || !recording_is_newer(text));
    diagnostics_free(&faults);
    return is_read;
}

static void check_round_trip(const Recording *recording)
{
    Buffer text = {0};
    Recording again = {0};
    recording_format(recording, &text);
    const bool is_read = parse((Span){text.data, text.length}, &again);
    assert(is_read && again.ticks == recording->ticks && again.count == recording->count);
    assert(again.fingerprint == recording->fingerprint &&
           pose_equals(again.start, recording->start));
    recording_free(&again);
    buffer_free(&text);
}

static void check_map(const char *words)
{
    MapId map;
    MapId again;
    if (!map_id_parse(words, &map))
        return;
    Buffer text = {0};
    map_id_format(map, &text);
    assert(map_id_parse(text.data, &again) && map_id_equals(map, again));
    map_id_title(map, &text);
    buffer_free(&text);
}

/* As a saved run, and then as its own ghost, which must come to the same place. */
static void play(const Recording *recording)
{
    static Scene *scene;
    Diagnostics faults = {0};
    if (!scene)
        scene = scene_load_text(span_of(MAP), &(LoadOptions){.strictness = STRICTNESS_LENIENT},
                                &faults);
    diagnostics_free(&faults);
    if (!game_can_start_at(scene, recording->start.position))
        return;
    Run *run = run_create((MapId){0}, scene_borrow(scene), recording->difficulty);
    assert(run && run_resume(run, recording) && run_race(run, recording));
    ghost_catch_up(run->ghost, recording->ticks);
    assert(pose_equals(game_body(&run->game, RUN_PLAYER)->pose,
                       game_body(&run->ghost->game, RUN_PLAYER)->pose));
    run_destroy(run);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Recording recording = {0};
    text_use_utf8();
    /* A fuzzer seldom finds the checksum, so a recording that was refused goes on too. */
    parse((Span){(const char *)data, size}, &recording);
    if (recording.active_ticks <= RECORDING_MAX_ACTIVE_TICKS)
        check_round_trip(&recording);
    check_map(buffer_text(&recording.map));
    if (recording.count <= MOST_COMMANDS && recording.active_ticks <= MOST_ACTIVE_TICKS)
        play(&recording);
    recording_free(&recording);
    return 0;
}
