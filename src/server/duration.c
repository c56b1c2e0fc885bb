/* The length of a ban. */
#include "config.h"

#include "server/duration.h"

#include "cub3d/base/numbers.h"

enum {
    LONGEST = 3650 * 86400
};

static const struct {
    const char *name;
    int64_t seconds;
} UNITS[] = {{"second", 1}, {"minute", 60}, {"hour", 3600}, {"day", 86400}};

bool duration_parse(Span text, int64_t *seconds)
{
    for (int i = 0; i < COUNT_OF(UNITS) && text.length > 0; i++) {
        int64_t count = 0;
        if (text.start[text.length - 1] == UNITS[i].name[0] &&
            span_to_integer((Span){text.start, text.length - 1}, 1, LONGEST / UNITS[i].seconds,
                            &count)) {
            *seconds = count * UNITS[i].seconds;
            return true;
        }
    }
    return false;
}

/* A unit is used from two of it upwards, so that rounding adds less than half. */
ShortString duration_format(int64_t seconds)
{
    int unit = COUNT_OF(UNITS) - 1;
    while (unit > 0 && seconds < 2 * UNITS[unit].seconds && seconds != UNITS[unit].seconds)
        unit--;
    const int64_t count = (seconds - 1) / UNITS[unit].seconds + 1;
    return plural(count, UNITS[unit].name);
}

ShortString duration_phrase(int64_t seconds)
{
    return seconds > 0 ? shortf(" for %s", duration_format(seconds).text) : (ShortString){""};
}
