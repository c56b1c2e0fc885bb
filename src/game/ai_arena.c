/* The bounds of a boss's fight in a descent. */
#include "config.h"

#include "game/ai_arena.h"

static bool has_arena(const Game *game, const Creature *creature)
{
    return game->rules.has_inventory && creature_def(creature->kind)->is_boss;
}

const FlowField *ai_arena_field(Game *game, const Creature *creature)
{
    flow_field_update_to_doors(&game->arena, &game->world, creature->home);
    return &game->arena;
}

bool ai_arena_excludes(Game *game, const Creature *creature, Point tile)
{
    return has_arena(game, creature) &&
           flow_field_distance(ai_arena_field(game, creature), tile) == FLOW_FIELD_UNREACHABLE;
}

bool ai_arena_is_empty(Game *game, const Creature *creature)
{
    for (int player = 0; player < game->player_count; player++)
        if (game_is_in_play(game, player) &&
            !ai_arena_excludes(game, creature, tile_of(body_of(game, player))))
            return false;
    return has_arena(game, creature);
}
