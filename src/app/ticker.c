/* Runs a game in step with the clock, on commands from the controls or from a recording. */
#include "config.h"

#include "cub3d/app/ticker.h"

#include "cub3d/base/numbers.h"

void ticker_restart(Ticker *ticker, Time now)
{
    controls_release(&ticker->controls);
    ticker->origin = now;
    ticker->ticks = 0;
}

static Time time_of(const Ticker *ticker, int64_t tick)
{
    return ticker->origin + tick * SECOND / TICKS_PER_SECOND;
}

static Run take_replayed(Ticker *ticker, int64_t due)
{
    if (ticker_replay_is_over(ticker))
        return (Run){.ticks = due};
    const Run *run = &ticker->replay->runs[ticker->replay_run];
    const int64_t ticks = min_int64(due, run->ticks - ticker->replay_ticks);
    ticker->replay_ticks += ticks;
    if (ticker->replay_ticks == run->ticks) {
        ticker->replay_run++;
        ticker->replay_ticks = 0;
    }
    return (Run){run->command, ticks};
}

/* The program sleeps while nothing moves, and makes up for all of those ticks in one go. */
static Run take_live(Ticker *ticker, int64_t due)
{
    const Time at = time_of(ticker, ticker->ticks + 1);
    if (controls_are_idle(&ticker->controls, at))
        return (Run){.ticks = due};
    return (Run){controls_take_command(&ticker->controls, at), 1};
}

bool ticker_advance(Ticker *ticker, Game *game, Time now)
{
    const int64_t target = (now - ticker->origin) * TICKS_PER_SECOND / SECOND;
    while (ticker->ticks < target && !game->finished) {
        const int64_t due = target - ticker->ticks;
        const Run run = ticker->replay ? take_replayed(ticker, due) : take_live(ticker, due);
        game_run(game, run.command, run.ticks);
        ticker->ticks += run.ticks;
        /* A recording starts with the player's first move. */
        if (ticker->record && game->ticks > 0 &&
            !recording_add(ticker->record, run.command, run.ticks))
            return false;
    }
    return true;
}

bool ticker_is_busy(const Ticker *ticker, const Game *game, Time now)
{
    const bool has_commands = ticker->replay ? !ticker_replay_is_over(ticker)
                                             : !controls_are_idle(&ticker->controls, now);
    return !game->finished && (has_commands || !game_is_at_rest(game));
}

Pose ticker_pose(const Ticker *ticker, const Game *game, Time now)
{
    const Fixed share =
        (now - time_of(ticker, ticker->ticks)) * TICKS_PER_SECOND * FIXED_ONE / SECOND;
    return game_pose_between(game, clamp_int64(share, 0, FIXED_ONE));
}
