/* A descent in words. */
#include "config.h"

#include "cub3d/campaign/run_text.h"

#include <inttypes.h>
#include <string.h>

#include "cub3d/campaign/daily.h"

enum {
    MOST_SHARED_RELICS = 3
};

ShortString run_points_text(int64_t points)
{
    ShortString groups = {""};
    for (; points >= 1000; points /= 1000)
        groups = shortf(",%03d%s", (int)(points % 1000), groups.text);
    return shortf("%d%s", (int)points, groups.text);
}

ShortString run_killer_text(DamageSource cause)
{
    static const char *const names[SOURCE_KIND_COUNT] = {[SOURCE_PLAYER] = "a bursting pot",
                                                         [SOURCE_BARREL] = "a barrel",
                                                         [SOURCE_FLOOR] = "the ground"};
    if (cause.kind == SOURCE_CREATURE && cause.creature != CREATURE_NONE)
        return variant_title(cause.variant, cause.creature);
    return shortf("%s", names[cause.kind] ? names[cause.kind] : "the dark");
}

ShortString run_end_text(const RunSummary *run)
{
    const char *won = run_is_won(run) ? "won, then " : "";
    const int depth = run->floor.depth;
    if (run->end == RUN_CLIMBED_OUT)
        return shortf("won, and climbed out from floor %d", depth);
    if (run->end == RUN_FELL)
        return shortf("%sput out by %s on floor %d", won, run_killer_text(run->cause).text, depth);
    return shortf("%sstopped on floor %d", won, depth);
}

/* As " with fork, keg +4", naming the first `most`. */
static ShortString relics_text(RelicSet relics, int most)
{
    ShortString list = {""};
    int count = 0;
    for (RelicKind kind = 0; kind < RELIC_KIND_COUNT; kind++)
        if (relic_set_has(relics, kind) && count++ < most)
            list = shortf("%s%s%s", list.text, count == 1 ? " with " : ", ", relic_def(kind)->name);
    if (count <= most)
        return list;
    return most > 0 ? shortf("%s +%d", list.text, count - most)
                    : shortf(" with %s", plural(count, "relic").text);
}

ShortString run_share_text(const RunSummary *run)
{
    const MapId floor = run->floor;
    const ShortString which =
        floor.descent.is_daily ? daily_date(floor.day) : shortf("seed %" PRIu64, floor.seed);
    ShortString line = {""};
    for (int most = MOST_SHARED_RELICS; most >= 0; most--) {
        line = shortf(PACKAGE " descent %s: %s points%s; %s", which.text,
                      run_points_text(run_score(run)).text, relics_text(run->relics, most).text,
                      run_end_text(run).text);
        if (strlen(line.text) < sizeof line.text - 1)
            break;
    }
    return line;
}
