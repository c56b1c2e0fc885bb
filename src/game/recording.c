/* A run kept as its commands, and the text that stores them. The manual describes the format. */
#include "config.h"

#include "cub3d/game/recording.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/file_magic.h"
#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"
#include "cub3d/base/text.h"

#define MAGIC "cub3d-tui recording"
#define MAX_HELD_TICKS INT64_C(100000000000) /* so that all of a file cannot overflow a sum */
#define MAX_COORDINATE (FIXED_ONE << 24)

enum {
    BUTTON_USE = 1,
    BUTTON_FIRE = 2,
};

bool recording_add(Recording *recording, Command command, int64_t ticks)
{
    recording->ticks += ticks;
    recording->active_ticks += command_is_idle(command) ? 0 : ticks;
    if (recording->count > 0) {
        HeldCommand *last = &recording->commands[recording->count - 1];
        if (command_equals(last->command, command)) {
            last->ticks += ticks;
            return true;
        }
    }
    if (recording->count == recording->capacity) {
        const size_t capacity = 2 * recording->capacity + 64;
        HeldCommand *commands = capacity > SIZE_MAX / sizeof *commands
                                    ? NULL
                                    : realloc(recording->commands, capacity * sizeof *commands);
        if (!commands)
            return false;
        recording->commands = commands;
        recording->capacity = capacity;
    }
    recording->commands[recording->count++] = (HeldCommand){command, ticks};
    return true;
}

bool recording_copy(Recording *copy, const Recording *recording)
{
    *copy = (Recording){.fingerprint = recording->fingerprint,
                        .start = recording->start,
                        .difficulty = recording->difficulty};
    buffer_append_text(&copy->map, buffer_text(&recording->map));
    bool copied = !copy->map.failed;
    for (size_t i = 0; copied && i < recording->count; i++)
        copied = recording_add(copy, recording->commands[i].command, recording->commands[i].ticks);
    return copied;
}

HeldCommand playhead_take(Playhead *playhead, int64_t most)
{
    const HeldCommand *held = &playhead->recording->commands[playhead->index];
    const int64_t ticks = min_int64(most, held->ticks - playhead->taken);
    playhead->ticks += ticks;
    playhead->taken += ticks;
    if (playhead->taken == held->ticks) {
        playhead->index++;
        playhead->taken = 0;
    }
    return (HeldCommand){held->command, ticks};
}

void recording_play(const Recording *recording, Game *game)
{
    for (size_t i = 0; i < recording->count; i++)
        game_run(game, &recording->commands[i].command, recording->commands[i].ticks);
}

void recording_clear(Recording *recording)
{
    recording->count = 0;
    recording->ticks = recording->active_ticks = 0;
}

void recording_free(Recording *recording)
{
    buffer_free(&recording->map);
    free(recording->commands);
    *recording = (Recording){0};
}

/* Stored numbers have 63 bits, so that they read back as ordinary integers. */
static int64_t stored(uint64_t hash)
{
    return (int64_t)(hash >> 1);
}

static int buttons_of(Command command)
{
    return command.use * BUTTON_USE + command.fire * BUTTON_FIRE;
}

/* Of the values and not the bytes, so that a change of line endings is no damage. */
static int64_t checksum(const Recording *recording, int64_t version)
{
    uint64_t hash = hash_add(HASH_START, (int64_t)recording->fingerprint);
    hash = hash_add(hash_add(hash, recording->start.position.x), recording->start.position.y);
    hash = hash_add(hash, recording->start.heading);
    if (version > 1)
        hash = hash_add(hash, recording->difficulty);
    for (size_t i = 0; i < recording->count; i++) {
        const Command command = recording->commands[i].command;
        hash = hash_add(hash_add(hash, recording->commands[i].ticks), command.forward);
        hash =
            hash_add(hash_add(hash_add(hash, command.strafe), command.turn), buttons_of(command));
    }
    return stored(hash);
}

void recording_format(const Recording *recording, Buffer *out)
{
    buffer_printf(out, MAGIC " %d\nrules %d %s\nmap ", RECORDING_VERSION, RULES_EDITION,
                  difficulty_def(recording->difficulty)->name);
    text_escape(out, span_of(buffer_text(&recording->map)));
    buffer_printf(out, "\nfingerprint %" PRId64 "\nstart %" PRId64 " %" PRId64 " %" PRId32 "\n",
                  (int64_t)recording->fingerprint, recording->start.position.x,
                  recording->start.position.y, recording->start.heading);
    for (size_t i = 0; i < recording->count; i++) {
        const Command command = recording->commands[i].command;
        buffer_printf(out, "%" PRId64 " %d %d %" PRId32 " %d\n", recording->commands[i].ticks,
                      command.forward, command.strafe, command.turn, buttons_of(command));
    }
    buffer_printf(out, "end %" PRId64 "\n", checksum(recording, RECORDING_VERSION));
}

/* After the first fault, which is the only one reported, every step does nothing. */
typedef struct {
    Span rest;       /* of the file */
    Span words;      /* left on the line */
    SourceLoc place; /* of the word last taken */
    Diagnostics *diagnostics;
    int64_t version;
    bool failed;
} Reader;

static void fail(Reader *reader, const char *cause, const char *detail)
{
    if (!reader->failed)
        diagnostics_add(reader->diagnostics, SEVERITY_ERROR, reader->place, "%s%s", cause, detail);
    reader->failed = true;
}

static Span take_word(Reader *reader)
{
    reader->place.part = span_next_word(&reader->words);
    return reader->place.part;
}

static bool take_line(Reader *reader)
{
    if (take_word(reader).length > 0)
        fail(reader, "the recording is damaged: there is too much on this line", "");
    Span line;
    for (int number = reader->place.line + 1; span_next_line(&reader->rest, &line); number++) {
        if (span_trim(line).length > 0) {
            reader->words = line;
            reader->place = (SourceLoc){.line = number, .text = line, .part = span_trim(line)};
            return true;
        }
    }
    return false;
}

static void expect_line(Reader *reader)
{
    if (!take_line(reader))
        fail(reader, "the recording is damaged: it is cut short", "");
}

static void expect_field(Reader *reader, const char *keyword)
{
    expect_line(reader);
    if (!span_equals(take_word(reader), keyword))
        fail(reader, "the recording is damaged: expected the line ", keyword);
}

static int64_t take_number(Reader *reader, int64_t low, int64_t high, const char *meaning)
{
    int64_t value = low;
    if (!span_to_integer(take_word(reader), low, high, &value))
        fail(reader, "the recording is damaged: expected ", meaning);
    return value;
}

static void read_rules(Reader *reader, Recording *recording)
{
    expect_field(reader, "rules");
    if (take_number(reader, 2, INT32_MAX, "an edition of the rules") > RULES_EDITION)
        fail(reader, "this recording needs the rules of a newer cub3d-tui", "");
    if (!difficulty_parse(take_word(reader), &recording->difficulty))
        fail(reader, "the recording is damaged: expected ", "a difficulty");
}

static void read_header(Reader *reader, Recording *recording)
{
    if (!take_line(reader) || !span_equals(take_word(reader), "cub3d-tui") ||
        !span_equals(take_word(reader), "recording"))
        fail(reader, "this is not a recording: it does not begin with ", "'" MAGIC "'");
    reader->version = take_number(reader, 1, INT32_MAX, "a version");
    if (reader->version > RECORDING_VERSION)
        fail(reader, "this recording needs a newer cub3d-tui", "");
    if (reader->version > 1)
        read_rules(reader, recording);

    expect_field(reader, "map");
    const Span map = span_trim(reader->words);
    buffer_append(&recording->map, map.start, map.length);
    reader->words.length = 0;

    expect_field(reader, "fingerprint");
    recording->fingerprint = (uint64_t)take_number(reader, INT64_MIN, INT64_MAX, "a number");
    expect_field(reader, "start");
    recording->start.position.x = take_number(reader, 0, MAX_COORDINATE, "a position");
    recording->start.position.y = take_number(reader, 0, MAX_COORDINATE, "a position");
    recording->start.heading = (Angle)take_number(reader, 0, ANGLE_FULL - 1, "a heading");
}

bool recording_is_newer(Span text)
{
    const int64_t version = file_magic_version(&text, "recording");
    Span words = {0};
    int64_t edition = 0;
    span_next_line(&text, &words);
    return version > RECORDING_VERSION ||
           (span_equals(span_next_word(&words), "rules") &&
            span_to_integer(span_next_word(&words), RULES_EDITION + 1, INT64_MAX, &edition));
}

static HeldCommand read_command(Reader *reader)
{
    HeldCommand held;
    held.ticks = take_number(reader, 1, MAX_HELD_TICKS, "a number of ticks");
    held.command.forward = (int)take_number(reader, -COMMAND_FULL, COMMAND_FULL, "a speed");
    held.command.strafe = (int)take_number(reader, -COMMAND_FULL, COMMAND_FULL, "a speed");
    held.command.turn = (Angle)take_number(reader, -COMMAND_MAX_TURN, COMMAND_MAX_TURN, "a turn");
    const int64_t buttons = reader->version == 1
                                ? take_number(reader, 0, BUTTON_USE, "0 or 1")
                                : take_number(reader, 0, BUTTON_USE + BUTTON_FIRE, "0 to 3");
    held.command.use = buttons & BUTTON_USE;
    held.command.fire = buttons & BUTTON_FIRE;
    return held;
}

static bool is_end(Span line)
{
    return span_equals(span_next_word(&line), "end");
}

bool recording_parse(Span text, Recording *recording, Diagnostics *diagnostics)
{
    Reader reader = {.rest = span_skip_bom(text), .diagnostics = diagnostics};
    read_header(&reader, recording);

    for (expect_line(&reader); !reader.failed && !is_end(reader.words); expect_line(&reader)) {
        const HeldCommand held = read_command(&reader);
        if (!recording_add(recording, held.command, held.ticks) || recording->map.failed)
            fail(&reader, "out of memory", "");
        if (recording->active_ticks > RECORDING_MAX_ACTIVE_TICKS)
            fail(&reader, "the recording is too long: the limit is 7 days of movement", "");
    }

    take_word(&reader);
    if (take_number(&reader, 0, INT64_MAX, "a checksum") != checksum(recording, reader.version))
        fail(&reader, "the recording is damaged: its checksum does not match", "");
    if (take_line(&reader))
        fail(&reader, "the recording is damaged: it goes on after its end", "");
    return !reader.failed;
}
