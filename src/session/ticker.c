/* Runs a game in step with the clock, on commands from the controls or from a recording. */
#include "config.h"

#include "cub3d/session/ticker.h"

#include "cub3d/base/numbers.h"

void ticker_restart(Ticker *ticker, Time now)
{
    ticker->origin = now;
    ticker->ticks = 0;
}

static Time time_of(const Ticker *ticker, int64_t tick)
{
    return ticker->origin + tick * SECOND / TICKS_PER_SECOND;
}

static HeldCommand take_replayed(Ticker *ticker, int64_t due)
{
    if (ticker_replay_is_over(ticker))
        return (HeldCommand){.ticks = due};
    const HeldCommand *held = &ticker->replay->commands[ticker->replay_index];
    const int64_t ticks = min_int64(due, held->ticks - ticker->replay_ticks);
    ticker->replay_ticks += ticks;
    if (ticker->replay_ticks == held->ticks) {
        ticker->replay_index++;
        ticker->replay_ticks = 0;
    }
    return (HeldCommand){held->command, ticks};
}

/* The program sleeps while nothing moves, and makes up for all of those ticks in one go. */
static HeldCommand take_live(Ticker *ticker, int64_t due)
{
    const Time at = time_of(ticker, ticker->ticks + 1);
    if (controls_are_idle(&ticker->controls, at))
        return (HeldCommand){.ticks = due};
    return (HeldCommand){controls_take_command(&ticker->controls, at), 1};
}

bool ticker_advance(Ticker *ticker, Run *run, Time now)
{
    const Game *game = &run->game;
    const int64_t target = (now - ticker->origin) * TICKS_PER_SECOND / SECOND;
    while (ticker->ticks < target && !game_is_over(game) && !ticker_record_is_full(ticker)) {
        const int64_t due = target - ticker->ticks;
        const HeldCommand held =
            ticker->replay ? take_replayed(ticker, due) : take_live(ticker, due);
        run_play(run, held.command, held.ticks);
        ticker->ticks += held.ticks;
        /* A recording starts with the player's first move. */
        if (ticker->record && game->ticks > 0 &&
            !recording_add(ticker->record, held.command, held.ticks))
            return false;
    }
    return true;
}

bool ticker_is_busy(const Ticker *ticker, const Game *game, Time now)
{
    const bool has_commands = ticker->replay ? !ticker_replay_is_over(ticker)
                                             : !controls_are_idle(&ticker->controls, now);
    return !game_is_over(game) && (has_commands || !game_is_at_rest(game));
}

Fixed ticker_share(const Ticker *ticker, Time now)
{
    const Fixed share =
        (now - time_of(ticker, ticker->ticks)) * TICKS_PER_SECOND * FIXED_ONE / SECOND;
    return clamp_int64(share, 0, FIXED_ONE);
}
