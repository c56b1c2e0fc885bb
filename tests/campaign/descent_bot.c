/* Has a combat bot play a whole descent. */
#include "config.h"

#include "descent_bot.h"

#include "cub3d/match/descent.h"
#include "solo_match.h"

enum {
    STUCK_TICKS = 8 * 60 * TICKS_PER_SECOND,
    SEEDS_FOR_A_WIN = 40,
};

static RelicKind choose_relic(Match *match, Random *random)
{
    const Player *player = match_solo_player(match);
    if (player->offers_owed == 0)
        return RELIC_NONE;
    int index = random_below(random, COMMAND_CHOICES);
    while (player->offer[index] == RELIC_NONE)
        index--;
    const RelicKind chosen = player->offer[index];
    must(match_play(match, (Command){.choice = index + 1}, 1), "a choice");
    return chosen;
}

static void note_tick(DescentLog *log, FloorLog *floor, const Match *match)
{
    const Player *player = match_solo_player(match);
    log->hearts_lost_to[descent_bot_culprit(player->hurt_by)] +=
        player->stats.damage_taken - floor->hearts_lost;
    floor->hearts_lost = player->stats.damage_taken;
    for (int i = 0; i < match->log_count; i++)
        if (match->log[i].kind == GAME_SHOT_FIRED)
            log->shots[match->log[i].weapon]++;
}

static void play_floor(Match *match, CombatBotKind kind, Random *random, DescentLog *log)
{
    const int depth = match->map->id.depth;
    FloorLog *floor = &log->floors[depth - 1];
    floor->way = match->map->id.way;
    floor->chosen = choose_relic(match, random);
    floor->inventory = game_inventory(&match->game, SOLO_PLAYER);
    const int way = floor_has_way_out(depth) ? 1 : random_below(random, 2);
    controls_init(&match->slots[SOLO_PLAYER].controls);
    CombatBot *bot = combat_bot_create(match, kind, random_next(random), way);
    for (; floor->ticks < STUCK_TICKS && !match_has_stopped(match); floor->ticks++) {
        match->log_count = 0;
        combat_bot_tick(bot, match);
        note_tick(log, floor, match);
    }
    combat_bot_destroy(bot);
    log->is_stuck = !match_has_stopped(match);
}

Match *descent_bot_play(MapLoader *loader, DescentTrial trial, uint64_t seed, int last_depth,
                        DescentLog *log)
{
    MapId first = map_id_descent(seed);
    first.descent.rank = trial.rank;
    first.descent.kit = trial.kit;
    Match *match =
        solo_match_start(loader->load(loader, (MapRequest){.id = first}), trial.difficulty);
    Random random = {seed};
    *log = (DescentLog){0};
    play_floor(match, trial.bot, &random, log);
    while (match->phase == MATCH_DESCENDING && match->map->id.depth < last_depth) {
        must(match_play(match, (Command){0}, match->phase_ticks), "the next floor");
        play_floor(match, trial.bot, &random, log);
    }
    log->summary = descent_summary(match, SOLO_PLAYER);
    return match;
}

Match *descent_bot_win(MapLoader *loader, DescentLog *log)
{
    const DescentTrial trial = {COMBAT_BOT_CAREFUL, .difficulty = DIFFICULTY_NORMAL};
    for (uint64_t seed = 1;; seed++) {
        must(seed <= SEEDS_FOR_A_WIN, "a win");
        Match *match = descent_bot_play(loader, trial, seed, DESCENT_FLOORS, log);
        if (run_is_won(&log->summary))
            return match;
        match_destroy(match);
    }
}
