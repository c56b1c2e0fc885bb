/* A simulated player who knows the way and has practised. */
#include "config.h"

#include "typist.h"

#include <math.h>

#include "routes.h"
#include "support/must.h"

static void decide(Fingers *fingers, Game *mind)
{
    fingers_imagine(fingers, mind);
    Point tile;
    if (game_is_over(mind) || !routes_next_leg(mind, &tile))
        return;
    const double off = fingers_degrees_off(fingers, game_body(mind, 0)->pose, point_center(tile));
    fingers_walk(fingers, fabs(off) < (double)SHARP_DEGREES || fingers->habits.uses_quarters);
    fingers_steer(fingers, off);
    fingers_open(fingers, mind, tile);
}

/* Acts on the oldest glance, and takes a new one in its place. */
static void glance(Fingers *fingers, Game *oldest, const Game *game)
{
    if (oldest->player_count > 0)
        decide(fingers, oldest);
    game_free(oldest);
    must(game_init(oldest, game->world.scene, game_body(game, 0)->pose, (Ruleset){0}), "a glance");
    game_migrate_state(oldest, game);
}

int64_t typist_play(Run *run, Habits habits, uint64_t seed)
{
    Fingers fingers = fingers_create(habits, seed);
    Game *glances = calloc(GLANCES, sizeof *glances);
    must(glances != NULL, "the glances");
    for (; fingers.tick < PATIENCE && !game_is_over(&run->game); fingers.tick++) {
        fingers_play_tick(&fingers, run);
        if (fingers.tick % GLANCE_TICKS == 0)
            glance(&fingers, &glances[fingers.tick / GLANCE_TICKS % GLANCES], &run->game);
    }
    for (int i = 0; i < GLANCES; i++)
        game_free(&glances[i]);
    free(glances);
    return game_is_over(&run->game) ? run_player(run)->ticks : 0;
}
