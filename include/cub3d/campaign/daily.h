/* The days that daily mazes belong to. */
#ifndef CUB3D_CAMPAIGN_DAILY_H
#define CUB3D_CAMPAIGN_DAILY_H

#include "cub3d/base/short_string.h"
#include "cub3d/base/time.h"
#include "cub3d/campaign/progress.h"

/* As 2026-12-26. */
ShortString daily_date(Day day);
bool daily_parse_date(const char *text, Day *day);

/* What progress calls that day's maze, under one edition of the rules. */
MapName daily_name(Day day, int edition);

/* Whether daily_name gave that name. */
bool daily_is_name(MapName name);

/* How many days in a row have been finished, up to that one or to the day before it. */
int daily_streak(const Progress *progress, Day day);

/* A line to share: the day, its best time and the streak. */
ShortString daily_share_text(const Progress *progress, Day day);

#endif
