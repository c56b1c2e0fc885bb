/* What a terminal can do, decided from the probe. docs/terminals.md gives the grounds. */
#include "config.h"

#include "cub3d/term/capabilities.h"

#include <limits.h>
#include <string.h>

#include "cub3d/base/numbers.h"

/* The first number of the answer to CSI > c. */
enum {
    KIND_SCREEN = 83,
    KIND_TMUX = 84,
};

typedef enum {
    HAS_RGB = 1 << 0, /* whatever its TERM says */
    ONLY_256 = 1 << 1,
    FONT_BLOCKS = 1 << 2,    /* blocks come from the font, where the upper ones leave a hairline */
    ERASE_FILLS = 1 << 3,    /* ECH and EL paint the current background */
    SHIFTS_FILL = 1 << 4,    /* so do ICH and DCH */
    PRINTS_QUERIES = 1 << 5, /* the last letter of one for a mode */
    REPEATS = 1 << 6,        /* REP works after a block */
    FILLS = ERASE_FILLS | SHIFTS_FILL,
} Trait;

/* By the answer to CSI > c. Any other terminal is relied on for none of these. */
static const struct {
    int kind, first_version, last_version;
    int traits;
} KNOWN[] = {
    {41, 0, 378, FONT_BLOCKS | FILLS},                    /* older xterm */
    {41, 379, 999, FONT_BLOCKS | FILLS | REPEATS},        /* xterm */
    {1, 4000, 4999, HAS_RGB | FILLS | REPEATS},           /* kitty */
    {61, 3600, INT_MAX, HAS_RGB | FILLS | REPEATS},       /* VTE */
    {65, 3600, INT_MAX, HAS_RGB | FILLS | REPEATS},       /* VTE */
    {0, 500, INT_MAX, HAS_RGB | FILLS | REPEATS},         /* Alacritty */
    {0, 136, 136, HAS_RGB | FILLS | REPEATS},             /* PuTTY */
    {0, 100, 100, HAS_RGB | FILLS | REPEATS},             /* libvterm, in Vim and Neovim */
    {0, 276, 276, HAS_RGB | ERASE_FILLS},                 /* xterm.js, in VS Code */
    {0, 10, 10, HAS_RGB},                                 /* Windows Terminal */
    {0, 115, 115, HAS_RGB},                               /* older Konsole */
    {1, 115, 115, HAS_RGB | ERASE_FILLS | REPEATS},       /* Konsole */
    {1, 95, 95, ONLY_256 | FONT_BLOCKS | PRINTS_QUERIES}, /* Terminal.app */
    {82, 0, INT_MAX, ONLY_256},                           /* rxvt */
    {85, 0, INT_MAX, ONLY_256 | FILLS},                   /* rxvt-unicode */
};

static int find_traits(const TermProbe *probe)
{
    for (int i = 0; i < COUNT_OF(KNOWN); i++)
        if (probe->kind == KNOWN[i].kind && probe->version >= KNOWN[i].first_version &&
            probe->version <= KNOWN[i].last_version)
            return KNOWN[i].traits;
    return 0;
}

static bool name_starts(const TermProbe *probe, const char *prefix)
{
    return strncmp(probe->name, prefix, strlen(prefix)) == 0;
}

/* Variables outlive the multiplexer that set them, so an answer counts for more. */
Multiplexer capabilities_multiplexer(const TermProbe *probe)
{
    if (probe->kind == KIND_TMUX)
        return MULTIPLEXER_TMUX;
    if (probe->kind == KIND_SCREEN)
        return MULTIPLEXER_SCREEN;
    if (probe->is_zellij || (probe->inside_zellij && !probe->is_modern))
        return MULTIPLEXER_ZELLIJ;
    if (probe->kind != NOT_ANSWERED)
        return MULTIPLEXER_NONE;
    if (name_starts(probe, "tmux") || (name_starts(probe, "screen") && probe->inside_tmux))
        return MULTIPLEXER_TMUX;
    return name_starts(probe, "screen") ? MULTIPLEXER_SCREEN : MULTIPLEXER_NONE;
}

/* With neither its variable nor ssh's, as under sudo, nothing says where a multiplexer is. */
static LinkVisibility detect_link(const TermProbe *probe, Multiplexer multiplexer)
{
    const bool is_here[] = {
        [MULTIPLEXER_TMUX] = probe->inside_tmux,
        [MULTIPLEXER_SCREEN] = probe->inside_screen,
        [MULTIPLEXER_ZELLIJ] = probe->inside_zellij,
    };
    const bool is_over_ssh = probe->ssh.client != 0;
    if (multiplexer == MULTIPLEXER_NONE || (is_here[multiplexer] && !is_over_ssh))
        return LINK_VISIBLE;
    return !is_here[multiplexer] && is_over_ssh ? LINK_BEFORE_MULTIPLEXER : LINK_HIDDEN;
}

/* Few terminals report 24-bit colour, and nearly all have it; so the exceptions are listed. */
static ColorMode detect_colors(const TermProbe *probe, Multiplexer multiplexer, int traits)
{
    const bool has_few = probe->known && probe->colors < 256;
    if (probe->known && probe->colors < 8)
        return COLORS_NONE;
    if (name_starts(probe, "linux"))
        return COLORS_16;
    /*
     * screen inherits COLORTERM, and reads 24-bit colours as blink, bold and the like. Where it
     * names a terminal with few colours, it would reduce 256 of them far more crudely than we do.
     */
    if (multiplexer == MULTIPLEXER_SCREEN ||
        (name_starts(probe, "screen") && multiplexer == MULTIPLEXER_NONE))
        return has_few ? COLORS_16 : COLORS_256;
    if (probe->claims_truecolor || multiplexer != MULTIPLEXER_NONE)
        return COLORS_TRUE;
    if (traits & ONLY_256)
        return COLORS_256;
    return has_few && !probe->is_modern && !(traits & HAS_RGB) ? COLORS_16 : COLORS_TRUE;
}

Capabilities capabilities_detect(const TermProbe *probe)
{
    const Multiplexer multiplexer = capabilities_multiplexer(probe);
    const bool direct = multiplexer == MULTIPLEXER_NONE;
    const int traits = direct ? find_traits(probe) : 0;
    const ColorMode colors = detect_colors(probe, multiplexer, traits);
    const LinkVisibility link = detect_link(probe, multiplexer);
    const bool probed = probe->half_block_width != NOT_ANSWERED;
    return (Capabilities){
        .dialect =
            {
                .colors = colors,
                .any_block = direct && !(traits & FONT_BLOCKS),
                /* A multiplexer answers a shift by redrawing the row. */
                .can_shift = direct && (probe->can_shift || !probe->known),
                .can_erase = traits & ERASE_FILLS,
                .shifts_fill = traits & SHIFTS_FILL,
                .can_repeat = traits & REPEATS,
            },
        .multiplexer = multiplexer,
        .link = link,
        .ssh = probe->ssh,
        .has_local_tmux = multiplexer == MULTIPLEXER_TMUX && probe->inside_tmux,
        .loses_rgb = probe->tmux_lacks_rgb,
        .loses_utf8 = probe->tmux_lacks_utf8,
        .unicode = colors != COLORS_NONE && probe->has_utf8_locale && !probe->tmux_lacks_utf8 &&
                   (!probed || probe->half_block_width == 1),
        /* While the mouse is on, screen keeps a lone Esc to itself. */
        .mouse = multiplexer != MULTIPLEXER_SCREEN,
        .takes_mode_queries = probe->kind != NOT_ANSWERED && !(traits & PRINTS_QUERIES),
        .round_trip = link == LINK_VISIBLE ? probe->round_trip : 0,
    };
}
