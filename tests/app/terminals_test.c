/* Any terminal gets a game, in the best way that it can show one. */
#include "config.h"

#include "app/program.h"
#include "cub3d/base/numbers.h"

#define TRUECOLOR "48;2;"
#define INDEXED "48;5;"

static const struct {
    PtyOptions terminal;
    const char *option;
    const char *sent, *not_sent;
} CASES[] = {
    {{.term = "xterm-256color"}, "--painter=curses", TRUECOLOR "0;0;5m", INDEXED},
    {{.term = "tmux-256color"}, "--painter=curses", TRUECOLOR, INDEXED},
    {{.term = "no-such-terminal"}, NULL, TRUECOLOR, INDEXED},
    {{.term = "xterm", .identity = IDENTITY_XTERM}, NULL, TRUECOLOR, "▀"},
    {{.term = "xterm", .identity = "\033[>0;276;0c"}, NULL, TRUECOLOR, INDEXED},
    {{.identity = "\033[>0;4301;1c\033P>|Zellij(4301)\033\\"}, NULL, TRUECOLOR, "\033[5n"},
    {{.term = "screen", .identity = IDENTITY_SCREEN}, NULL, "▄", "48;"},
    {{.term = "screen-256color",
      .identity = IDENTITY_SCREEN,
      .environment = ARGS("COLORTERM=truecolor")},
     NULL,
     INDEXED,
     TRUECOLOR},
    {{.identity = IDENTITY_SCREEN}, NULL, "\033P\033[5n\033\\", "?1003h"},
    {{.identity = "\033[>1;95;0c"}, NULL, INDEXED, "$p"},
    {{.term = "linux"}, NULL, "▄", "48;"},
    {{.term = "vt100"}, NULL, "##", "▄"},
    {{.environment = ARGS("NO_COLOR=1")}, NULL, "##", "48;"},
    {{.environment = ARGS("NO_COLOR=1")}, "--color=256", INDEXED, TRUECOLOR},
    {{.environment = ARGS("LANG=C")}, NULL, "▄", INDEXED},
    {{.environment = ARGS("LC_ALL=xx_YY.UTF-8", "LINES=5", "COLUMNS=9")}, NULL, "▄", INDEXED},
    {{.is_mute = true}, NULL, TRUECOLOR, "?2026h"},
    {{.answer_delay = 700 * MILLISECOND, .identity = IDENTITY_XTERM}, NULL, TRUECOLOR, INDEXED},
    {{.term = "xterm-256color"}, "--no-mouse", TRUECOLOR, "?1003h"},
    {{.term = "xterm-256color"}, "--glyphs=upper", "▀", "▄"},
    {{.term = "xterm-256color"}, "--glyphs=space", TRUECOLOR, "▄"},
    {{.term = "xterm-256color"}, "--glyphs=ascii", "##", "▄"},
};

START_TEST(is_sent_what_it_understands)
{
    write_busy_room();
    Pty *pty = program_play(ARGS("room.cub", CASES[_i].option), CASES[_i].terminal);
    const char *after_probe = strstr(buffer_text(&pty->transcript), "\033[c");
    ck_assert_msg(strstr(after_probe, CASES[_i].sent), "%s was not sent", CASES[_i].sent);
    ck_assert_msg(!strstr(after_probe, CASES[_i].not_sent), "%s was sent", CASES[_i].not_sent);
    pty_type(pty, "m");
    expect_no_text(pty, "Map");
    pty_type(pty, "\033");
    expect_clean_end(pty, 0);
}
END_TEST

static const char *const LOOKS[] = {"--color=256", "--color=16", "--glyphs=space",
                                    "--glyphs=ascii"};

START_TEST(both_painters_end_on_the_same_picture_in_every_look)
{
    write_busy_room();
    const char *painter = _i % 2 ? "--painter=stream" : "--painter=curses";
    Pty *pty =
        program_play(ARGS("room.cub", LOOKS[_i / 2], painter, "--bandwidth=1M"), (PtyOptions){0});
    pty_type(pty, "m");
    expect_picture(pty, ARGS("room.cub", LOOKS[_i / 2], "--no-minimap"));
    pty_destroy(pty);
}
END_TEST

START_TEST(one_without_utf8_gets_spaces_and_ascii)
{
    write_busy_room();
    Pty *pty = program_spawn(ARGS("room.cub"), (PtyOptions){.is_mute = true});
    ck_assert(pty_wait_output(pty, "\033[c"));
    const size_t probed = pty->transcript.length;
    pty_type(
        pty,
        "\033[1;4R\033[?1;2c"); /* as in screen with no locale, three of the five bytes showed */
    expect_text(pty, "Esc quit");
    for (size_t i = probed; i < pty->transcript.length; i++)
        if ((unsigned char)pty->transcript.data[i] > 0x7f)
            ck_abort_msg("byte %zu is not ASCII", i);
    pty_destroy(pty);
}
END_TEST

START_TEST(a_dumb_one_is_pointed_to_print_and_a_bad_map_leaves_it_untouched)
{
    fixture_write_map("room.cub", _i ? "1N1\n" : ROOM);
    Pty *pty = program_spawn(ARGS("room.cub"),
                             (PtyOptions){.term = _i ? NULL : "dumb", .size = {200, 40}});
    expect_text(pty, _i ? "room.cub:7:2: error: " : "--print");
    ck_assert_ptr_null(strstr(buffer_text(&pty->transcript), "\033[?"));
    expect_clean_end(pty, 1);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, is_sent_what_it_understands, 0, COUNT_OF(CASES));
    tcase_add_loop_test(tests, both_painters_end_on_the_same_picture_in_every_look, 0,
                        2 * COUNT_OF(LOOKS));
    tcase_add_test(tests, one_without_utf8_gets_spaces_and_ascii);
    tcase_add_loop_test(tests, a_dumb_one_is_pointed_to_print_and_a_bad_map_leaves_it_untouched, 0,
                        2);
}
