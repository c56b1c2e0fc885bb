/* What can be learned of a terminal from its name, its terminfo entry and its answers. */
#include "config.h"

#include "cub3d/term/probe.h"

#include <curses.h>
#include <langinfo.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <term.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/span.h"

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

/* "ADDRESS PORT ADDRESS PORT", the client's first. */
static SshPorts read_ports(const char *connection)
{
    Span rest = span_of(connection);
    int64_t ports[2] = {0, 0};
    for (int i = 0; i < COUNT_OF(ports); i++) {
        span_next_word(&rest);
        span_to_integer(span_next_word(&rest), 1, UINT16_MAX, &ports[i]);
    }
    return (SshPorts){(int)ports[0], (int)ports[1]};
}

static void read_terminfo(TermProbe *probe)
{
    int status = 0;
    TERMINAL *previous = cur_term;
    if (setupterm(probe->name, STDOUT_FILENO, &status) != OK) {
        probe->known = status == 1; /* a printer */
        return;
    }
    probe->known = true;
    probe->is_ansi = cursor_address && strncmp(cursor_address, "\033[", 2) == 0;
    probe->colors = max_colors;
    probe->can_shift = parm_ich && parm_dch;
    del_curterm(set_curterm(previous));
}

TermProbe probe_from_environment(void)
{
    const char *color_term = variable("COLORTERM");
    TermProbe probe = {
        .name = variable("TERM"),
        .claims_truecolor =
            strcmp(color_term, "truecolor") == 0 || strcmp(color_term, "24bit") == 0,
        .inside_tmux = *variable("TMUX"),
        .inside_screen = *variable("STY"),
        .inside_zellij = *variable("ZELLIJ"),
        .ssh = read_ports(variable("SSH_CONNECTION")),
        .has_utf8_locale =
            strcmp(nl_langinfo(CODESET), "UTF-8") == 0 && !environment_names_other_charset(),
        .kind = NOT_ANSWERED,
        .version = NOT_ANSWERED,
        .half_block_width = NOT_ANSWERED,
    };
    if (*probe.name)
        read_terminfo(&probe);
    return probe;
}

bool probe_allows_play(const TermProbe *probe)
{
    return strcmp(probe->name, "dumb") != 0 && (!probe->known || probe->is_ansi);
}

/* No DCS query is among them: PuTTY, screen and Terminal.app print those. */
const char *probe_queries(void)
{
    return "\033[>c"  /* identity */
           "\033[>0q" /* name and version */
           "\033[?u"  /* keyboard flags */
           /* How far does UTF-8 move the cursor? In Latin-1, only the second shows two bytes. */
           "\033[H▄é\033[6n"
           "\033[H\033[2J"
           "\033[5n"
           "\033[c";
}

/* A pane keeps the variables that it was made with, but tmux renews its own at each attach. */
void probe_ask_tmux(TermProbe *probe)
{
    FILE *answers =
        popen("tmux display-message -p 'utf8=#{client_utf8} #{client_termfeatures}' \\; "
              "show-environment SSH_CONNECTION 2>/dev/null </dev/null",
              "r");
    if (!answers)
        return;
    for (char line[512]; fgets(line, sizeof line, answers);) {
        line[strcspn(line, "\n")] = '\0';
        const char *connection = strstr(line, "SSH_CONNECTION");
        if (connection) {
            probe->ssh = read_ports(connection);
        } else if (strncmp(line, "utf8=0", 6) == 0 || strncmp(line, "utf8=1", 6) == 0) {
            probe->tmux_lacks_utf8 = line[5] == '0';
            probe->tmux_lacks_rgb = !strstr(line, "RGB");
        }
    }
    pclose(answers);
}

void probe_add_answer(TermProbe *probe, const Event *event, Time elapsed)
{
    if (event->kind == EVENT_IDENTITY) {
        probe->kind = event->numbers[0];
        probe->version = event->numbers[1];
    } else if (event->kind == EVENT_VERSION || event->kind == EVENT_KEYBOARD) {
        probe->is_modern = true;
        probe->is_zellij |= event->kind == EVENT_VERSION && strncmp(event->name, "Zellij", 6) == 0;
    } else if (event->kind == EVENT_CURSOR) {
        probe->half_block_width = event->numbers[1] - 2;
    } else if (event->kind == EVENT_STATUS) {
        probe->round_trip = elapsed + 1;
    }
}
