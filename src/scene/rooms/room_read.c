/* Reads the text of a .rooms file. */
#include "config.h"

#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "scene/rooms/room_check.h"

enum {
    FORMAT_VERSION = 1
};

static const char *const KIND_NAMES[ROOM_KIND_COUNT] = {
    "start", "fight", "ambush", "treasure", "vault", "shrine", "shop", "secret", "boss", "exit"};
static const char *const ROOF_NAMES[ROOF_KIND_COUNT] = {"any", "low", "high", "sky"};
static const char *const REGION_NAMES[REGION_COUNT] = {"crypt", "grotto", "foundry", "temple"};

typedef struct {
    RoomSet *set;
    Diagnostics *diagnostics;
    RoomTemplate room;
    SourceLoc heading; /* of `room`; its line is 0 before the first */
    SourceLoc rows[ROOM_MAX_SIDE];
    bool is_faulty; /* `room` has had its error */
} Reader;

static Diagnostic *fail(Reader *reader, SourceLoc line, Span part, const char *cause)
{
    line.part = part;
    reader->is_faulty = true;
    return diagnostics_add(reader->diagnostics, SEVERITY_ERROR, line, "%s", cause);
}

/* The index of `word` among the names; after an error, 0. */
static int read_choice(Reader *reader, Span word, const char *const *names, int count)
{
    for (int i = 0; i < count; i++)
        if (span_equals(word, names[i]))
            return i;
    Buffer list = {0};
    for (int i = 0; i < count; i++)
        buffer_printf(&list, "%s%s", i > 0 ? ", " : "", names[i]);
    diagnostic_hint(fail(reader, reader->heading, word,
                         word.length > 0 ? "this word is unknown" : "a word is missing"),
                    "write one of: %s", buffer_text(&list));
    buffer_free(&list);
    return 0;
}

static int read_edition(Reader *reader, Span word)
{
    int64_t edition = 0;
    if (!span_to_integer(word, 1, ROOM_MAX_EDITION, &edition))
        fail(reader, reader->heading, word, "an edition is a number from 1 to 9999");
    return (int)edition;
}

static unsigned read_regions(Reader *reader, Span list)
{
    unsigned regions = 0;
    do
        regions |=
            1U << read_choice(reader, span_next_field(&list, ','), REGION_NAMES, REGION_COUNT);
    while (list.length > 0);
    return regions;
}

static void read_setting(Reader *reader, Span value)
{
    static const char *const names[] = {"edition", "retired", "roof", "region"};
    RoomTemplate *const room = &reader->room;
    const int setting = read_choice(reader, span_next_field(&value, '='), names, COUNT_OF(names));
    if (reader->is_faulty)
        return;
    if (setting == 0)
        room->edition = read_edition(reader, value);
    else if (setting == 1)
        room->retired = read_edition(reader, value);
    else if (setting == 2)
        room->roof = (RoofKind)read_choice(reader, value, ROOF_NAMES, ROOF_KIND_COUNT);
    else
        room->regions = read_regions(reader, value);
}

/* Where a room of that name is, or belongs. */
static int place_of(const RoomSet *set, const char *name)
{
    int place = 0;
    while (place < set->count && strcmp(set->rooms[place].name, name) < 0)
        place++;
    return place;
}

static void read_name(Reader *reader, Span word)
{
    char *const name = reader->room.name;
    if (word.length < ROOM_NAME_SIZE)
        memcpy(name, word.start, word.length);
    const int place = place_of(reader->set, name);
    if (word.length == 0 || strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-") != word.length)
        fail(reader, reader->heading, word, "a name is 1 to 31 small letters, digits and hyphens");
    else if (place < reader->set->count && strcmp(reader->set->rooms[place].name, name) == 0)
        fail(reader, reader->heading, word, "another room has this name");
}

static void start_room(Reader *reader, SourceLoc heading, Span rest)
{
    RoomTemplate *const room = &reader->room;
    *room = (RoomTemplate){.regions = (1U << REGION_COUNT) - 1};
    memset(room->letters, ' ', sizeof room->letters);
    reader->heading = heading;
    reader->is_faulty = false;
    read_name(reader, span_next_word(&rest));
    room->kind = (RoomKind)read_choice(reader, span_next_word(&rest), KIND_NAMES, ROOM_KIND_COUNT);
    for (Span word; !reader->is_faulty && (word = span_next_word(&rest)).length > 0;)
        read_setting(reader, word);
    if (reader->is_faulty)
        return;
    if (room->edition == 0)
        diagnostic_hint(fail(reader, heading, heading.text, "this room names no edition"),
                        "add edition=N, with an N above any that a saved run has used");
    else if (room->retired != 0 && room->retired <= room->edition)
        fail(reader, heading, heading.text, "a room is retired in a later edition than its own");
}

static void read_row(Reader *reader, SourceLoc line)
{
    RoomTemplate *const room = &reader->room;
    const Span trimmed = span_trim(line.text);
    const Span row = {line.text.start, (size_t)(trimmed.start - line.text.start) + trimmed.length};
    if (reader->heading.line == 0) {
        diagnostic_hint(fail(reader, line, trimmed, "this comes before any room"),
                        "start one with a line such as: ROOM cellar fight edition=2");
    } else if (span_has_any(row, "\t")) {
        fail(reader, line, row, "a row has a tab, whose width is unknown: use spaces");
    } else if (room->height == ROOM_MAX_SIDE || row.length > ROOM_MAX_SIDE) {
        fail(reader, line, row, "a room is at most 25 cells each way");
    } else {
        memcpy(room->letters[room->height], row.start, row.length);
        reader->rows[room->height++] = line;
        room->width = max_int(room->width, (int)row.length);
    }
}

static void add_room(Reader *reader)
{
    RoomSet *const set = reader->set;
    RoomTemplate *const rooms = set->count < ROOM_SET_MAX
                                    ? realloc(set->rooms, (size_t)(set->count + 1) * sizeof *rooms)
                                    : NULL;
    if (!rooms) {
        fail(reader, reader->heading, reader->heading.text,
             set->count < ROOM_SET_MAX ? "out of memory" : "there are over 4096 rooms");
        return;
    }
    set->rooms = rooms;
    const int place = place_of(set, reader->room.name);
    memmove(&rooms[place + 1], &rooms[place], (size_t)(set->count - place) * sizeof *rooms);
    rooms[place] = reader->room;
    set->count++;
}

static void finish_room(Reader *reader)
{
    RoomFault fault;
    if (reader->heading.line == 0 || reader->is_faulty)
        return;
    if (room_check(&reader->room, &fault)) {
        add_room(reader);
    } else if (fault.tile.y < 0) {
        fail(reader, reader->heading, reader->heading.text, fault.cause.text);
    } else {
        const SourceLoc row = reader->rows[fault.tile.y];
        fail(reader, row, (Span){row.text.start + fault.tile.x, 1}, fault.cause.text);
    }
}

static bool read_version(Reader *reader, SourceLoc line)
{
    Span rest = line.text;
    int64_t version = 0;
    if (!span_equals(span_next_word(&rest), "ROOMS") ||
        !span_to_integer(span_trim(rest), 1, INT32_MAX, &version))
        fail(reader, line, line.text, "a file of rooms starts with the line: ROOMS 1");
    else if (version > FORMAT_VERSION)
        fail(reader, line, span_trim(rest), "this format is that of a later version of the game");
    return !reader->is_faulty;
}

static bool is_blank_or_comment(Span line)
{
    line = span_trim(line);
    return line.length == 0 || (line.length >= 2 && memcmp(line.start, "//", 2) == 0);
}

void rooms_read(RoomSet *set, Span text, Diagnostics *diagnostics)
{
    Reader reader = {.set = set, .diagnostics = diagnostics};
    bool has_version = false;
    text = span_skip_bom(text);
    for (SourceLoc line = {.line = 1}; span_next_line(&text, &line.text); line.line++) {
        Span rest = line.text;
        if (is_blank_or_comment(line.text))
            continue;
        if (!has_version) {
            has_version = read_version(&reader, line);
            if (!has_version)
                return;
        } else if (span_equals(span_next_word(&rest), "ROOM")) {
            finish_room(&reader);
            start_room(&reader, line, rest);
        } else if (!reader.is_faulty) {
            read_row(&reader, line);
        }
    }
    finish_room(&reader);
}
