/* A simulated player does nearly as well without key releases as with them. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "cub3d/campaign/medal.h"
#include "cub3d/client/loader.h"
#include "solo_match.h"
#include "steering_bot.h"
#include "support/scratch.h"
#include "support/suite.h"

static int64_t time_taken(int level, InputStyle style)
{
    const Path root = source_path(".");
    Loader loader;
    loader_init(&loader, root.text, STRICTNESS_DEFAULT);
    Match *match = solo_match_start(
        loader_load(&loader, (MapId){.kind = MAP_LEVEL, .level = level}), DIFFICULTY_EXPLORE);
    const int64_t ticks = steering_bot_play(match, style, 1);
    ck_assert_int_gt(ticks, 0);

    /* Help with steering lies in the commands, so they alone give the same game. */
    Game again;
    ck_assert(game_init(&again, match->map->scene, match->map->scene->start, (Ruleset){0}));
    const HeldCommand *held = match->recording.commands;
    for (size_t i = 0; i < match->recording.count; i++)
        game_run(&again, &held[i].command, held[i].ticks);
    ck_assert(game_is_over(&again) && again.ticks == ticks);
    game_free(&again);
    match_destroy(match);
    loader_free(&loader);
    return ticks;
}

START_TEST(a_level_takes_at_most_a_quarter_longer_and_par_is_within_reach)
{
    const KeyboardTraits kitty = {660 * MILLISECOND, 40 * MILLISECOND, true};
    const int64_t best = min_int64(time_taken(_i, (InputStyle){kitty, true}),
                                   time_taken(_i, (InputStyle){kitty, false}));
    const int64_t x11 =
        time_taken(_i, (InputStyle){{660 * MILLISECOND, 40 * MILLISECOND, false}, true});
    const int64_t gnome =
        time_taken(_i, (InputStyle){{500 * MILLISECOND, 30 * MILLISECOND, false}, true});
    ck_assert_int_le(max_int64(x11, gnome), best * 5 / 4);
    ck_assert_int_eq(medal_for(bundled_level(_i)->par, min_int64(x11, gnome)), MEDAL_GOLD);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_level_takes_at_most_a_quarter_longer_and_par_is_within_reach, 0,
                        bundled_episode(0)->count);
}
