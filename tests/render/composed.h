/* Whole screens of a game, for tests to read. */
#ifndef TESTS_RENDER_COMPOSED_H
#define TESTS_RENDER_COMPOSED_H

#include "cub3d/render/frame.h"
#include "support/fixture.h"

static const Look PLAIN = {COLORS_NONE, GLYPHS_ASCII, false};
static const Look FULL = {COLORS_TRUE, GLYPHS_LOWER, true};

typedef struct {
    View view;
    Hud hud;
} Content;

/* A hall of 99 by 99 tiles, with the player in the middle and one pillar five tiles to the east. */
Game wide_game(void);

Content content_of(const Game *game);

/* The text of the frame's leftmost columns; valid until the next call. */
const char *compose(Look look, Size size, Content content, int cols);

#endif
