/* Inside the real tmux, itself on a libvterm screen. */
#include "config.h"

#include <stdio.h>
#include <stdlib.h>

#include "app/program.h"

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
        (PtyOptions){0});
    expect_picture(pty, ARGS("room.cub"));
    pty_type(pty, "\033[<35;40;9M\033[<35;54;9M");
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

void suite_add_tests(TCase *tests)
{
    if (system("tmux -V") != 0)
        suite_skip("tmux");
    tcase_add_loop_test(tests, plays_in_full_colour_and_is_paced_if_queries_pass, 0, 2);
}
