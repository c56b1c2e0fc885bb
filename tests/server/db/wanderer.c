/* Runs on a day's descent, for tests. */
#include "config.h"

#include "server/db/wanderer.h"

#include "server/test_assets.h"

enum {
    STRIDE_TICKS = TICKS_PER_SECOND / 2,
    LONGEST_LIFE = 3600 * TICKS_PER_SECOND,
};

Match *try_start(MapId floor)
{
    Map *map = assets_open(test_assets(), assets_ref(test_assets(), floor));
    Match *match = match_create_solo();
    ck_assert(map && match && match_start(match, map, match_config_solo(map, DIFFICULTY_NORMAL)));
    return match;
}

void try_wander(Match *match, uint64_t seed, int64_t ticks)
{
    Random random = {seed};
    bool ok = true;
    for (; ticks > 0 && match->phase != MATCH_OVER; ticks -= STRIDE_TICKS) {
        const Angle turn = random_between(&random, -COMMAND_MAX_TURN, COMMAND_MAX_TURN);
        ok &= match_play(match, (Command){.turn = turn, .use = true, .choice = 1}, 1) &&
              match_play(match, (Command){.forward = COMMAND_FULL}, STRIDE_TICKS - 1);
    }
    ck_assert(ok);
}

void try_fall(Match *match, uint64_t seed)
{
    try_wander(match, seed, LONGEST_LIFE);
    ck_assert_int_eq(descent_summary(match, SOLO_PLAYER).end, RUN_FELL);
}

WriteStatus try_submit(DbStorage *storage, const Match *match, bool is_over)
{
    const Write write = {
        .kind = WRITE_RUN,
        .key.kind = STORED_HISTORY,
        .run = {.summary = {.floors_cleared = 99, .win_ticks = 1}, .is_over = is_over}};
    Buffer text = {0};
    recording_format(&match->recording, &text);
    buffer_clear(&storage->base.news);
    const WriteStatus status = db_fixture_write(storage, write, buffer_span(&text));
    buffer_free(&text);
    return status;
}
