/* The word by which a map's times, ghosts and saves are kept. */
#include "config.h"

#include "cub3d/campaign/map_name.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

MapName map_name(const char *text)
{
    MapName name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)sizeof name.text - 1, text);
    return name;
}

bool map_name_equals(MapName a, MapName b)
{
    return strcmp(a.text, b.text) == 0;
}

MapName map_name_in_edition(MapName name, int edition)
{
    const size_t length = strlen(name.text);
    if (edition != RULES_FIRST_EDITION)
        snprintf(name.text + length, sizeof name.text - length, "+rules%d", edition);
    return name;
}

MapName map_name_at(MapName name, Difficulty difficulty)
{
    const size_t length = strlen(name.text);
    snprintf(name.text + length, sizeof name.text - length, "+%s",
             difficulty_def(difficulty)->name);
    return name;
}

Span map_name_stem(Span name)
{
    const char *plus = name.length > 0 ? memchr(name.start, '+', name.length) : NULL;
    return plus ? (Span){name.start, (size_t)(plus - name.start)} : name;
}

MapName map_name_of_layout(uint64_t fingerprint, Pose start)
{
    const Point tile = vec_tile(start.position);
    MapName name;
    snprintf(name.text, sizeof name.text, "map-%016" PRIx64 "@%d,%d,%d", fingerprint, tile.x,
             tile.y, (int)(start.heading / ANGLE_DEGREE));
    return name;
}
