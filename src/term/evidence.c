/* What can be learned of a terminal from its name, its terminfo entry and its answers. */
#include "config.h"

#include "cub3d/term/evidence.h"

#include <curses.h>
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <term.h>
#include <unistd.h>

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

/* ssh often brings no locale, or one that is not installed. That is no sign of an old terminal. */
static bool environment_names_other_charset(void)
{
    const char *locale = variable("LC_ALL");
    if (!*locale)
        locale = *variable("LC_CTYPE") ? variable("LC_CTYPE") : variable("LANG");
    const char *charset = strchr(locale, '.');
    return charset && strncasecmp(charset, ".utf", 4) != 0;
}

static void read_terminfo(Evidence *evidence)
{
    int status = 0;
    TERMINAL *previous = cur_term;
    if (setupterm(evidence->name, STDOUT_FILENO, &status) != OK) {
        evidence->known = status == 1; /* a printer */
        return;
    }
    evidence->known = true;
    evidence->is_ansi = cursor_address && strncmp(cursor_address, "\033[", 2) == 0;
    evidence->colors = max_colors;
    evidence->can_shift = parm_ich && parm_dch;
    evidence->can_erase = erase_chars && back_color_erase;
    del_curterm(set_curterm(previous));
}

Evidence evidence_from_environment(void)
{
    const char *color_term = variable("COLORTERM");
    Evidence evidence = {
        .name = variable("TERM"),
        .claims_truecolor =
            strcmp(color_term, "truecolor") == 0 || strcmp(color_term, "24bit") == 0,
        .inside_tmux = *variable("TMUX"),
        .has_utf8_locale =
            strcmp(nl_langinfo(CODESET), "UTF-8") == 0 && !environment_names_other_charset(),
        .kind = NOT_ANSWERED,
        .version = NOT_ANSWERED,
        .half_block_width = NOT_ANSWERED,
    };
    if (*evidence.name)
        read_terminfo(&evidence);
    return evidence;
}

bool evidence_allows_play(const Evidence *evidence)
{
    return strcmp(evidence->name, "dumb") != 0 && (!evidence->known || evidence->is_ansi);
}

/* No DCS query is among them: PuTTY, screen and Terminal.app print those. */
const char *evidence_queries(void)
{
    return "\033[>c"        /* identity */
           "\033[>0q"       /* name and version */
           "\033[?u"        /* keyboard flags */
           "\033[H▄\033[6n" /* how far does one UTF-8 character move the cursor? */
           "\033[H\033[2J"
           "\033[5n"
           "\033[c";
}

void evidence_add_answer(Evidence *evidence, const Event *event, Time elapsed)
{
    if (event->kind == EVENT_IDENTITY) {
        evidence->kind = event->numbers[0];
        evidence->version = event->numbers[1];
    } else if (event->kind == EVENT_VERSION || event->kind == EVENT_KEYBOARD) {
        evidence->names_itself = true;
    } else if (event->kind == EVENT_CURSOR) {
        evidence->half_block_width = event->numbers[1] - 1;
    } else if (event->kind == EVENT_STATUS) {
        evidence->round_trip = elapsed + 1;
    }
}
