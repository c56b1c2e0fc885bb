/* The text that stores a recording. The manual describes the format. */
#ifndef CUB3D_GAME_RECORDING_TEXT_H
#define CUB3D_GAME_RECORDING_TEXT_H

#include "cub3d/base/diagnostics.h"
#include "cub3d/base/short_string.h"
#include "cub3d/game/recording.h"

enum {
    RECORDING_MAX_BYTES = 256 << 20 /* more than RECORDING_MAX_COMMANDS take */
};

/* Appends a finished recording. */
void recording_format(const Recording *recording, Buffer *out);

/* Writes a run as it goes on. Each part ends in a checksum, so the text is whole after any part. */
typedef struct {
    size_t index;  /* of the last command written, which may since have been held for longer */
    int64_t taken; /* how many of that command's ticks are written */
    int depth;     /* the last that was written */
    uint64_t hash;
} RecordingWriter;

/* Appends the header. */
void recording_writer_start(RecordingWriter *writer, const Recording *recording, Buffer *out);

/* Appends what the recording has gained since the last call, and a checksum. */
void recording_writer_add(RecordingWriter *writer, const Recording *recording, Buffer *out);

/* The checksum that was written last. */
int64_t recording_writer_checksum(const RecordingWriter *writer);

/* The line that holds a checksum, with its line ending. */
ShortString recording_end_line(int64_t checksum);

/* Fills an empty recording, or adds one error and returns false. Free it either way. */
bool recording_parse(Span text, Recording *recording, Diagnostics *diagnostics);

/* The same, a few lines at a time. The arguments outlive the parser, which is released by free. */
typedef struct RecordingParser RecordingParser;

typedef enum {
    PARSE_UNFINISHED,
    PARSE_DONE,
    PARSE_FAILED,
} ParseProgress;

/* NULL if out of memory. */
RecordingParser *recording_parser_create(Span text, Recording *recording, Diagnostics *diagnostics);
ParseProgress recording_parser_step(RecordingParser *parser, int64_t lines);

/* Whether the text says that it needs a newer version of the program. */
bool recording_is_newer(Span text);

/* The start of the text, up to its first command. */
Span recording_header(Span text);

/* Fills an empty recording with all but its commands. Free it either way. */
bool recording_parse_header(Span text, Recording *recording);

typedef struct {
    int64_t ticks;
    int64_t checksum; /* the last one */
    int depth;        /* as in a Recording */
} RecordingOutline;

/* Much faster than parsing, and checks little. False if the text has no checksum. */
bool recording_outline(Span text, RecordingOutline *outline);

#endif
