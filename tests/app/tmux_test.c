/* Inside the real tmux, itself on a libvterm screen. */
#include "config.h"

#include <stdio.h>
#include <stdlib.h>

#include "app/program.h"

#define OVER_SSH ARGS("SSH_CONNECTION=192.0.2.1 50000 192.0.2.2 22")

START_TEST(plays_in_full_colour_and_is_paced_if_queries_pass)
{
    write_busy_room();
    char config[256];
    snprintf(config, sizeof config,
             "set -g status off\nset -g default-terminal tmux-256color\nset -g escape-time 10\n"
             "set -s exit-unattached on\nset -as terminal-features ',*:RGB'\n"
             "set -gq allow-passthrough %s\n",
             _i ? "on" : "off");
    scratch_write("tmux.conf", config);
    const Path program = build_path("cub3d-tui");
    Pty *pty = pty_spawn(
        ARGS("tmux", "-u", "-f", "tmux.conf", "-S", "socket", "new", program.text, "room.cub"),
        (PtyOptions){.environment = OVER_SSH});
    if (!_i)
        expect_text(pty, "tmux set -g allow-passthrough on");
    expect_picture(pty, ARGS("room.cub"));
    pty_type(pty, "\033[<35;40;9M\033[<35;56;9M");
    expect_picture(pty, ARGS("room.cub", "--pose=3.5,3.5,315"));
    pty_resize(pty, (Size){100, 30});
    pty_type(pty, "m");
    expect_picture(pty, ARGS("room.cub", "--pose=3.5,3.5,315", "--no-minimap"));
    /* Only frames carry markers, and only once a first answer has come back. */
    ck_assert((strstr(buffer_text(&pty->transcript), "\033[6n\033[5n") != NULL) == _i);
    pty_type(pty, "\033");
    expect_text(pty, "[exited]");
    ck_assert(pty_wait_end(pty));
    pty_destroy(pty);
}
END_TEST

static Pty *play_in_plain_tmux(PtyOptions options, const char *shell_command)
{
    write_busy_room();
    scratch_write("tmux.conf", "set -s exit-unattached on\n");
    return pty_spawn(ARGS("tmux", "-f", "tmux.conf", "-S", "socket", "new", "sh", "-c",
                          shell_command, build_path("cub3d-tui").text),
                     options);
}

/* The figures give a round trip only where the game hears answers and paces itself by them. */
START_TEST(on_the_players_desk_it_needs_no_setting_to_be_paced)
{
    Pty *pty = play_in_plain_tmux(
        (PtyOptions){.environment = ARGS("LANG=C.UTF-8")},
        _i ? "unset TMUX; SSH_CONNECTION='::1 50000 ::1 22' exec $0 room.cub --stats"
           : "exec $0 room.cub --stats");
    expect_text(pty, "▄");
    pty_type(pty, "\033[<0;80;9M"); /* a button held at the edge keeps it turning */
    expect_text(pty, " ms ");
    expect_no_text(pty, "? ms");
    if (!_i)
        expect_text(pty, "terminal-features ',*:RGB'");
    pty_destroy(pty);
}
END_TEST

START_TEST(with_no_locale_it_draws_no_blocks_for_tmux_to_spoil)
{
    Pty *pty = play_in_plain_tmux((PtyOptions){0}, "exec $0 room.cub");
    expect_text(pty, "tmux -u attach");
    ck_assert_ptr_null(strstr(pty_text(pty), "__"));
    pty_destroy(pty);
}
END_TEST

static bool has_sent_every_answer(Pty *pty, const void *unused)
{
    (void)unused;
    return pty->batch_count == 0;
}

/* tmux answers the game's last query at once, long before the far terminal answers an earlier one.
 */
START_TEST(an_early_exit_leaves_no_passed_answer_for_the_shell)
{
    write_busy_room();
    scratch_write("tmux.conf", "set -s exit-unattached on\nset -gq allow-passthrough on\n");
    Pty *pty = pty_spawn(ARGS("tmux", "-u", "-f", "tmux.conf", "-S", "socket", "new", "sh", "-c",
                              "$0 room.cub; echo ended; read line; echo \"<$line>\"; read line",
                              build_path("cub3d-tui").text),
                         (PtyOptions){.environment = OVER_SSH, .answer_delay = 1500 * MILLISECOND});
    ck_assert(pty_wait_output(pty, "\033[5n"));
    pty_type(pty, "\003");
    expect_text(pty, "ended");
    ck_assert(pty_wait(pty, has_sent_every_answer, NULL));
    pty_type(pty, "typed\r");
    expect_text(pty, "typed>");
    ck_assert_ptr_nonnull(strstr(pty_text(pty), "<typed>"));
    pty_destroy(pty);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    if (system("tmux -V") != 0)
        suite_skip("tmux");
    tcase_add_loop_test(tests, plays_in_full_colour_and_is_paced_if_queries_pass, 0, 2);
    tcase_add_loop_test(tests, on_the_players_desk_it_needs_no_setting_to_be_paced, 0, 2);
    tcase_add_test(tests, an_early_exit_leaves_no_passed_answer_for_the_shell);
    tcase_add_test(tests, with_no_locale_it_draws_no_blocks_for_tmux_to_spoil);
}
