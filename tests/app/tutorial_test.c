/*
 * Follows docs/tutorial.md, as the page itself has it:
 *
 *   an sh block     is typed in. The game and the arcade keep running; the rest must succeed.
 *   a cub block     is saved. Its elements join those in the file, and its rows replace the rows.
 *   a text block    is how the last command's output starts.
 *   bold words      are on the screen of what is running.
 */
#include "config.h"

#include <stdio.h>
#include <stdlib.h>

#include "cub3d/base/span.h"
#include "server/host.h"

#define MAP "cellar.cub"
#define GAME "cub3d-tui "
#define ARCADE "cub3d-tui-arcade "

typedef struct {
    Buffer elements, rows;
    Buffer output; /* of the last command that ended */
    Pty *screen;   /* of the game, or of a visit to the arcade */
    bool is_watching;
    Host host;
    int saves, sights, outputs;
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
                         (PtyOptions){.size = {100, 30}});
    buffer_free(&script);
    return pty;
}

static void close_screen(Reader *reader)
{
    if (reader->screen)
        pty_destroy(reader->screen);
    reader->screen = NULL;
    reader->is_watching = false;
}

static void type_command(Reader *reader, const char *command)
{
    const bool is_watch = starts_with(command, GAME "--watch");
    if (starts_with(command, ARCADE)) {
        close_screen(reader);
        if (!has_arcade())
            return;
        reader->host = host_start(ARGS(command + strlen(ARCADE)));
        reader->screen = host_visit(&reader->host, "ada", NULL, LOBBY);
    } else if (is_watch || (starts_with(command, GAME) && !strstr(command, " --"))) {
        close_screen(reader);
        reader->screen = start_shell(command);
        reader->is_watching = is_watch;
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

static void save(Reader *reader, Span block)
{
    bool has_rows = false;
    for (Span line; span_next_line(&block, &line);) {
        const bool is_element = span_has_any(line, " ");
        if (line.length == 0)
            continue;
        if (!is_element && !has_rows)
            buffer_clear(&reader->rows);
        has_rows |= !is_element;
        buffer_printf(is_element ? &reader->elements : &reader->rows, "%.*s\n", (int)line.length,
                      line.start);
    }
    Buffer text = {0};
    buffer_printf(&text, "%s\n%s", buffer_text(&reader->elements), buffer_text(&reader->rows));
    scratch_write(MAP, buffer_text(&text));
    buffer_free(&text);
    const BatchResult check = program_run(ARGS("--check", MAP));
    ck_assert_msg(check.status == 0 && reader->is_watching, "%s", check.err);
    reader->saves++;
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
    else if (span_equals(kind, "cub"))
        save(reader, block);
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

START_TEST(the_page_leads_to_a_clean_lit_level_with_a_creature)
{
    char *page = scratch_read(source_path("docs/tutorial.md").text);
    Reader reader = {0};
    follow(&reader, page);
    ck_assert(reader.saves >= 4 && reader.sights >= 4 && reader.outputs >= 2);
    close_screen(&reader);
    ck_assert(has_arcade() == (reader.host.listener != 0));
    if (has_arcade())
        host_stop(&reader.host);

    ck_assert_str_eq(program_run(ARGS("--check", "shared")).err, "");
    Game game = fixture_load_game("shared/" MAP);
    const Scene *const scene = game.world.scene;
    ck_assert(scene->has_exit && scene->creature_count > 0 && scene->widest_lamp > 0);
    fixture_free_game(&game);
    buffer_free(&reader.elements);
    buffer_free(&reader.rows);
    buffer_free(&reader.output);
    free(page);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    if (has_arcade())
        host_need_client("ssh");
    tcase_add_test(tests, the_page_leads_to_a_clean_lit_level_with_a_creature);
}
