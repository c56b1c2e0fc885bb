/* What a terminal can do, judged from the evidence. docs/terminals.md gives the grounds. */
#include "config.h"

#include "cub3d/term/capabilities.h"

#include <string.h>

/* The first number of the answer to CSI > c. */
enum {
    KIND_XTERM = 41,
    KIND_SCREEN = 83,
    KIND_TMUX = 84,
    KIND_RXVT = 82,
    KIND_URXVT = 85,
};

static bool name_starts(const Evidence *evidence, const char *prefix)
{
    return strncmp(evidence->name, prefix, strlen(prefix)) == 0;
}

static bool is_apple_terminal(const Evidence *evidence)
{
    return evidence->kind == 1 && evidence->version == 95;
}

/* Variables outlive the multiplexer that set them, so an answer counts for more. */
static Multiplexer find_multiplexer(const Evidence *evidence)
{
    if (evidence->kind == KIND_TMUX)
        return MULTIPLEXER_TMUX;
    if (evidence->kind == KIND_SCREEN)
        return MULTIPLEXER_SCREEN;
    if (evidence->kind != NOT_ANSWERED)
        return MULTIPLEXER_NONE;
    if (name_starts(evidence, "tmux") || (name_starts(evidence, "screen") && evidence->inside_tmux))
        return MULTIPLEXER_TMUX;
    return name_starts(evidence, "screen") ? MULTIPLEXER_SCREEN : MULTIPLEXER_NONE;
}

/* Few terminals own up to 24-bit colour, and nearly all have it; so the exceptions are listed. */
static ColorMode judge_colors(const Evidence *evidence, Multiplexer multiplexer)
{
    const bool has_few = evidence->known && evidence->colors < 256;
    if (evidence->known && evidence->colors < 8)
        return COLORS_NONE;
    if (name_starts(evidence, "linux"))
        return COLORS_16;
    /*
     * screen inherits COLORTERM, and reads 24-bit colours as blink, bold and the like. Where it
     * names a terminal with few colours, it would reduce 256 of them far more crudely than we do.
     */
    if (multiplexer == MULTIPLEXER_SCREEN ||
        (name_starts(evidence, "screen") && multiplexer != MULTIPLEXER_TMUX))
        return has_few ? COLORS_16 : COLORS_256;
    if (evidence->claims_truecolor)
        return COLORS_TRUE;
    if (is_apple_terminal(evidence) || evidence->kind == KIND_RXVT || evidence->kind == KIND_URXVT)
        return COLORS_256;

    /* These often call themselves plain "xterm". */
    const bool is_putty = evidence->kind == 0 && evidence->version == 136;
    const bool is_vte = evidence->kind >= 61 && evidence->kind <= 65 && evidence->version >= 3600;
    const bool is_recent = evidence->names_itself || is_putty || is_vte;
    return has_few && !is_recent && multiplexer != MULTIPLEXER_TMUX ? COLORS_16 : COLORS_TRUE;
}

Capabilities capabilities_judge(const Evidence *evidence)
{
    const Multiplexer multiplexer = find_multiplexer(evidence);
    const bool direct = multiplexer == MULTIPLEXER_NONE;
    const ColorMode colors = judge_colors(evidence, multiplexer);
    /* xterm and Terminal.app take blocks from the font, where the upper ones leave a hairline. */
    const bool draws_own_blocks =
        direct && evidence->kind != KIND_XTERM && !is_apple_terminal(evidence);
    const bool probed = evidence->half_block_width != NOT_ANSWERED;
    return (Capabilities){
        .dialect =
            {
                .colors = colors,
                .any_block = draws_own_blocks,
                /* A multiplexer answers a shift by redrawing the row. */
                .can_shift = direct && (evidence->can_shift || !evidence->known),
                .can_erase = direct && evidence->can_erase && !is_apple_terminal(evidence),
            },
        .multiplexer = multiplexer,
        .unicode = colors != COLORS_NONE && evidence->has_utf8_locale &&
                   (!probed || evidence->half_block_width == 1),
        /* While the mouse is on, screen keeps a lone Esc to itself. */
        .mouse = multiplexer != MULTIPLEXER_SCREEN,
        .takes_mode_queries = evidence->kind != NOT_ANSWERED && !is_apple_terminal(evidence),
        .round_trip = direct ? evidence->round_trip : 0,
    };
}
