/* The days that daily mazes belong to. */
#include "config.h"

#include "cub3d/campaign/daily.h"

#include <string.h>
#include <time.h>

#include "cub3d/game/ticks.h"

#define DATE_FORMAT "%Y-%m-%d"
#define NAME_PREFIX "daily-"

ShortString daily_date(Day day)
{
    const time_t midnight = (time_t)(day * SECONDS_PER_DAY);
    struct tm parts;
    ShortString date = {""};
    if (gmtime_r(&midnight, &parts))
        strftime(date.text, sizeof date.text, DATE_FORMAT, &parts);
    return date;
}

bool daily_parse_date(const char *text, Day *day)
{
    struct tm parts = {0};
    if (!strptime(text, DATE_FORMAT, &parts))
        return false;
    *day = (Day)(timegm(&parts) / SECONDS_PER_DAY);
    return strcmp(daily_date(*day).text, text) == 0;
}

MapName daily_name(Day day, int edition)
{
    return map_name_in_edition(map_name(shortf(NAME_PREFIX "%s", daily_date(day).text).text),
                               edition);
}

bool daily_is_name(MapName name)
{
    return strncmp(name.text, NAME_PREFIX, strlen(NAME_PREFIX)) == 0;
}

/* A new edition of the rules does not break a streak. */
static bool is_finished(const Progress *progress, Day day)
{
    for (int edition = RULES_FIRST_EDITION; edition <= RULES_EDITION; edition++)
        if (progress_best(progress, daily_name(day, edition).text) > 0)
            return true;
    return false;
}

int daily_streak(const Progress *progress, Day day)
{
    const Day last = is_finished(progress, day) ? day : day - 1;
    int streak = 0;
    while (is_finished(progress, last - streak))
        streak++;
    return streak;
}

ShortString daily_share_text(const Progress *progress, Day day)
{
    const int streak = daily_streak(progress, day);
    return shortf(
        PACKAGE " daily %s: %s%s", daily_date(day).text,
        ticks_as_duration(progress_best(progress, daily_name(day, RULES_EDITION).text)).text,
        streak > 1 ? shortf(", %d days in a row", streak).text : "");
}
