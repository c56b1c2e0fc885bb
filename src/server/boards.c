/* The boards and the feed. */
#include "config.h"

#include "server/boards.h"

#include <string.h>

#include "cub3d/campaign/run_text.h"
#include "cub3d/game/ticks.h"

int leaderboard_count(const Buffer *boards)
{
    return (int)(boards->length / sizeof(Leaderboard));
}

Leaderboard leaderboard_at(const Buffer *boards, int index)
{
    Leaderboard board;
    memcpy(&board, boards->data + (size_t)index * sizeof board, sizeof board);
    return board;
}

ShortString score_text(ScoreUnit unit, int64_t score)
{
    if (unit == UNIT_WINS)
        return plural(score, "win");
    return unit == UNIT_POINTS ? run_points_text(score)
                               : shortf("%s", ticks_as_duration(score).text);
}
