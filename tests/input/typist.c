/* A player at a keyboard, on a simulated clock. */
#include "config.h"

#include "input/typist.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"

enum {
    CELLS_PER_SECOND = 5
};

Player player_at(Keyboard keyboard)
{
    Player player = {.keyboard = keyboard, .now = 10 * SECOND, .next_tick = 10 * SECOND};
    controls_init(&player.controls);
    return player;
}

void send_key(Player *player, Action action, KeyPhase phase)
{
    const KeyEvent event = {.key = 'a' + (Key)action, .phase = phase, .shift = player->shift};
    KeyEvent late;
    controls_take_deferred_press(&player->controls, event.key, player->now, &late);
    controls_key(&player->controls, &event, action, player->now);
}

void press(Player *player, Action action)
{
    send_key(player, action, KEY_TYPED);
    player->repeating = action;
    player->next_repeat = player->now + player->keyboard.delay * MILLISECOND;
}

void tap(Player *player, Action action)
{
    press(player, action);
    player->repeating = ACTION_NONE;
}

void pass(Player *player, int milliseconds)
{
    player->cells = player->degrees = 0;
    player->slowest_walk = player->slowest_turn = INT32_MAX;
    for (int i = 0; i < milliseconds; i++) {
        player->now += MILLISECOND;
        KeyEvent late;
        controls_take_deferred_press(&player->controls, KEY_NONE, player->now, &late);
        if (player->repeating && player->now >= player->next_repeat) {
            send_key(player, player->repeating, KEY_TYPED);
            player->next_repeat += player->keyboard.interval * MILLISECOND;
        }
        if (player->now < player->next_tick)
            continue;
        player->next_tick += SECOND / TICKS_PER_SECOND;
        const Command command = controls_take_command(&player->controls, player->now);
        player->cells += (double)command.forward * (double)CELLS_PER_SECOND / (double)COMMAND_FULL /
                         (double)TICKS_PER_SECOND;
        player->degrees += (double)command.turn / (double)ANGLE_DEGREE;
        player->slowest_walk = min_int(player->slowest_walk, command.forward);
        player->slowest_turn = min_int(player->slowest_turn, abs(command.turn));
    }
}

bool is_idle(const Player *player)
{
    return controls_are_idle(&player->controls, player->now);
}

void get_walking(Player *player)
{
    press(player, ACTION_FORWARD);
    pass(player, 1500);
}
