/* The real program, run without a terminal or on one. Argument lists end with a NULL. */
#include "config.h"

#include "app/program.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"

typedef struct {
    Path program;
    const char *words[24];
    int count;
} CommandLine;

static void add_words(CommandLine *line, const char *const *words)
{
    for (; *words; words++) {
        ck_assert_int_lt(line->count + 1, COUNT_OF(line->words));
        line->words[line->count++] = *words;
    }
}

static void start_line(CommandLine *line, const char *const *arguments)
{
    *line = (CommandLine){.program = build_path("cub3d-tui"), .count = 1};
    line->words[0] = line->program.text;
    add_words(line, arguments);
}

static int plain_status(int status)
{
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

static BatchResult run_line(const CommandLine *line)
{
    static char *out;
    static char *err;
    char home[PATH_MAX + 8];
    snprintf(home, sizeof home, "HOME=%s", scratch_path("").text);
    const pid_t child = fork();
    ck_assert_int_ge(child, 0);
    if (child == 0) {
        if (freopen("/dev/null", "r", stdin) && freopen("stdout", "w", stdout) &&
            freopen("stderr", "w", stderr))
            execve(line->words[0], (char *const *)line->words, (char *const[]){home, NULL});
        _exit(127);
    }
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    free(out);
    free(err);
    out = scratch_read("stdout");
    err = scratch_read("stderr");
    return (BatchResult){plain_status(status), out, err};
}

BatchResult program_run(const char *const *arguments)
{
    CommandLine line;
    start_line(&line, arguments);
    return run_line(&line);
}

Pty *program_spawn(const char *const *arguments, PtyOptions options)
{
    CommandLine line;
    start_line(&line, arguments);
    return pty_spawn(line.words, options);
}

Pty *program_play(const char *const *arguments, PtyOptions options)
{
    Pty *pty = program_spawn(arguments, options);
    expect_text(pty, " quit ");
    return pty;
}

static Rgba busy(int x, int y)
{
    return RGBA_OPAQUE | rgb_make(x * 4, y * 4, (x / 4 + y / 4) % 2 * 160);
}

void write_busy_room(void)
{
    static const char *const names[] = {"north.png", "south.png", "west.png", "east.png"};
    for (int i = 0; i < COUNT_OF(names); i++)
        fixture_write_texture(names[i], 64, busy);
    fixture_write_map("room.cub", ROOM);
}

static bool shows(Pty *pty, const void *grid)
{
    return screen_looks_like(pty->screen, grid, COLORS_TRUE, NULL);
}

void expect_picture(Pty *pty, const char *const *arguments)
{
    const Size size = grid_size(screen_grid(pty->screen));
    char size_option[32];
    snprintf(size_option, sizeof size_option, "--size=%dx%d", size.cols, size.rows);
    CommandLine line;
    start_line(&line, arguments);
    add_words(&line, ARGS("--print", size_option));
    const BatchResult printed = run_line(&line);
    ck_assert_int_eq(printed.status, 0);

    /* A terminal's driver would add the returns; the last newline would scroll. */
    Screen *reference = screen_create(size);
    for (const char *byte = printed.out; byte[0] && byte[1]; byte++)
        screen_feed(reference, *byte == '\n' ? "\r\n" : byte, *byte == '\n' ? 2 : 1);
    const Grid *expected = screen_grid(reference);
    Point at = {0};
    if (!pty_wait(pty, shows, expected) &&
        !screen_looks_like(pty->screen, expected, COLORS_TRUE, &at))
        ck_abort_msg("the screen differs at %d,%d", at.x, at.y);
    screen_destroy(reference);
}

static int count_in(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

void expect_modes_off(const Pty *pty)
{
    static const char *const modes[][2] = {
        {"\033[?1049h", "\033[?1049l"}, {"\033[?25l", "\033[?25h"},
        {"\033[?7l", "\033[?7h"},       {"\033[?1003h", "\033[?1003l"},
        {"\033[?1006h", "\033[?1006l"}, {"\033[?1004h", "\033[?1004l"},
        {"\033[?2004h", "\033[?2004l"}, {"\033[?2026h", "\033[?2026l"},
        {"\033[?1002h", "\033[?1002l"}, {"\033[48;", "\033[m"},
        {"\033[?9001h", "\033[?9001l"},
    };
    const char *output = buffer_text(&pty->transcript);
    for (int i = 0; i < COUNT_OF(modes); i++) {
        const char *last_on = NULL;
        for (const char *on = output; (on = strstr(on, modes[i][0])); on++)
            last_on = on;
        ck_assert_msg(!last_on || strstr(last_on, modes[i][1]), "%s is still on", modes[i][0] + 1);
    }
    ck_assert_int_eq(count_in(output, "\033[>15u"), count_in(output, "\033[<u"));
}

void expect_clean_end(Pty *pty, int status)
{
    ck_assert_msg(pty_wait_end(pty), "still running:\n%.1900s", pty_text(pty));
    ck_assert_msg(plain_status(pty->status) == status, "status %d:\n%.1900s",
                  plain_status(pty->status), pty_text(pty));
    expect_modes_off(pty);

    struct termios now;
    ck_assert_int_eq(tcgetattr(pty->slave, &now), 0);
    ck_assert(now.c_iflag == pty->original.c_iflag && now.c_oflag == pty->original.c_oflag &&
              now.c_lflag == pty->original.c_lflag);
    ck_assert_int_eq(fcntl(pty->slave, F_GETFL) & O_NONBLOCK, 0);

    /* The shell's first line would hold any answer that was left unread. */
    char line[256] = "";
    pty_type(pty, "end\n");
    ck_assert_int_gt(read(pty->slave, line, sizeof line - 1), 0);
    ck_assert_str_eq(line, "end\n");
    pty_destroy(pty);
}
