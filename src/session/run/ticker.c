/* Runs a game in step with the clock, on commands from the controls or from a recording. */
#include "config.h"

#include "cub3d/session/ticker.h"

#include "cub3d/base/numbers.h"
#include "cub3d/game/assist.h"

enum {
    BLOCKED_TICKS = 2 * TICKS_PER_SECOND, /* after which a latched walk is taken to be over */
};

Ticker ticker_create(const Recording *replay)
{
    Ticker ticker = {.replay.recording = replay, .rate = TICKS_PER_SECOND};
    controls_init(&ticker.controls);
    return ticker;
}

void ticker_restart(Ticker *ticker, Time now)
{
    ticker->origin = now;
    ticker->ticks = 0;
}

Time ticker_time_after(const Ticker *ticker, int64_t ticks)
{
    return ticker->origin + ((ticker->ticks + ticks) * SECOND + ticker->rate - 1) / ticker->rate;
}

Command ticker_command(Ticker *ticker, const Game *game, int player, Time at)
{
    Controls *controls = &ticker->controls;
    const Thing *body = game_body(game, player);
    ticker->blocked = pose_equals(body->pose, body->previous) ? ticker->blocked + 1 : 0;
    /* Whoever rises at a checkpoint should not find themselves walking off. */
    if (game_is_dead(game, player))
        controls->auto_walk = false;
    if (ticker->blocked >= BLOCKED_TICKS || game_is_dead(game, player)) {
        autorepeat_unlatch_walk(&controls->typed);
        ticker->blocked = 0;
    }
    const bool aims_roughly = controls_needs_aim_assist(controls);
    const Command command =
        assist_slide(&game->world, body->pose, controls_take_command(controls, at));
    return aims_roughly ? assist_align(&game->world, body->pose, command) : command;
}

/* The program sleeps while nothing moves, and makes up for all of those ticks in one go. */
static bool play_live(Ticker *ticker, Run *run, int64_t target)
{
    bool has_room = true;
    ticker->controls.can_fire = game_has_combat(&run->game);
    ticker->is_paused &= controls_are_idle(&ticker->controls, ticker_time_after(ticker, 1));
    if (ticker->is_paused)
        ticker->ticks = max_int64(ticker->ticks, target);
    while (has_room && ticker->ticks < target && !game_is_over(&run->game)) {
        const Time at = ticker_time_after(ticker, 1);
        const HeldCommand held =
            controls_are_idle(&ticker->controls, at)
                ? (HeldCommand){.ticks = target - ticker->ticks}
                : (HeldCommand){ticker_command(ticker, &run->game, RUN_PLAYER, at), 1};
        has_room = run_record(run, held.command, held.ticks);
        ticker->ticks += held.ticks;
    }
    return has_room;
}

static bool play_back(Ticker *ticker, Run *run, int64_t target)
{
    Playhead *replay = &ticker->replay;
    const int64_t due = ticker->is_paused ? 0 : max_int64(target - ticker->ticks, 0);
    const int64_t goal = ticker->sought + due;
    ticker->ticks = max_int64(target, ticker->ticks);
    if (goal < replay->ticks) {
        *replay = (Playhead){.recording = replay->recording};
        if (!run_restart(run))
            return false;
    }
    while (replay->ticks < goal && !playhead_is_at_end(replay)) {
        const HeldCommand held = playhead_take(replay, goal - replay->ticks);
        run_play(run, held.command, held.ticks);
    }
    /* After the end, doors finish sliding. */
    run_play(run, (Command){0}, min_int64(goal - replay->ticks, due));
    ticker->sought = replay->ticks;
    return true;
}

bool ticker_advance(Ticker *ticker, Run *run, Time now)
{
    const int64_t target = (now - ticker->origin) * ticker->rate / SECOND;
    return ticker->replay.recording ? play_back(ticker, run, target)
                                    : play_live(ticker, run, target);
}

void ticker_seek(Ticker *ticker, int64_t ticks)
{
    ticker->sought = clamp_int64(ticker->sought + ticks, 0, ticker->replay.recording->ticks);
}

bool ticker_is_busy(const Ticker *ticker, const Game *game, Time now)
{
    if (ticker->sought != ticker->replay.ticks)
        return true;
    const bool is_live = !ticker->replay.recording;
    const bool has_commands = is_live ? !controls_are_idle(&ticker->controls, now)
                                      : !ticker_replay_is_over(ticker) && !ticker->is_paused;
    return !game_is_over(game) && (has_commands || (!ticker->is_paused && !game_is_at_rest(game)));
}

Fixed ticker_share(const Ticker *ticker, Time now)
{
    const Time into = min_int64(now - ticker_time_after(ticker, 0), SECOND);
    return ticker->is_paused ? FIXED_ONE
                             : clamp_int64(into * ticker->rate * FIXED_ONE / SECOND, 0, FIXED_ONE);
}
