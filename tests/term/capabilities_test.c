/* What each real terminal is judged able to do. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "cub3d/term/capabilities.h"
#include "support/suite.h"

enum {
    SILENT = NOT_ANSWERED,
    /* Evidence */
    NAMES_ITSELF = 1 << 0,
    COLORTERM = 1 << 1,
    IN_TMUX = 1 << 2,
    NO_UTF8 = 1 << 3,
    /* Verdicts */
    ANY_BLOCK = 1 << 0,
    SHIFT = 1 << 1,
    ERASE = 1 << 2,
    UNICODE = 1 << 3,
    MOUSE = 1 << 4,
    MODE_QUERIES = 1 << 5,
    ALL = (1 << 6) - 1,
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
    {"xterm", "xterm", 8, 41, 379, NAMES_ITSELF, COLORS_TRUE, 0, ALL & ~ANY_BLOCK},
    {"old xterm", "xterm", 8, 41, 297, 0, COLORS_16, 0, ALL & ~ANY_BLOCK},
    {"xterm in Latin-1", "xterm", 8, 41, 379, NAMES_ITSELF | NO_UTF8, COLORS_TRUE, 0,
     ALL & ~ANY_BLOCK & ~UNICODE},
    {"kitty", "xterm-kitty", 0, 1, 4000, NAMES_ITSELF, COLORS_TRUE, 0, ALL & ~ERASE},
    {"VTE", "xterm", 8, 65, 7006, 0, COLORS_TRUE, 0, ALL},
    {"VTE 0.34", "xterm", 8, 1, 3409, 0, COLORS_16, 0, ALL},
    {"Alacritty", "alacritty", 256, 0, 1700, 0, COLORS_TRUE, 0, ALL},
    {"PuTTY", "xterm", 8, 0, 136, 0, COLORS_TRUE, 0, ALL},
    {"urxvt", "rxvt-unicode-256color", 256, 85, 95, 0, COLORS_256, 0, ALL},
    {"Terminal.app", "xterm-256color", 256, 1, 95, 0, COLORS_256, 0, SHIFT | UNICODE | MOUSE},
    {"new Terminal.app", "xterm-256color", 256, 1, 95, COLORTERM, COLORS_TRUE, 0,
     SHIFT | UNICODE | MOUSE},
    {"Linux console", "linux", 8, SILENT, SILENT, COLORTERM, COLORS_16, 0, ALL & ~MODE_QUERIES},
    {"VT100", "vt100", -1, SILENT, SILENT, 0, COLORS_NONE, 0, ALL & ~UNICODE & ~MODE_QUERIES},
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
    const Capabilities judged = capabilities_judge(&(Evidence){
        .name = CASES[_i].term,
        .claims_truecolor = signs & COLORTERM,
        .inside_tmux = signs & IN_TMUX,
        .has_utf8_locale = true,
        .known = known,
        .colors = CASES[_i].entry_colors,
        .can_shift = known,
        .can_erase = known,
        .kind = CASES[_i].kind,
        .version = CASES[_i].version,
        .names_itself = signs & NAMES_ITSELF,
        .half_block_width = signs & NO_UTF8 ? 3 : 1,
        .round_trip = MILLISECOND,
    });
    const Dialect dialect = judged.dialect;
    const int abilities = dialect.any_block * ANY_BLOCK | dialect.can_shift * SHIFT |
                          dialect.can_erase * ERASE | judged.unicode * UNICODE |
                          judged.mouse * MOUSE | judged.takes_mode_queries * MODE_QUERIES;
    ck_assert_msg(dialect.colors == CASES[_i].colors && abilities == CASES[_i].abilities &&
                      judged.multiplexer == CASES[_i].multiplexer,
                  "%s: colours %d, abilities %#x, multiplexer %d", CASES[_i].terminal,
                  dialect.colors, abilities, judged.multiplexer);
    ck_assert_int_eq(judged.round_trip, judged.multiplexer ? 0 : MILLISECOND);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, is_judged_by_its_name_and_its_answers, 0, COUNT_OF(CASES));
}
