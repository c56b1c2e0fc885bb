/* A descent: what its players carry from floor to floor. */
#include "config.h"

#include "cub3d/match/descent.h"

#include "cub3d/base/numbers.h"
#include "cub3d/scene/floor_gen.h"

Ruleset descent_rules(MapId floor, Ruleset rules)
{
    if (floor.descent.edition == DESCENT_FIRST_EDITION)
        return rules;
    rules.has_inventory = true;
    rules.rank = floor.descent.rank;
    rules.depth = floor.depth;
    rules.seed = hash_add(hash_add(HASH_START, (int64_t)floor.seed), floor.depth);
    return rules;
}

/* A player who starts below the top has what the floors above would have given. */
void descent_init_player(Match *match, int slot)
{
    const MapId floor = match->map->id;
    const int depth = min_int(floor.depth, DESCENT_FLOORS);
    const FloorGifts gifts = floor_gifts_above(floor.seed, depth);
    Inventory inventory = inventory_of_kit(floor.descent.kit, match->game.rules);
    inventory.weapons |= gifts.weapons;
    inventory.has_dash |= gifts.has_dash;
    inventory.offers_owed += max_int(depth - 1, 0);
    if (gifts.weapons)
        inventory.fuel = max_int(inventory.fuel, inventory.max_fuel / 2);
    match->descent.players[slot] = (DescentPlayer){.inventory = inventory};
}

void descent_equip(Match *match, int slot)
{
    if (match->game.rules.has_inventory)
        game_set_inventory(&match->game, slot, &match->descent.players[slot].inventory);
}

static bool has_climbed_out(const Match *match)
{
    return match->is_won && match->exit_way > 0 && floor_has_way_out(match->map->id.depth);
}

bool descent_goes_on(const Match *match)
{
    return match_is_descent(match) && match->is_won && !has_climbed_out(match) &&
           match->map->id.depth < DESCENT_MAX_DEPTH;
}

Stats descent_stats(const Match *match, int slot)
{
    const Stats above = match->descent.players[slot].stats;
    const Stats here = match->game.players[slot].stats;
    return (Stats){.keys = above.keys + here.keys,
                   .creatures = above.creatures + here.creatures,
                   .treasure = above.treasure + here.treasure,
                   .secrets = above.secrets + here.secrets,
                   .damage_taken = above.damage_taken + here.damage_taken,
                   .deaths = above.deaths + here.deaths,
                   .tags = above.tags + here.tags};
}

static int64_t win_ticks(const Match *match)
{
    const bool wins_here =
        match->is_won && match->game.rules.has_inventory && match->map->id.depth == DESCENT_FLOORS;
    return wins_here ? match_run_ticks(match) : match->descent.win_ticks;
}

DescentPlayer descent_player(const Match *match, int slot)
{
    const Player *player = &match->game.players[slot];
    DescentPlayer sum = match->descent.players[slot];
    sum.inventory = game_inventory(&match->game, slot);
    sum.stats = descent_stats(match, slot);
    sum.relics_met |= player->relics_met;
    sum.creatures_met |= player->creatures_met;
    return sum;
}

MapId descent_next_floor(const Match *match)
{
    MapId below = match->map->id;
    below.depth++;
    below.way = match->exit_way;
    return below;
}

/* A friend who fell, or was late for the exit, comes along. */
Descent descent_carry_down(const Match *match)
{
    Descent below = {.ticks = match_run_ticks(match), .win_ticks = win_ticks(match)};
    for (int i = 0; i < match->game.player_count; i++) {
        DescentPlayer *carried = &below.players[i];
        *carried = descent_player(match, i);
        carried->inventory.offers_owed++;
        carried->last_floor = match->game.players[i].stats;
        carried->has_descended = true;
    }
    return below;
}

RunSummary descent_summary(const Match *match, int slot)
{
    const Game *game = &match->game;
    const Player *player = &game->players[slot];
    const DescentPlayer sum = descent_player(match, slot);
    const bool has_fallen = game_is_dead(game, slot) && !match->is_won;
    return (RunSummary){.floor = match->map->id,
                        .difficulty = game->rules.difficulty,
                        .end = has_fallen               ? RUN_FELL
                               : has_climbed_out(match) ? RUN_CLIMBED_OUT
                                                        : RUN_UNFINISHED,
                        .floors_cleared = match->map->id.depth - 1 + match->is_won,
                        .ticks = match_run_ticks(match),
                        .win_ticks = win_ticks(match),
                        .stats = sum.stats,
                        .weapons = player->weapons,
                        .relics = sum.inventory.relics,
                        .relics_met = sum.relics_met,
                        .creatures_met = sum.creatures_met,
                        .cause = has_fallen ? player->hurt_by : (DamageSource){0},
                        .tile = vec_tile(game_body(game, slot)->pose.position)};
}
