/* The levels with creatures can be won with lag and no key releases, but not by fire alone. */
#include "config.h"

#include "cub3d/client/loader.h"
#include "combat_bot.h"
#include "cub3d/base/numbers.h"
#include "cub3d/session/result.h"
#include "observation.h"
#include "support/scratch.h"
#include "support/suite.h"

enum {
    SEEDS = 6,
    MANY_SEEDS = 12,
    FIRST_WITH_SHIELDS = 3, /* of the episode's levels */
};

typedef struct {
    int finishes, damage_taken;
    int64_t best; /* in ticks */
} Record;

static Run *open_level(int level, Difficulty difficulty)
{
    const Path root = source_path(".");
    Loader loader = {.data_dir = root.text, .difficulty = difficulty};
    Run *run = loader_load(&loader, (MapId){.kind = MAP_LEVEL, .level = level});
    ck_assert_ptr_nonnull(run);
    loader_free(&loader);
    return run;
}

static Record play(int level, Difficulty difficulty, CombatBotKind kind, int seeds)
{
    Record record = {.best = INT64_MAX};
    Run *run = open_level(level, difficulty);
    for (int seed = 0; seed < seeds; seed++) {
        ck_assert(run_restart(run));
        if (combat_bot_play(run, kind, (uint64_t)seed)) {
            record.finishes++;
            record.best = min_int64(record.best, run_player(run)->ticks);
        }
        record.damage_taken += run_player(run)->stats.damage_taken;
    }
    run_destroy(run);
    return record;
}

START_TEST(a_newcomer_finishes_on_easy_and_normal_and_is_hurt_on_normal)
{
    ck_assert_int_eq(play(_i, DIFFICULTY_EASY, COMBAT_BOT_EXPLORER, SEEDS / 2).finishes, SEEDS / 2);
    const Record normal = play(_i, DIFFICULTY_NORMAL, COMBAT_BOT_EXPLORER, SEEDS);
    ck_assert_int_eq(normal.finishes, SEEDS);
    ck_assert_int_gt(normal.damage_taken, 0);
}
END_TEST

START_TEST(par_is_within_reach_of_one_who_knows_the_level)
{
    const Record record = play(_i, DIFFICULTY_NORMAL, COMBAT_BOT_EXPERT, SEEDS);
    ck_assert_int_gt(record.finishes, 0);
    ck_assert_int_eq(result_medal(bundled_level(_i)->par, record.best), MEDAL_GOLD);
}
END_TEST

START_TEST(running_and_firing_wins_the_first_level)
{
    ck_assert_int_eq(play(_i, DIFFICULTY_NORMAL, COMBAT_BOT_RUNNER, MANY_SEEDS).finishes,
                     MANY_SEEDS);
    ck_assert_int_eq(play(_i, DIFFICULTY_NORMAL, COMBAT_BOT_STANDER, MANY_SEEDS).finishes,
                     MANY_SEEDS);
}
END_TEST

START_TEST(running_and_firing_loses_the_later_ones)
{
    ck_assert_int_eq(play(_i, DIFFICULTY_NORMAL, COMBAT_BOT_RUNNER, MANY_SEEDS).finishes, 0);
    ck_assert_int_eq(play(_i, DIFFICULTY_NORMAL, COMBAT_BOT_STANDER, MANY_SEEDS).finishes, 0);
}
END_TEST

START_TEST(an_observation_holds_no_more_than_has_been_seen)
{
    Run *run = open_level(_i, DIFFICULTY_NORMAL);
    Observation observation = {0};
    observation_take(&observation, run, false);
    int known = 0;
    for (size_t i = 0; i < scene_area(run->scene); i++)
        known += observation.tiles[i] != SCENE_VOID;
    ck_assert(known > 0 && known <= run->game.teams[0].seen.count);
    ck_assert_int_lt(observation.count, run->scene->creature_count / 2);
    observation_free(&observation);
    run_destroy(run);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    const int first = bundled_episode(1)->first;
    const int end = first + bundled_episode(1)->count;
    tcase_add_loop_test(tests, a_newcomer_finishes_on_easy_and_normal_and_is_hurt_on_normal, first,
                        end);
    tcase_add_loop_test(tests, par_is_within_reach_of_one_who_knows_the_level, first, end);
    tcase_add_loop_test(tests, running_and_firing_wins_the_first_level, first, first + 1);
    tcase_add_loop_test(tests, running_and_firing_loses_the_later_ones, first + FIRST_WITH_SHIELDS,
                        end);
    tcase_add_loop_test(tests, an_observation_holds_no_more_than_has_been_seen, first, first + 1);
}
