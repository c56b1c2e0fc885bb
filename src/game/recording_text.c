/* The text that stores a recording. The manual describes the format. */
#include "config.h"

#include "cub3d/game/recording_text.h"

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
    WHOLE_VERSION = 2,      /* has one checksum, at its end */
    APPENDABLE_VERSION = 3, /* may go on after a checksum, and has every button */
    BUTTON_USE = 1,
    BUTTON_FIRE = 2,
    BUTTON_DASH = 4,
    BUTTON_WEAPON = 8,                                     /* times the weapon's number */
    BUTTON_CHOICE = (COMMAND_WEAPONS + 1) * BUTTON_WEAPON, /* times the choice's number */
    ALL_BUTTONS = (COMMAND_CHOICES + 1) * BUTTON_CHOICE - 1,
};

/* Checksums have 63 bits, so that they read back as ordinary integers. */
static int64_t checksum_of(uint64_t hash)
{
    return (int64_t)(hash >> 1);
}

static int buttons_of(Command command)
{
    return command.use * BUTTON_USE + command.fire * BUTTON_FIRE + command.dash * BUTTON_DASH +
           command.weapon * BUTTON_WEAPON + command.choice * BUTTON_CHOICE;
}

/* The values are hashed and not the bytes, so that a change of line endings is no damage. */
static uint64_t hash_header(const Recording *recording, int64_t version)
{
    uint64_t hash = hash_add(HASH_START, (int64_t)recording->fingerprint);
    hash = hash_add(hash_add(hash, recording->start.position.x), recording->start.position.y);
    hash = hash_add(hash, recording->start.heading);
    hash = version >= WHOLE_VERSION ? hash_add(hash, recording->difficulty) : hash;
    return version >= APPENDABLE_VERSION ? hash_add(hash, recording->edition) : hash;
}

static uint64_t hash_command(uint64_t hash, HeldCommand held)
{
    const Command command = held.command;
    hash = hash_add(hash_add(hash, held.ticks), command.forward);
    return hash_add(hash_add(hash_add(hash, command.strafe), command.turn), buttons_of(command));
}

static RecordingWriter write_header(const Recording *recording, int version, Buffer *out)
{
    buffer_printf(out, MAGIC " %d\nrules %d %s\nmap ", version, recording->edition,
                  difficulty_def(recording->difficulty)->name);
    text_escape(out, span_of(buffer_text(&recording->map)));
    buffer_printf(out, "\nfingerprint %" PRId64 "\nstart %" PRId64 " %" PRId64 " %" PRId32 "\n",
                  (int64_t)recording->fingerprint, recording->start.position.x,
                  recording->start.position.y, recording->start.heading);
    return (RecordingWriter){.hash = hash_header(recording, version)};
}

void recording_writer_start(RecordingWriter *writer, const Recording *recording, Buffer *out)
{
    *writer = write_header(recording, APPENDABLE_VERSION, out);
}

int64_t recording_writer_checksum(const RecordingWriter *writer)
{
    return checksum_of(writer->hash);
}

ShortString recording_end_line(int64_t checksum)
{
    return shortf("end %" PRId64 "\n", checksum);
}

void recording_writer_add(RecordingWriter *writer, const Recording *recording, Buffer *out)
{
    for (size_t i = writer->index; i < recording->count; i++) {
        HeldCommand held = recording->commands[i];
        held.ticks -= i == writer->index ? writer->taken : 0;
        writer->index = i;
        writer->taken = recording->commands[i].ticks;
        if (held.ticks == 0)
            continue;
        buffer_printf(out, "%" PRId64 " %d %d %" PRId32 " %d\n", held.ticks, held.command.forward,
                      held.command.strafe, held.command.turn, buttons_of(held.command));
        writer->hash = hash_command(writer->hash, held);
    }
    if (recording->depth != writer->depth) {
        writer->depth = recording->depth;
        buffer_printf(out, "depth %d\n", writer->depth);
        writer->hash = hash_add(writer->hash, writer->depth);
    }
    buffer_append_text(out, recording_end_line(checksum_of(writer->hash)).text);
}

/* The lowest version that holds it, which the most releases can read. */
static int version_for(const Recording *recording)
{
    for (size_t i = 0; i < recording->count; i++)
        if (buttons_of(recording->commands[i].command) >= BUTTON_DASH)
            return APPENDABLE_VERSION;
    return recording->depth > 0 ? APPENDABLE_VERSION : WHOLE_VERSION;
}

void recording_format(const Recording *recording, Buffer *out)
{
    RecordingWriter writer = write_header(recording, version_for(recording), out);
    recording_writer_add(&writer, recording, out);
}

/* After the first fault, which is the only one reported, every step does nothing. */
typedef struct {
    Span rest;       /* of the file */
    Span words;      /* left on the line */
    SourceLoc place; /* of the word last taken */
    Diagnostics *diagnostics;
    int64_t version;
    bool failed;
} RecordingReader;

static void fail(RecordingReader *reader, const char *cause, const char *detail)
{
    if (!reader->failed)
        diagnostics_add(reader->diagnostics, SEVERITY_ERROR, reader->place, "%s%s", cause, detail);
    reader->failed = true;
}

static Span take_word(RecordingReader *reader)
{
    reader->place.part = span_next_word(&reader->words);
    return reader->place.part;
}

static bool take_line(RecordingReader *reader)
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

static void expect_line(RecordingReader *reader)
{
    if (!take_line(reader))
        fail(reader, "the recording is damaged: it is cut short", "");
}

static void expect_field(RecordingReader *reader, const char *keyword)
{
    expect_line(reader);
    if (!span_equals(take_word(reader), keyword))
        fail(reader, "the recording is damaged: expected the line ", keyword);
}

static int64_t take_number(RecordingReader *reader, int64_t low, int64_t high, const char *meaning)
{
    int64_t value = low;
    if (!span_to_integer(take_word(reader), low, high, &value))
        fail(reader, "the recording is damaged: expected ", meaning);
    return value;
}

static void read_rules(RecordingReader *reader, Recording *recording)
{
    expect_field(reader, "rules");
    recording->edition =
        (int)take_number(reader, RULES_FIRST_EDITION, INT32_MAX, "an edition of the rules");
    if (recording->edition > RULES_EDITION)
        fail(reader, "this recording needs the rules of a newer cub3d-tui", "");
    if (!difficulty_parse(take_word(reader), &recording->difficulty))
        fail(reader, "the recording is damaged: expected ", "a difficulty");
}

static void read_header(RecordingReader *reader, Recording *recording)
{
    if (!take_line(reader) || !span_equals(take_word(reader), "cub3d-tui") ||
        !span_equals(take_word(reader), "recording"))
        fail(reader, "this is not a recording: it does not begin with ", "'" MAGIC "'");
    reader->version = take_number(reader, 1, INT32_MAX, "a version");
    if (reader->version > APPENDABLE_VERSION)
        fail(reader, "this recording needs a newer cub3d-tui", "");
    recording->edition = RULES_FIRST_EDITION;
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
    return version > APPENDABLE_VERSION ||
           (span_equals(span_next_word(&words), "rules") &&
            span_to_integer(span_next_word(&words), RULES_EDITION + 1, INT64_MAX, &edition));
}

static int take_buttons(RecordingReader *reader)
{
    if (reader->version < WHOLE_VERSION)
        return (int)take_number(reader, 0, BUTTON_USE, "0 or 1");
    if (reader->version == WHOLE_VERSION)
        return (int)take_number(reader, 0, BUTTON_USE + BUTTON_FIRE, "0 to 3");
    return (int)take_number(reader, 0, ALL_BUTTONS, "0 to 159");
}

static HeldCommand read_command(RecordingReader *reader)
{
    HeldCommand held;
    held.ticks = take_number(reader, 1, MAX_HELD_TICKS, "a number of ticks");
    held.command.forward = (int)take_number(reader, -COMMAND_FULL, COMMAND_FULL, "a speed");
    held.command.strafe = (int)take_number(reader, -COMMAND_FULL, COMMAND_FULL, "a speed");
    held.command.turn = (Angle)take_number(reader, -COMMAND_MAX_TURN, COMMAND_MAX_TURN, "a turn");
    const int buttons = take_buttons(reader);
    held.command.use = buttons & BUTTON_USE;
    held.command.fire = buttons & BUTTON_FIRE;
    held.command.dash = buttons & BUTTON_DASH;
    held.command.weapon = buttons % BUTTON_CHOICE / BUTTON_WEAPON;
    held.command.choice = buttons / BUTTON_CHOICE;
    return held;
}

static bool is_end(Span line)
{
    return span_equals(span_next_word(&line), "end");
}

/* Drops what follows the last whole checksum line: the start of a part that a crash cut short. */
static Span without_torn_part(Span text)
{
    size_t line_end = 0; /* just past the line ending of the line being scanned, once one is seen */
    for (size_t at = text.length; at > 0; at--) {
        if (text.start[at - 1] != '\n')
            continue;
        if (line_end > 0 && is_end((Span){text.start + at, line_end - at}))
            return (Span){text.start, line_end};
        line_end = at;
    }
    /* A run that has just begun has a checksum on its first line. */
    const Span first_line = {text.start, line_end};
    return is_end(first_line) ? first_line : text;
}

/* The line only saves a menu from replaying a descent to learn how deep it is. */
static bool read_depth(RecordingReader *reader, Recording *recording, uint64_t *hash)
{
    Span words = reader->words;
    if (reader->version < APPENDABLE_VERSION || !span_equals(span_next_word(&words), "depth"))
        return false;
    take_word(reader);
    recording->depth = (int)take_number(reader, 1, INT32_MAX, "a depth");
    *hash = hash_add(*hash, recording->depth);
    return true;
}

struct RecordingParser {
    RecordingReader reader;
    Recording *recording;
    uint64_t hash;
    bool is_at_end;
};

static RecordingParser start_parser(Span text, Recording *recording, Diagnostics *diagnostics)
{
    RecordingReader reader = {.rest = span_skip_bom(text), .diagnostics = diagnostics};
    read_header(&reader, recording);
    if (reader.version == APPENDABLE_VERSION)
        reader.rest = without_torn_part(reader.rest);
    expect_line(&reader);
    return (RecordingParser){reader, recording, hash_header(recording, reader.version), false};
}

static void parse_checksum(RecordingParser *parser)
{
    RecordingReader *reader = &parser->reader;
    take_word(reader);
    if (take_number(reader, 0, INT64_MAX, "a checksum") != checksum_of(parser->hash))
        fail(reader, "the recording is damaged: its checksum does not match", "");
    parser->is_at_end = !take_line(reader);
    if (!parser->is_at_end && reader->version != APPENDABLE_VERSION)
        fail(reader, "the recording is damaged: it goes on after its end", "");
}

static void parse_command(RecordingParser *parser)
{
    RecordingReader *reader = &parser->reader;
    Recording *recording = parser->recording;
    if (!read_depth(reader, recording, &parser->hash)) {
        const HeldCommand held = read_command(reader);
        parser->hash = hash_command(parser->hash, held);
        if (!recording_add(recording, held.command, held.ticks) || recording->map.failed)
            fail(reader, "out of memory", "");
        if (recording->active_ticks > RECORDING_MAX_ACTIVE_TICKS)
            fail(reader, "the recording is too long: the limit is 7 days of movement", "");
    }
    expect_line(reader);
}

RecordingParser *recording_parser_create(Span text, Recording *recording, Diagnostics *diagnostics)
{
    RecordingParser *parser = malloc(sizeof *parser);
    if (parser)
        *parser = start_parser(text, recording, diagnostics);
    return parser;
}

ParseProgress recording_parser_step(RecordingParser *parser, int64_t lines)
{
    for (; lines > 0 && !parser->reader.failed && !parser->is_at_end; lines--) {
        if (is_end(parser->reader.words))
            parse_checksum(parser);
        else
            parse_command(parser);
    }
    return parser->reader.failed ? PARSE_FAILED : parser->is_at_end ? PARSE_DONE : PARSE_UNFINISHED;
}

bool recording_parse(Span text, Recording *recording, Diagnostics *diagnostics)
{
    RecordingParser parser = start_parser(text, recording, diagnostics);
    return recording_parser_step(&parser, INT64_MAX) == PARSE_DONE;
}

Span recording_header(Span text)
{
    Span rest = text;
    for (Span line; span_next_line(&rest, &line) && !span_equals(span_next_word(&line), "start");)
        continue;
    return (Span){text.start, text.length - rest.length};
}

bool recording_parse_header(Span text, Recording *recording)
{
    Diagnostics faults = {0};
    RecordingReader reader = {.rest = span_skip_bom(text), .diagnostics = &faults};
    read_header(&reader, recording);
    diagnostics_free(&faults);
    return !reader.failed && !recording->map.failed;
}

bool recording_outline(Span text, RecordingOutline *outline)
{
    bool has_checksum = false;
    int64_t total = 0;
    int64_t depth = 0;
    text = without_torn_part(text);
    for (Span line; span_next_line(&text, &line);) {
        const Span word = span_next_word(&line);
        int64_t ticks = 0;
        if (span_to_integer(word, 1, MAX_HELD_TICKS, &ticks)) {
            total = min_int64(total + ticks, INT64_MAX / 2);
        } else if (span_equals(word, "depth")) {
            span_to_integer(span_trim(line), 1, INT32_MAX, &depth);
        } else if (span_equals(word, "end")) {
            has_checksum = span_to_integer(span_trim(line), 0, INT64_MAX, &outline->checksum);
            outline->ticks = total;
            outline->depth = (int)depth;
        }
    }
    return has_checksum;
}
