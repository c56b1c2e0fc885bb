/* The days that daily mazes belong to. */
#include "config.h"

#include "cub3d/campaign/daily.h"

#include <string.h>
#include <time.h>

#include "cub3d/game/ticks.h"

#define DATE_FORMAT "%Y-%m-%d"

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

ShortString daily_name(Day day)
{
    return shortf("daily-%s", daily_date(day).text);
}

int daily_streak(const Progress *progress, Day day)
{
    const Day last = progress_best(progress, daily_name(day).text) > 0 ? day : day - 1;
    int streak = 0;
    while (progress_best(progress, daily_name(last - streak).text) > 0)
        streak++;
    return streak;
}

ShortString daily_share_text(const Progress *progress, Day day)
{
    const int streak = daily_streak(progress, day);
    return shortf(PACKAGE " daily %s: %s%s", daily_date(day).text,
                  ticks_as_duration(progress_best(progress, daily_name(day).text)).text,
                  streak > 1 ? shortf(", %d days in a row", streak).text : "");
}
