/* Through a real sshd. */
#include "config.h"

#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/program.h"
#include "support/relay.h"
#include "support/sshd.h"

START_TEST(a_slow_link_carries_a_key_and_then_the_exact_picture)
{
    write_busy_room();
    const Sshd sshd = sshd_start("");
    const Relay relay = relay_start(sshd.port, (LinkShape){1e6, 50 * MILLISECOND});
    const Path program = build_path("cub3d-tui");
    const Path map = scratch_path("room.cub");
    Pty *pty = sshd_connect(&sshd, relay.port, ARGS("-t", program.text, map.text), (PtyOptions){0});
    expect_text(pty, "Esc quit");
    pty_type(pty, "m");
    expect_picture(pty, ARGS("room.cub", "--no-minimap"));
    pty_type(pty, "\033");
    expect_clean_end(pty, 0);
    relay_stop(relay);
    sshd_stop(&sshd);
}
END_TEST

static void append_replacing(Buffer *out, const char **text, const char *old, const char *new)
{
    const char *found = strstr(*text, old);
    ck_assert_msg(found, "no %s in the hosting page", old);
    buffer_append(out, *text, (size_t)(found - *text));
    buffer_append_text(out, new);
    *text = found + strlen(old);
}

static Sshd start_arcade(void)
{
    char *page = scratch_read(source_path("docs/hosting.md").text);
    const char *rest = strstr(page, "Match User");
    ck_assert_ptr_nonnull(rest);
    Buffer block = {0};
    buffer_append_text(&block, "Subsystem sftp internal-sftp\n");
    append_replacing(&block, &rest, "play", getpwuid(getuid())->pw_name);
    append_replacing(&block, &rest, "/usr/local/bin/cub3d-tui", build_path("cub3d-tui").text);
    append_replacing(&block, &rest, "```", "");
    const Sshd sshd = sshd_start(buffer_text(&block));
    buffer_free(&block);
    free(page);
    return sshd;
}

START_TEST(the_documented_arcade_gives_the_game_and_nothing_else)
{
    const Sshd sshd = start_arcade();
    Pty *pty = sshd_connect(&sshd, sshd.port, ARGS("-t", "touch intruded"),
                            (PtyOptions){.size = {300, 90}});
    expect_text(pty, "Settings...");
    pty_type(pty, "\032\034\r");
    expect_text(pty, " north ");
    const Grid *grid = screen_grid(pty->screen);
    ck_assert_int_eq(grid_row(grid, 59)[1].glyph, 'P'); /* the title, on the last row used */
    ck_assert_uint_eq(grid_row(grid, 10)[200].bg, grid_row(grid, 80)[10].bg);
    pty_type(pty, "\033");
    expect_clean_end(pty, 0);
    ck_assert_int_ne(access("intruded", F_OK), 0);
    sshd_stop(&sshd);
}
END_TEST

START_TEST(the_documented_arcade_refuses_pipes_and_forwarding)
{
    const Sshd sshd = start_arcade();
    char own_port[32];
    snprintf(own_port, sizeof own_port, "127.0.0.1:%d", sshd.port);
    const char *const *const attempts[] = {ARGS("-T"), ARGS("-W", own_port)};
    Pty *pty = sshd_connect(&sshd, sshd.port, attempts[_i], (PtyOptions){.size = {200, 24}});
    static const char *const refusals[] = {"ssh -t", "forwarding failed"};
    expect_text(pty, refusals[_i]);
    ck_assert(pty_wait_end(pty) && pty->status != 0);
    pty_destroy(pty);
    sshd_stop(&sshd);
}
END_TEST

/* A real sftp server would wait for a request. sshd discards the game's message here. */
START_TEST(the_documented_arcade_refuses_sftp)
{
    const Sshd sshd = start_arcade();
    Pty *pty = sshd_connect(&sshd, sshd.port, ARGS("-s", "sftp"), (PtyOptions){0});
    ck_assert(pty_wait_end(pty) && WIFEXITED(pty->status));
    ck_assert_int_eq(WEXITSTATUS(pty->status), 1); /* ssh's own failures give 255 */
    pty_destroy(pty);
    sshd_stop(&sshd);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    if (!sshd_is_installed())
        suite_skip("sshd");
    tcase_add_test(tests, a_slow_link_carries_a_key_and_then_the_exact_picture);
    tcase_add_test(tests, the_documented_arcade_gives_the_game_and_nothing_else);
    tcase_add_loop_test(tests, the_documented_arcade_refuses_pipes_and_forwarding, 0, 2);
    tcase_add_test(tests, the_documented_arcade_refuses_sftp);
}
