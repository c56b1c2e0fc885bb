/* A descent in words. */
#ifndef CUB3D_CAMPAIGN_RUN_TEXT_H
#define CUB3D_CAMPAIGN_RUN_TEXT_H

#include "cub3d/base/short_string.h"
#include "cub3d/campaign/run_summary.h"

/* As 12,340. */
ShortString run_points_text(int64_t points);

/* As "a guard". Outside tag, the only attack by a player that hurts one is their own sling's. */
ShortString run_killer_text(DamageSource cause);

/* As "put out by a guard on floor 7". */
ShortString run_end_text(const RunSummary *run);

/* A line to share, in ASCII: which descent, how far, the score, and as many relics as fit. */
ShortString run_share_text(const RunSummary *run);

#endif
