/* What each real terminal is judged able to do. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "cub3d/term/capabilities.h"
#include "support/suite.h"
#include "term/backlog.h"

enum {
    SILENT = NOT_ANSWERED,
    /* What the probe finds */
    IS_MODERN = 1 << 0,
    COLORTERM = 1 << 1,
    IN_TMUX = 1 << 2,
    NO_UTF8 = 1 << 3,
    SAYS_ZELLIJ = 1 << 4,
    /* What is detected */
    ANY_BLOCK = 1 << 0,
    SHIFT = 1 << 1,
    ERASE = 1 << 2,
    UNICODE = 1 << 3,
    MOUSE = 1 << 4,
    MODE_QUERIES = 1 << 5,
    SHIFTS_FILL = 1 << 6,
    REPEAT = 1 << 7,
    ALL = (1 << 8) - 1,
    UNKNOWN = ALL & ~ERASE & ~SHIFTS_FILL & ~REPEAT,
    IN_PANE = UNICODE | MOUSE | MODE_QUERIES,
};

static const struct {
    const char *terminal, *term;
    int entry_colors; /* 0 if terminfo has no entry */
    int kind, version, signs;
    ColorMode colors;
    Multiplexer multiplexer;
    int abilities;
} CASES[] = {
    {"xterm", "xterm", 8, 41, 379, IS_MODERN, COLORS_TRUE, 0, ALL & ~ANY_BLOCK},
    {"old xterm", "xterm", 8, 41, 297, 0, COLORS_16, 0, ALL & ~ANY_BLOCK & ~REPEAT},
    {"xterm in Latin-1", "xterm", 8, 41, 379, IS_MODERN | NO_UTF8, COLORS_TRUE, 0,
     ALL & ~ANY_BLOCK & ~UNICODE},
    {"kitty", "xterm-kitty", 0, 1, 4000, IS_MODERN, COLORS_TRUE, 0, ALL},
    {"VTE", "xterm", 8, 65, 7006, 0, COLORS_TRUE, 0, ALL},
    {"VTE 0.34", "xterm", 8, 1, 3409, 0, COLORS_16, 0, UNKNOWN},
    {"Alacritty", "alacritty", 256, 0, 1700, 0, COLORS_TRUE, 0, ALL},
    {"PuTTY", "xterm", 8, 0, 136, 0, COLORS_TRUE, 0, ALL},
    {"VS Code", "xterm", 8, 0, 276, 0, COLORS_TRUE, 0, ALL & ~SHIFTS_FILL & ~REPEAT},
    {"Windows Terminal", "xterm", 8, 0, 10, 0, COLORS_TRUE, 0, UNKNOWN},
    {"Konsole", "xterm", 8, 1, 115, IS_MODERN, COLORS_TRUE, 0, ALL & ~SHIFTS_FILL},
    {"WezTerm", "xterm-256color", 256, 1, 277, IS_MODERN, COLORS_TRUE, 0, UNKNOWN},
    {"zellij", "xterm", 8, 0, 4301, IS_MODERN | SAYS_ZELLIJ, COLORS_TRUE, MULTIPLEXER_ZELLIJ,
     IN_PANE},
    {"urxvt", "rxvt-unicode-256color", 256, 85, 95, 0, COLORS_256, 0, ALL & ~REPEAT},
    {"Terminal.app", "xterm-256color", 256, 1, 95, 0, COLORS_256, 0, SHIFT | UNICODE | MOUSE},
    {"new Terminal.app", "xterm-256color", 256, 1, 95, COLORTERM, COLORS_TRUE, 0,
     SHIFT | UNICODE | MOUSE},
    {"Linux console", "linux", 8, SILENT, SILENT, COLORTERM, COLORS_16, 0, UNKNOWN & ~MODE_QUERIES},
    {"VT100", "vt100", -1, SILENT, SILENT, 0, COLORS_NONE, 0, UNKNOWN & ~UNICODE & ~MODE_QUERIES},
    {"tmux", "screen", 8, 84, 0, IN_TMUX, COLORS_TRUE, MULTIPLEXER_TMUX, IN_PANE},
    {"tmux, too far to answer", "screen", 8, SILENT, SILENT, IN_TMUX, COLORS_TRUE, MULTIPLEXER_TMUX,
     UNICODE | MOUSE},
    {"xterm started from tmux", "xterm-256color", 256, 41, 379, IN_TMUX, COLORS_TRUE, 0,
     ALL & ~ANY_BLOCK},
    {"screen", "screen", 8, 83, 40900, COLORTERM, COLORS_16, MULTIPLEXER_SCREEN, IN_PANE & ~MOUSE},
    {"screen in tmux", "screen-256color", 256, 83, 40900, IN_TMUX, COLORS_256, MULTIPLEXER_SCREEN,
     IN_PANE & ~MOUSE},
};

START_TEST(is_judged_by_its_name_and_its_answers)
{
    const bool known = CASES[_i].entry_colors != 0;
    const int signs = CASES[_i].signs;
    const Capabilities judged = capabilities_detect(&(TermProbe){
        .name = CASES[_i].term,
        .claims_truecolor = signs & COLORTERM,
        .inside_tmux = signs & IN_TMUX,
        .has_utf8_locale = true,
        .known = known,
        .colors = CASES[_i].entry_colors,
        .can_shift = known,
        .kind = CASES[_i].kind,
        .version = CASES[_i].version,
        .is_modern = signs & IS_MODERN,
        .is_zellij = signs & SAYS_ZELLIJ,
        .half_block_width = signs & NO_UTF8 ? 3 : 1,
        .round_trip = MILLISECOND,
    });
    const Dialect dialect = judged.dialect;
    const int abilities = dialect.any_block * ANY_BLOCK | dialect.can_shift * SHIFT |
                          dialect.can_erase * ERASE | dialect.shifts_fill * SHIFTS_FILL |
                          dialect.can_repeat * REPEAT | judged.unicode * UNICODE |
                          judged.mouse * MOUSE | judged.takes_mode_queries * MODE_QUERIES;
    ck_assert_msg(dialect.colors == CASES[_i].colors && abilities == CASES[_i].abilities &&
                      judged.multiplexer == CASES[_i].multiplexer,
                  "%s: colours %d, abilities %#x, multiplexer %d", CASES[_i].terminal,
                  dialect.colors, abilities, judged.multiplexer);
    ck_assert_int_eq(judged.round_trip, judged.link == LINK_VISIBLE ? MILLISECOND : 0);
}
END_TEST

START_TEST(a_multiplexer_hides_the_link_unless_it_is_known_to_be_on_the_desk)
{
    static const LinkVisibility expected[] = {LINK_HIDDEN, LINK_VISIBLE, LINK_BEFORE_MULTIPLEXER,
                                              LINK_HIDDEN};
    const bool is_here = _i & 1;
    const Multiplexer which = MULTIPLEXER_TMUX + (Multiplexer)(_i / 4);
    const TermProbe probe = {
        .name = "xterm",
        .kind = which == MULTIPLEXER_TMUX     ? 84
                : which == MULTIPLEXER_SCREEN ? 83
                                              : 0,
        .is_zellij = which == MULTIPLEXER_ZELLIJ,
        .inside_tmux = is_here,
        .inside_screen = is_here,
        .inside_zellij = is_here,
        .ssh = {_i & 2 ? 50000 : 0, 22},
    };
    ck_assert_int_eq(capabilities_detect(&probe).multiplexer, which);
    ck_assert_int_eq(capabilities_detect(&probe).link, expected[_i % 4]);
}
END_TEST

START_TEST(the_backlog_is_that_of_the_players_own_connection)
{
    static char table[] =
        "  sl  local_address rem_address   st tx_queue rx_queue tr tm->when retrnsmt   uid\n"
        "   0: 0100007F:C350 0100007F:0016 01 00000001:00000000 00:00000000 00000000     0\n"
        "   1: 0100007F:0016 0200007F:C350 06 00000002:00000000 00:00000000 00000000     0\n"
        "   2: 0100007F:0016 0100007F:C350 01 0001E240:00000009 01:00000014 00000000     0\n"
        "   3: 0000000000000000FFFF00000100007F:0016 0000000000000000FFFF00000100007F:C351 01 "
        "00000010:00000000 00:00000000 00000000     0\n";
    static const size_t expected[] = {123456, 16, 0};
    FILE *file = fmemopen(table, sizeof table - 1, "r");
    ck_assert_uint_eq(backlog_in_table(file, (SshPorts){50000 + _i, 22}), expected[_i]);
    fclose(file);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, is_judged_by_its_name_and_its_answers, 0, COUNT_OF(CASES));
    tcase_add_loop_test(tests, a_multiplexer_hides_the_link_unless_it_is_known_to_be_on_the_desk, 0,
                        12);
    tcase_add_loop_test(tests, the_backlog_is_that_of_the_players_own_connection, 0, 3);
}
