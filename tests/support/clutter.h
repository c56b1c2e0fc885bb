/* A closed room strewn with walls at random, many of which touch only at a corner. */
#ifndef TESTS_SUPPORT_CLUTTER_H
#define TESTS_SUPPORT_CLUTTER_H

#include "cub3d/base/buffer.h"
#include "cub3d/base/random.h"
#include "support/fixture.h"

enum {
    CLUTTER_SIDE = 15
};

static inline Game clutter_game(Random *random)
{
    Buffer rows = {0};
    for (int y = 0; y < CLUTTER_SIDE; y++) {
        for (int x = 0; x < CLUTTER_SIDE; x++) {
            const bool is_edge = x % (CLUTTER_SIDE - 1) == 0 || y % (CLUTTER_SIDE - 1) == 0;
            const bool is_start = x == CLUTTER_SIDE / 2 && y == CLUTTER_SIDE / 2;
            const char *character = is_edge || random_below(random, 4) == 0 ? "1" : "0";
            buffer_append_text(&rows, is_start ? "N" : character);
        }
        buffer_append_text(&rows, "\n");
    }
    const Game game = fixture_game(buffer_text(&rows));
    buffer_free(&rows);
    return game;
}

#endif
