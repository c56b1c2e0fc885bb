/* Whole screens of a game, for tests to read. */
#include "config.h"

#include "composed.h"

#include "cub3d/codec/ansi.h"
#include "support/suite.h"

Content content_of(const Game *game)
{
    const Pose pose = game_body(game, 0)->pose;
    return (Content){fixture_view(game, pose),
                     {.status.name = "map.cub",
                      .status.reminder = "? help",
                      .status.has_player = true,
                      .status.has_degrees = true,
                      .status.heading = pose.heading,
                      .minimap.has_pane = true,
                      .minimap.seen = game->world.scene->has_exit ? &game->teams[0].seen : NULL}};
}

const char *compose(Look look, Size size, Content content, int cols)
{
    static Buffer text;
    Frame frame;
    ck_assert(frame_init(&frame, look) && frame_compose(&frame, size, &content.view, &content.hud));
    buffer_clear(&text);
    for (int y = 0; y < size.rows; y++)
        ansi_print(&(Grid){cols, 1, grid_row(&frame.canvas.grid, y)}, COLORS_NONE, &text);
    frame_free(&frame);
    return buffer_text(&text);
}

Game wide_game(void)
{
    Buffer rows = {0};
    for (int y = 0; y < 99; y++) {
        for (int x = 0; x < 99; x++) {
            const bool is_wall = x % 98 == 0 || y % 98 == 0 || (x == 55 && y == 50);
            buffer_append_text(&rows, is_wall ? "1" : x == 50 && y == 50 ? "E" : "0");
        }
        buffer_append_text(&rows, "\n");
    }
    const Game game = fixture_game(buffer_text(&rows));
    buffer_free(&rows);
    return game;
}
