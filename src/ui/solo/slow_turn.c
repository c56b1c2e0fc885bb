/* The backdrop of an ending. */
#include "config.h"

#include "ui/solo/slow_turn.h"

#define TURN_TIME (24 * SECOND) /* once round, after which the picture rests */

void slow_turn_load(SlowTurn *turn, Ui *ui, Time now)
{
    preview_load(&turn->preview, ui, &(LoadRequest){.map = turn->level}, now);
}

void slow_turn_draw(const SlowTurn *turn, SoloGame *game, ScreenOutput *output, Time now)
{
    const Time turned = min_int64(now - turn->began, TURN_TIME);
    ClientState *state = &game->connection.base.state;
    client_state_capture(state, turn->preview.match ? turn->preview.match : solo_match(game),
                         SOLO_PLAYER, FIXED_ONE);
    if (turn->preview.match) {
        Pose *pose = &state->snapshot.viewer.pose;
        *pose = turn->pose;
        pose->heading = angle_wrap(pose->heading + (Angle)(ANGLE_FULL * turned / TURN_TIME));
    }
    play_screen_draw_backdrop(game->ui, state, output);
    if (turned < TURN_TIME)
        output->next_change = now + CONNECTION_BUSY_WAIT;
}
