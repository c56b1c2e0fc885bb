/* From the humans' keys and mice to the commands of a match's ticks. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "cub3d/game/assist.h"
#include "cub3d/match/match.h"

enum {
    BLOCKED_TICKS = 2 * TICKS_PER_SECOND /* after which a move with no key down is ended */
};

void match_input(Match *match, int slot, const PlayerInput *input)
{
    Controls *controls = &match->slots[slot].controls;
    controls->turn_speed = input->turn_speed;
    if (slot < match->game.player_count) {
        match->game.players[slot].lag = (int)(input->lag * TICKS_PER_SECOND / SECOND);
        controls->loadout = game_loadout(&match->game, slot);
    }
    if (input->choice != 0) {
        match->slots[slot].choice = clamp_int(input->choice, 0, COMMAND_CHOICES);
    } else if (input->event.kind == EVENT_KEY) {
        KeyEvent deferred;
        controls_take_deferred_press(controls, input->event.key.key, input->at, &deferred);
        controls_key(controls, &input->event.key, input->action, input->at);
    } else if (input->event.kind == EVENT_MOUSE) {
        controls_mouse(controls, input->event.mouse, input->viewport, input->at);
    } else {
        controls_release(controls);
    }
}

/* The command for the tick at time `at`, with help in steering. */
static Command take_command(PlayerSlot *slot, const Game *game, int player, Time at)
{
    Controls *controls = &slot->controls;
    const Thing *body = game_body(game, player);
    slot->blocked_ticks = pose_equals(body->pose, body->previous) ? slot->blocked_ticks + 1 : 0;
    /* A player who respawns should not find themselves walking off. */
    if (game_is_dead(game, player))
        controls_stop_kept(controls);
    if (slot->blocked_ticks >= BLOCKED_TICKS || game_is_dead(game, player)) {
        controls_unlatch(controls);
        slot->blocked_ticks = 0;
    }
    if (controls_want_target(controls) && game_has_target(game, player))
        controls_note_target(controls, at);
    const bool needs_assist = controls_needs_aim_assist(controls);
    const Command command =
        assist_slide(&game->world, body->pose, controls_take_command(controls, at));
    return needs_assist ? assist_align(&game->world, body->pose, command) : command;
}

/* False if every human's controls are idle, and will be until their next input. */
static bool take_commands(Match *match, Time at, Command commands[GAME_MAX_PLAYERS])
{
    bool is_any_active = false;
    for (int i = 0; i < match->game.player_count; i++) {
        PlayerSlot *slot = &match->slots[i];
        KeyEvent deferred;
        if (slot->kind != SLOT_HUMAN)
            continue;
        slot->controls.loadout = game_loadout(&match->game, i);
        controls_take_deferred_press(&slot->controls, KEY_NONE, at, &deferred);
        /* Keys from the floor above must not move someone who is choosing a relic. */
        if (player_has_offer(&match->game.players[i]))
            controls_release(&slot->controls);
        if (!controls_are_idle(&slot->controls, at)) {
            commands[i] = take_command(slot, &match->game, i, at);
            is_any_active = true;
        }
        commands[i].choice = slot->choice;
        is_any_active |= slot->choice > 0;
        slot->choice = 0;
    }
    return is_any_active;
}

/* The program sleeps while nothing moves, and makes up for all of those ticks in one step. */
bool match_catch_up(Match *match, TickClock *clock, Time now)
{
    for (int64_t due = tick_clock_due(clock, now), passed = 0; due > 0; due -= passed) {
        Command commands[GAME_MAX_PLAYERS] = {0};
        const bool is_active = take_commands(match, tick_clock_time_after(clock, 1), commands);
        if ((passed = match_advance(match, commands, is_active ? 1 : due)) == 0)
            return false;
        clock->ticks += passed;
    }
    return true;
}
