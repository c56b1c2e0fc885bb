/* The run that plays behind the title. */
#include "config.h"

#include "ui/solo/demo.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/ui/play_screen.h"

#define REST_AFTER (15 * SECOND) /* with no key, so that a forgotten window costs nothing */
#define SLOWING (2 * SECOND)
#define LONGEST_STEP (SECOND / 2)

enum {
    PACE = 40, /* percent of the walking speed */
    MOST_TURN = COMMAND_KEY_TURN / 2,
    TURN_CHANGE = 2,                   /* hundredths of a degree a tick, in each tick */
    TURN_TICKS = TICKS_PER_SECOND / 3, /* in which it aims to face the waypoint */
};

/* Tiles of the prologue. */
static const Point ROUTE[] = {{6, 23}, {6, 19}, {6, 14}, {6, 10}, {6, 6},
                              {9, 5},  {13, 5}, {17, 5}, {19, 8}, {19, 11}};

static Time rest_time(const Demo *demo, const Ui *ui)
{
    return max_int64(demo->started, ui->last_input) + REST_AFTER;
}

/* `pace` is in percent. */
static Command steer(Demo *demo, int pace)
{
    const Game *game = &demo->match->game;
    const Pose pose = game_body(game, SOLO_PLAYER)->pose;
    const Vec target = point_center(ROUTE[demo->waypoint]);
    const Angle off = pose_turn_to(pose, target);
    const Angle wanted = clamp_int(off / TURN_TICKS, -MOST_TURN, MOST_TURN);
    demo->turn += clamp_int(wanted - demo->turn, -TURN_CHANGE, TURN_CHANGE);
    demo->waypoint += vec_is_within(pose.position, target, FIXED_ONE);
    return (Command){.forward = abs(off) < ANGLE_QUARTER / 2 ? pace : pace / 3,
                     .turn = demo->turn * pace / PACE,
                     .use = game_use_in_reach(game, SOLO_PLAYER) == USE_OPEN,
                     .fire = game_has_target(game, SOLO_PLAYER)};
}

static bool restart(Demo *demo, Map *map)
{
    demo->waypoint = demo->turn = 0;
    return match_start(demo->match, map, match_config_solo(map, DIFFICULTY_EASY));
}

static void load(Demo *demo, Ui *ui, const Map *loaded, Time now)
{
    const MapId id = map_id_level(&CAMPAIGN_BUNDLED, CAMPAIGN_BUNDLED.first_level);
    Map *map = loaded && map_id_equals(loaded->id, id)
                   ? map_create(id, scene_borrow(loaded->scene))
                   : ui->maps->load(ui->maps, (MapRequest){.id = id});
    *demo = (Demo){.is_loaded = true,
                   .match = map ? match_create_solo() : NULL,
                   .clock = tick_clock_start(TICKS_PER_SECOND, now),
                   .started = now};
    if (!demo->match)
        map_destroy(map);
    ui->out_of_memory |= map && !(demo->match && restart(demo, map));
}

void demo_update(Demo *demo, Ui *ui, const Map *loaded, Time now)
{
    if (!demo->is_loaded)
        load(demo, ui, loaded, now);
    /* After a rest, or another page, it goes on from where it was. */
    if (now > tick_clock_time_after(&demo->clock, 0) + LONGEST_STEP)
        demo->clock = tick_clock_start(TICKS_PER_SECOND, now);
    const int pace = (int)(PACE * clamp_int64(rest_time(demo, ui) - now, 0, SLOWING) / SLOWING);
    for (int64_t due = tick_clock_due(&demo->clock, now); due > 0; due--, demo->clock.ticks++) {
        if (!demo->match || ui->out_of_memory || now >= rest_time(demo, ui))
            continue;
        ui->out_of_memory = !match_play(demo->match, steer(demo, pace), 1) ||
                            (demo->waypoint == COUNT_OF(ROUTE) && !restart(demo, demo->match->map));
    }
}

bool demo_draw(const Demo *demo, const Ui *ui, ClientState *state, ScreenOutput *output, Time now)
{
    if (!demo->match)
        return false;
    const bool is_moving = now < rest_time(demo, ui);
    client_state_capture(state, demo->match, SOLO_PLAYER,
                         is_moving ? tick_clock_lerp(&demo->clock, now) : FIXED_ONE);
    play_screen_draw_backdrop(ui, state, output);
    /* A still backdrop turns to its best view, and has no weapon. */
    client_state_view(state, ui->profile->settings.values[SETTING_FOV], &output->view);
    if (is_moving)
        output->next_change = min_int64(output->next_change, now + CONNECTION_BUSY_WAIT);
    return true;
}

void demo_free(Demo *demo)
{
    match_destroy(demo->match);
    *demo = (Demo){0};
}
