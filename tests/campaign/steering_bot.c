/* A bot that knows the way through a level without creatures. */
#include "config.h"

#include "steering_bot.h"

#include <math.h>

#include "routes.h"
#include "support/must.h"

static void decide(SimPlayer *sim, Game *model)
{
    sim_player_predict(sim, model);
    Point tile;
    if (game_is_over(model) || !routes_next_waypoint(model, &tile))
        return;
    const double off = sim_player_degrees_off(sim, game_body(model, 0)->pose, point_center(tile));
    sim_player_walk(sim, fabs(off) < (double)SHARP_DEGREES || sim->style.uses_quarters);
    sim_player_steer(sim, off);
    sim_player_open(sim, model, tile);
}

/* Acts on the oldest snapshot of the game, and takes a new one in its place. */
static void observe(SimPlayer *sim, Game *oldest, const Game *game)
{
    if (oldest->player_count > 0)
        decide(sim, oldest);
    game_free(oldest);
    must(game_init(oldest, game->world.scene, game_body(game, 0)->pose, (Ruleset){0}),
         "a snapshot");
    game_migrate_state(oldest, game);
}

int64_t steering_bot_play(Match *match, InputStyle style, uint64_t seed)
{
    SimPlayer sim = sim_player_create(style, seed);
    Game *snapshots = calloc(DELAYED_DECISIONS, sizeof *snapshots);
    must(snapshots != NULL, "the snapshots");
    for (; sim.tick < TIME_LIMIT_TICKS && !game_is_over(&match->game); sim.tick++) {
        sim_player_tick(&sim, match);
        if (sim.tick % DECISION_TICKS == 0)
            observe(&sim, &snapshots[sim.tick / DECISION_TICKS % DELAYED_DECISIONS], &match->game);
    }
    for (int i = 0; i < DELAYED_DECISIONS; i++)
        game_free(&snapshots[i]);
    free(snapshots);
    return game_is_over(&match->game) ? match_solo_player(match)->ticks : 0;
}
