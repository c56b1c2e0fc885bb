/* The student's program: what its file tells, and the commands that run it. */
#include "config.h"

#include "app/tester/tested_program.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "app/tester/test_folder.h"
#include "app/tester/transcript.h"
#include "cub3d/base/file.h"
#include "cub3d/base/numbers.h"
#include "cub3d/base/text.h"

enum {
    MAX_PROGRAM_BYTES = 256 * 1024 * 1024
};

/* Memory that is still reachable at the end is no fault: campuses differ on it. */
static const char *const VALGRIND[] = {"valgrind", "-q", "--leak-check=full",
                                       "--show-leak-kinds=definite",
                                       ("--suppressions=" TEST_FOLDER "/" TEST_SUPPRESSIONS)};
/* These serve only the tester. The descriptor is CHILD_LOG_DESCRIPTOR. */
static const char *const VALGRIND_LOGGING[] = {"--log-fd=3", ("--error-markers=" VALGRIND_MARKER),
                                               "--vgdb=no"};

static bool mentions(const Buffer *file, const char *name)
{
    return memmem(buffer_text(file), file->length, name, strlen(name)) != NULL;
}

ExitStatus tested_program_init(TestedProgram *program, const char *path, bool uses_valgrind)
{
    const bool is_plain_path = strchr(path, '/') && path[0] != '-';
    Buffer file = {0};
    const FileStatus status = file_read(path, MAX_PROGRAM_BYTES, &file);
    const char *const obstacle = status != FILE_OK         ? file_status_text(status)
                                 : access(path, X_OK) != 0 ? strerror(errno)
                                                           : NULL;
    *program = (TestedProgram){
        .path = paths_concat(is_plain_path ? "" : "./", path),
        .uses_valgrind = uses_valgrind,
        .opens_display = mentions(&file, "XOpenDisplay") || mentions(&file, "glfwInit") ||
                         mentions(&file, "mlx_init") || mentions(&file, "DISPLAY"),
        .format = mentions(&file, "mlx_load_png") ? TEXTURES_PNG : TEXTURES_XPM,
    };
    const bool has_sanitizer = mentions(&file, "__asan_init");
    buffer_free(&file);
    if (obstacle)
        return print_error("cannot run %s: %s", path, obstacle);
    if (uses_valgrind && has_sanitizer)
        return print_error("valgrind cannot run %s, which was built with -fsanitize=address; "
                           "leave out one or the other",
                           path);
    return STATUS_SUCCESS;
}

static void build_command(const TestedProgram *program, const TestMap *map, bool is_logged,
                          TestCommand *command)
{
    *command = (TestCommand){
        .map = paths_concat(TEST_FOLDER "/", test_map_path(map, program->format).text)};
    const char **next = command->words;
    for (int i = 0; program->uses_valgrind && i < COUNT_OF(VALGRIND); i++)
        *next++ = VALGRIND[i];
    for (int i = 0; program->uses_valgrind && is_logged && i < COUNT_OF(VALGRIND_LOGGING); i++)
        *next++ = VALGRIND_LOGGING[i];
    *next++ = program->path.text;
    *next = command->map.text;
}

void tested_program_command(const TestedProgram *program, const TestMap *map, TestCommand *command)
{
    build_command(program, map, true, command);
}

/* Bash and zsh read a byte that must not be shown as $'\xNN'. */
static void append_quoted(Buffer *out, const char *word)
{
    for (Span rest = span_of(word); rest.length > 0;) {
        const Character character = text_next(&rest);
        const char first = character.bytes.start[0];
        const bool is_plain = character.bytes.length > 1 || isalnum((unsigned char)first) ||
                              byte_is_in(first, "+,-./=_");
        buffer_append_text(out, character.width < 0 ? "$'" : is_plain ? "" : "\\");
        text_escape(out, character.bytes);
        buffer_append_text(out, character.width < 0 ? "'" : "");
    }
}

void tested_program_describe(const TestedProgram *program, const TestMap *map, Buffer *out)
{
    TestCommand command;
    build_command(program, map, false, &command);
    for (const char *const *word = command.words; *word; word++) {
        append_quoted(out, *word);
        buffer_append_text(out, word[1] ? " " : "");
    }
}
