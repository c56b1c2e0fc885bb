/* libFuzzer: any bytes as a recording. As much as was read is stored again, named and played. */
#include "config.h"

#include <assert.h>
#include <string.h>

#include "cub3d/base/text.h"
#include "cub3d/game/recording_text.h"
#include "cub3d/match/ghost.h"
#include "cub3d/match/match.h"
#include "fuzz/fuzz.h"

/* Longer ones are only slower. */
enum {
    MOST_COMMANDS = 24,
    MOST_PARTS = 4,
    MOST_ACTIVE_TICKS = 600,
};

/* Every button has a use within a few steps of the start. */
static const char MAP[] = "CREATURE c chaser\nPICKUP b boots\nPICKUP s sling\nRELIC r comet\n"
                          "BARREL x\n11111111\n1E$D0=01\n1bsrc1>1\n1000x111\n11111111\n";

static bool have_same_header(const Recording *a, const Recording *b)
{
    return a->fingerprint == b->fingerprint && pose_equals(a->start, b->start) &&
           a->difficulty == b->difficulty && a->edition == b->edition;
}

/* The quick readers, by which saves are listed, must agree with the parser on all that it takes. */
static void check_quick_readers(Span text, const Recording *parsed)
{
    Recording header = {0};
    RecordingOutline outline = {0};
    const bool has_header = recording_parse_header(recording_header(text), &header);
    const bool has_outline = recording_outline(text, &outline);
    if (parsed) {
        assert(has_header && have_same_header(&header, parsed) && header.count == 0);
        assert(strcmp(buffer_text(&header.map), buffer_text(&parsed->map)) == 0);
        assert(has_outline && outline.ticks == parsed->ticks);
    }
    recording_free(&header);
}

static bool parse(Span text, Recording *recording)
{
    Diagnostics faults = {0};
    const bool is_read = recording_parse(text, recording, &faults);
    assert(faults.errors == !is_read);
    assert(!is_read || !recording_is_newer(text));
    diagnostics_free(&faults);
    check_quick_readers(text, is_read ? recording : NULL);
    return is_read;
}

static void expect_text_holds(Span text, const Recording *recording)
{
    Recording again = {0};
    const bool is_read = parse(text, &again);
    assert(is_read && have_same_header(&again, recording));
    assert(again.ticks == recording->ticks && again.count == recording->count);
    for (size_t i = 0; i < again.count; i++)
        assert(again.commands[i].ticks == recording->commands[i].ticks &&
               command_equals(again.commands[i].command, recording->commands[i].command));
    recording_free(&again);
}

static void check_round_trip(const Recording *recording)
{
    Buffer text = {0};
    recording_format(recording, &text);
    expect_text_holds(buffer_span(&text), recording);
    buffer_free(&text);
}

/*
 * Saves the run in parts, which end both between commands and within them. A part that is cut short
 * leaves the run as it was before. `seed` picks the places.
 */
static void check_appending(const Recording *recording, uint64_t seed)
{
    Random random = {seed};
    Recording run = {0};
    Playhead playhead = {.recording = recording};
    RecordingWriter writer;
    Buffer text = {0};
    assert(recording_copy(&run, recording));
    recording_clear(&run);
    recording_writer_start(&writer, &run, &text);
    recording_writer_add(&writer, &run, &text);
    for (int part = 0; part < MOST_PARTS && !playhead_is_at_end(&playhead); part++) {
        Recording before = {0};
        RecordingOutline outline;
        const size_t length = text.length;
        assert(recording_copy(&before, &run));
        for (int i = random_below(&random, 4); i > 0 && !playhead_is_at_end(&playhead); i--) {
            const HeldCommand held = playhead_take(&playhead, 1 + random_below(&random, 100));
            assert(recording_add(&run, held.command, held.ticks));
        }
        recording_writer_add(&writer, &run, &text);
        expect_text_holds(buffer_span(&text), &run);
        assert(recording_outline(buffer_span(&text), &outline) &&
               outline.checksum == recording_writer_checksum(&writer));
        const size_t torn = (size_t)random_below(&random, (int)(text.length - length));
        expect_text_holds((Span){text.data, length + torn}, &before);
        recording_free(&before);
    }
    recording_free(&run);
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
    Map *map = map_create((MapId){0}, scene_borrow(scene));
    Match *match = match_create_solo();
    Playhead playhead = {.recording = recording};
    assert(map && match && match_start(match, map, match_config_recorded(map, recording)));
    assert(match_replay(match, &playhead, INT64_MAX, INT64_MAX) && playhead_is_at_end(&playhead));
    Ghost *ghost = ghost_create(scene, match->game.rules, recording);
    assert(ghost);
    ghost_catch_up(ghost, recording->ticks);
    assert(pose_equals(game_body(&match->game, SOLO_PLAYER)->pose,
                       game_body(&ghost->game, SOLO_PLAYER)->pose));
    ghost_destroy(ghost);
    match_destroy(match);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Recording recording = {0};
    text_use_utf8();
    /* A fuzzer seldom finds the checksum, so a recording that was refused goes on too. */
    parse((Span){(const char *)data, size}, &recording);
    if (recording.active_ticks <= RECORDING_MAX_ACTIVE_TICKS &&
        recording.edition >= RULES_FIRST_EDITION && recording.edition <= RULES_EDITION) {
        check_round_trip(&recording);
        check_appending(&recording, size);
    }
    check_map(buffer_text(&recording.map));
    if (recording.count <= MOST_COMMANDS && recording.active_ticks <= MOST_ACTIVE_TICKS)
        play(&recording);
    recording_free(&recording);
    return 0;
}
