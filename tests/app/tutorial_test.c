/*
 * Follows docs/tutorial.md, as the page itself has it:
 *
 *   an sh block     is typed in. The game and the arcade keep running; the rest must succeed.
 *   a keys block    is pressed in the editor.
 *   a text block    is how the last command's output starts.
 *   bold words      are on the screen of what is running.
 */
#include "config.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/short_string.h"
#include "server/host.h"

#define MAP "cellar.cub"
#define TIMES "×"
#define GAME "cub3d-tui "
#define ARCADE "cub3d-tui-arcade "

typedef struct {
    Buffer output; /* of the last command that ended */
    Pty *screen;   /* of the game, or of a visit to the arcade */
    Host host;
    int keys, sights, outputs;
} Reader;

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool has_arcade(void)
{
    const char *const programs = getenv("CUB3D_PROGRAMS");
    return programs && strstr(programs, "arcade");
}

static Pty *start_shell(const char *command)
{
    Buffer script = {0};
    buffer_printf(&script, "PATH=\"$1:$PATH\"; exec %s", command);
    Pty *pty = pty_spawn(ARGS("/bin/sh", "-c", buffer_text(&script), "sh", build_path("").text),
                         (PtyOptions){.size = {80, 24}});
    buffer_free(&script);
    return pty;
}

static void close_screen(Reader *reader)
{
    if (reader->screen)
        pty_destroy(reader->screen);
    reader->screen = NULL;
}

static void type_command(Reader *reader, const char *command)
{
    const bool is_editor = starts_with(command, GAME "--edit");
    if (starts_with(command, ARCADE)) {
        close_screen(reader);
        if (!has_arcade())
            return;
        reader->host = host_start(ARGS(command + strlen(ARCADE)));
        reader->screen = host_visit(&reader->host, "ada", NULL, LOBBY);
    } else if (is_editor || (starts_with(command, GAME) && !strstr(command, " --"))) {
        close_screen(reader);
        reader->screen = start_shell(command);
    } else {
        Pty *pty = start_shell(command);
        ck_assert(pty_wait_end(pty));
        ck_assert_msg(pty->status == 0, "%s failed:\n%.1900s", command, pty_text(pty));
        buffer_clear(&reader->output);
        for (Span rest = span_of(pty_text(pty)), line; span_next_line(&rest, &line);)
            buffer_printf(&reader->output, "%.*s\n", (int)span_trim(line).length,
                          span_trim(line).start);
        pty_destroy(pty);
    }
}

static void type_commands(Reader *reader, Span block)
{
    for (Span line; span_next_line(&block, &line);) {
        char command[256];
        snprintf(command, sizeof command, "%.*s", (int)line.length, line.start);
        type_command(reader, command);
    }
}

/* Esc is sent in the kitty protocol's form, which no following key can be taken for a part of. */
static ShortString bytes_of(Span name)
{
    static const char *const keys[][2] = {
        {"Up", "\033[A"},   {"Down", "\033[B"}, {"Right", "\033[C"}, {"Left", "\033[D"},
        {"Space", " "},     {"Enter", "\r"},    {"Tab", "\t"},       {"Esc", "\033[27u"},
        {"Ctrl-S", "\023"}, {"Shift-P", "P"},
    };
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (span_equals(name, keys[i][0]))
            return shortf("%s", keys[i][1]);
    ck_assert_msg(name.length == 1, "no key is named %.*s", (int)name.length, name.start);
    return shortf("%c", tolower((unsigned char)name.start[0]));
}

/* Takes the first key, or the first words in quotes, off the line. */
static void press_next(Reader *reader, Span *line)
{
    if (line->start[0] == '"') {
        const int length = (int)strcspn(line->start + 1, "\"");
        pty_type(reader->screen, shortf("%.*s", length, line->start + 1).text);
        *line = span_skip(*line, (size_t)length + 2);
        reader->keys += length;
        return;
    }
    const Span word = span_next_word(line);
    const Span name = {word.start, strcspn(word.start, TIMES " \n")};
    int64_t count = 1;
    ck_assert(name.length == word.length ||
              span_to_integer(span_skip(word, name.length + strlen(TIMES)), 2, 9, &count));
    for (; count > 0; count--, reader->keys++)
        pty_type(reader->screen, bytes_of(name).text);
    if (span_equals(name, "Q")) {
        expect_clean_end(reader->screen, 0);
        reader->screen = NULL;
    }
}

static void press_keys(Reader *reader, Span block)
{
    for (Span line; span_next_line(&block, &line);)
        while ((line = span_trim(line)).length > 0)
            press_next(reader, &line);
}

static void compare_output(Reader *reader, Span block)
{
    Buffer expected = {0};
    for (Span line; span_next_line(&block, &line);)
        buffer_printf(&expected, "%.*s\n", (int)span_trim(line).length, span_trim(line).start);
    ck_assert_msg(starts_with(buffer_text(&reader->output), buffer_text(&expected)),
                  "the page has:\n%s\nthe program says:\n%.900s", buffer_text(&expected),
                  buffer_text(&reader->output));
    buffer_free(&expected);
    reader->outputs++;
}

static void look_for_bold_words(Reader *reader, const char *prose)
{
    for (const char *start; reader->screen && (start = strstr(prose, "**"));) {
        const char *const end = strstr(start + 2, "**");
        ck_assert_ptr_nonnull(end);
        char words[128];
        snprintf(words, sizeof words, "%.*s", (int)(end - start - 2), start + 2);
        expect_text(reader->screen, words);
        reader->sights++;
        prose = end + 2;
    }
}

static void follow_block(Reader *reader, Span block)
{
    Span kind;
    span_next_line(&block, &kind);
    if (span_equals(kind, "sh"))
        type_commands(reader, block);
    else if (span_equals(kind, "keys"))
        press_keys(reader, block);
    else if (span_equals(kind, "text"))
        compare_output(reader, block);
    else
        ck_abort_msg("a block of %.*s", (int)kind.length, kind.start);
}

static void follow(Reader *reader, char *page)
{
    for (bool is_block = false; page; is_block = !is_block) {
        char *const fence = strstr(page, "```");
        if (fence)
            *fence = '\0';
        if (is_block)
            follow_block(reader, span_of(page));
        else
            look_for_bold_words(reader, page);
        page = fence ? fence + strlen("```") : NULL;
    }
}

START_TEST(the_page_leads_to_a_clean_lit_level_with_stairs_and_a_creature)
{
    char *page = scratch_read(source_path("docs/tutorial.md").text);
    Reader reader = {0};
    follow(&reader, page);
    ck_assert(reader.sights >= 6 && reader.outputs >= 1);
    /* Five minutes, at a key a second. */
    ck_assert_int_le(reader.keys, 300);
    close_screen(&reader);
    ck_assert(has_arcade() == (reader.host.listener != 0));
    if (has_arcade())
        host_stop(&reader.host);

    ck_assert_str_eq(program_run(ARGS("--check", "shared")).err, "");
    Game game = fixture_load_game("shared/" MAP);
    const Scene *const scene = game.world.scene;
    ck_assert(scene->has_exit && scene->creature_count > 0 && scene->widest_lamp > 0);
    ck_assert(scene->has_relief && scene->ambient != RGB_MASK && scene->caption.par == 15);
    fixture_free_game(&game);
    buffer_free(&reader.output);
    free(page);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    if (has_arcade())
        host_need_client("ssh");
    tcase_add_test(tests, the_page_leads_to_a_clean_lit_level_with_stairs_and_a_creature);
}
