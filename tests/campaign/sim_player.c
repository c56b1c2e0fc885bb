/* A simulated player's key presses, and its prediction of what they will do. */
#include "config.h"

#include "sim_player.h"

#include <math.h>

#include "support/must.h"

#define ONE_WAY (75 * MILLISECOND)
#define JITTER (30 * MILLISECOND)

enum {
    CLOSE_ENOUGH = 8, /* degrees, here and below */
    BEHIND = 140,
    DASH_PERCENT = 300, /* of walking speed */
};

SimPlayer sim_player_create(InputStyle style, uint64_t seed)
{
    SimPlayer sim = {.style = style,
                     .random = {seed},
                     .dash_tick = -DASH_COOLDOWN_TICKS,
                     .clock = tick_clock_start(TICKS_PER_SECOND, 0),
                     .keyboard = sim_keyboard_create(style.traits),
                     .intended = sim_keyboard_create(style.traits)};
    controls_init(&sim.predicted);
    return sim;
}

/* A dash is predicted as a very fast walk. */
static Command with_dash(const SimPlayer *sim, Command command, int64_t tick)
{
    if (tick < sim->dash_tick || tick >= sim->dash_tick + DASH_TICKS)
        return command;
    const int speed = action_sign(sim->dash_step) * DASH_PERCENT;
    const bool is_sidestep = action_axis(sim->dash_step) == AXIS_STRAFE;
    return (Command){is_sidestep ? 0 : speed, is_sidestep ? speed : 0, .turn = command.turn};
}

void sim_player_tick(SimPlayer *sim, Match *match)
{
    sim->now = sim->tick * SECOND / TICKS_PER_SECOND + 1;
    sim_keyboard_deliver(&sim->keyboard, &match->slots[SOLO_PLAYER].controls, sim->now);
    must(match_catch_up(match, &sim->clock, sim->now), "a tick");
    sim_keyboard_deliver(&sim->intended, &sim->predicted, sim->now);
    sim->commands[sim->tick % UNSEEN_TICKS] =
        with_dash(sim, controls_take_command(&sim->predicted, sim->now), sim->tick);
}

void sim_player_predict(const SimPlayer *sim, Game *model)
{
    for (int i = 1; i <= UNSEEN_TICKS; i++)
        game_tick(model, &sim->commands[(sim->tick + i) % UNSEEN_TICKS]);
}

static void change_key(SimPlayer *sim, Action action, bool is_down, Time after)
{
    const Time jitter = random_between(&sim->random, -JITTER, JITTER);
    sim_keyboard_queue(&sim->intended, (KeyChange){sim->now + after, action, is_down});
    sim_keyboard_queue(&sim->keyboard,
                       (KeyChange){sim->now + after + ONE_WAY + jitter, action, is_down});
}

static void hold(SimPlayer *sim, Action action, bool is_down)
{
    if (sim->is_down[action] != is_down)
        change_key(sim, action, is_down, 0);
    sim->is_down[action] = is_down;
}

static void press_for(SimPlayer *sim, Action action, Time length)
{
    /* Without releases, a new key stops the repeats of a held turn key. */
    for (Action turn = ACTION_TURN_LEFT;
         turn <= ACTION_TURN_RIGHT && !sim->style.traits.has_releases; turn++)
        hold(sim, turn, false);
    change_key(sim, action, true, 0);
    change_key(sim, action, false, length);
}

void sim_player_tap(SimPlayer *sim, Action action)
{
    press_for(sim, action, 0);
}

void sim_player_dash(SimPlayer *sim, Action step)
{
    sim_player_tap(sim, step);
    sim_player_tap(sim, ACTION_DASH);
    sim->dash_step = step;
    sim->dash_tick = sim->tick + 1;
}

void sim_player_pending_commands(const SimPlayer *sim, Command pending[PENDING_TICKS])
{
    SimKeyboard keyboard = sim->intended;
    Controls controls = sim->predicted;
    sim_keyboard_queue(&keyboard, (KeyChange){sim->now, ACTION_TURN_LEFT, false});
    sim_keyboard_queue(&keyboard, (KeyChange){sim->now, ACTION_TURN_RIGHT, false});
    for (int i = 0; i < PENDING_TICKS; i++) {
        const Time at = sim->now + i * (SECOND / TICKS_PER_SECOND);
        sim_keyboard_deliver(&keyboard, &controls, at);
        pending[i] = with_dash(sim, controls_take_command(&controls, at), sim->tick + 1 + i);
    }
}

double sim_player_degrees_off(const SimPlayer *sim, Pose pose, Vec goal)
{
    Command pending[PENDING_TICKS];
    sim_player_pending_commands(sim, pending);
    Angle turn = 0;
    for (int i = 0; i < PENDING_TICKS; i++)
        turn += pending[i].turn;
    const double bearing =
        atan2((double)(goal.y - pose.position.y), (double)(goal.x - pose.position.x));
    return remainder(bearing * 180 / M_PI - pose.heading / (double)ANGLE_DEGREE -
                         turn / (double)ANGLE_DEGREE,
                     360);
}

void sim_player_steer(SimPlayer *sim, double degrees_off)
{
    const bool is_left = degrees_off < 0;
    const Action toward = is_left ? ACTION_TURN_LEFT : ACTION_TURN_RIGHT;
    const bool has_releases = sim->style.traits.has_releases;
    const double size = fabs(degrees_off);
    hold(sim, is_left ? ACTION_TURN_RIGHT : ACTION_TURN_LEFT, false);
    if (sim->is_down[toward])
        hold(sim, toward, size > (double)CLOSE_ENOUGH);
    if (sim->is_down[toward] || size <= (double)CLOSE_ENOUGH || sim->now < sim->next_turn)
        return;
    sim->next_turn = sim->now + TAP_INTERVAL;
    if (size > (double)SHARP_DEGREES && sim->style.uses_quarters)
        sim_player_tap(sim, size > (double)BEHIND ? ACTION_ABOUT_FACE
                            : is_left             ? ACTION_QUARTER_LEFT
                                                  : ACTION_QUARTER_RIGHT);
    else if (size > (has_releases ? 2 * CLOSE_ENOUGH : 2 * SHARP_DEGREES))
        hold(sim, toward, true);
    else
        press_for(sim, toward, has_releases ? (Time)(size * SECOND / 180) : 0);
}

void sim_player_walk(SimPlayer *sim, bool is_wanted)
{
    if (sim->style.traits.has_releases) {
        hold(sim, ACTION_FORWARD, is_wanted);
        return;
    }
    /* Without releases, auto-walk is the only way to full speed at once. */
    const bool walks = controls_auto_walk(&sim->predicted) != 0;
    if (walks != is_wanted && sim->now >= sim->next_walk) {
        sim_player_tap(sim, ACTION_AUTO_WALK);
        sim->next_walk = sim->now + TAP_INTERVAL;
    }
}

void sim_player_check_walk(SimPlayer *sim, bool is_shown)
{
    const bool is_news = sim->now > sim->next_walk + SECOND / 2;
    if (is_news && is_shown != (controls_auto_walk(&sim->predicted) != 0)) {
        controls_unlatch(&sim->predicted);
        sim->predicted.auto_walk = is_shown;
    }
}

void sim_player_open(SimPlayer *sim, const Game *model, Point tile)
{
    const UseAction use = game_use_in_reach(model, 0);
    const bool is_in_the_way =
        world_blocks(&model->world, tile) && !world_has_mark(&model->world, tile, MARK_OPEN);
    if (is_in_the_way && (use == USE_OPEN || use == USE_UNLOCK) && sim->now >= sim->next_use) {
        sim_player_tap(sim, ACTION_USE);
        sim->next_use = sim->now + 2 * TAP_INTERVAL;
    }
}
