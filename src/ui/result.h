/* What is shown at an exit: the time, the medal and what was found. */
#ifndef CUB3D_UI_RESULT_H
#define CUB3D_UI_RESULT_H

#include "cub3d/match/match.h"
#include "cub3d/render/panel.h"

typedef struct {
    int64_t best_before; /* 0 if there was none */
    bool counts;         /* the time may become the best */
    bool shows_best;
    bool ends_episode;
    ShortString share_text; /* of a daily maze; otherwise empty */
} Result;

/* For a match for one that is over, and is no descent. */
Panel result_panel(const Result *result, const Match *match);

/* A line with a level's number, title, best time and medal. */
PanelLine result_level_line(MapId level, const Progress *progress, Difficulty difficulty);

#endif
