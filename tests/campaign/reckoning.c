/* Where a bot expects commands to take it. */
#include "config.h"

#include "reckoning.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"

#define WALK_STEP (5 * FIXED_ONE / TICKS_PER_SECOND)
#define STRIDE (FIXED_ONE / 8) /* steps are gathered to this length before they meet the walls */

typedef struct {
    const World *known_map;
    const EnemyMemory *enemies;
    Pose pose;
    Vec ahead, gathered;
} Walk;

static void settle(Walk *walk)
{
    if (walk->gathered.x != 0 || walk->gathered.y != 0)
        walk->pose.position =
            enemy_memory_slide(walk->enemies, walk->known_map, walk->pose.position, walk->gathered);
    walk->gathered = (Vec){0, 0};
}

static void obey(Walk *walk, Command command)
{
    if (command.turn != 0) {
        walk->pose.heading = angle_wrap(walk->pose.heading + command.turn);
        walk->ahead = angle_direction(walk->pose.heading);
    }
    if (!command_walks(command))
        return;
    /* Walking and strafing at once is only as fast as the faster. This is near enough. */
    const int most = max_int(abs(command.forward), abs(command.strafe));
    const int least = min_int(abs(command.forward), abs(command.strafe));
    const Fixed step = WALK_STEP * most / (most + least * least * 2 / (5 * most));
    const Vec ahead = walk->ahead;
    walk->gathered.x +=
        (ahead.x * command.forward - ahead.y * command.strafe) * step / FIXED_ONE / COMMAND_FULL;
    walk->gathered.y +=
        (ahead.y * command.forward + ahead.x * command.strafe) * step / FIXED_ONE / COMMAND_FULL;
    if (llabs(walk->gathered.x) + llabs(walk->gathered.y) >= STRIDE)
        settle(walk);
}

Reckoning reckon(const SimPlayer *sim, const World *known_map, const EnemyMemory *enemies,
                 Pose seen)
{
    Walk walk = {known_map, enemies, seen, .ahead = angle_direction(seen.heading)};
    for (int i = 1; i <= UNSEEN_TICKS; i++)
        obey(&walk, sim->commands[(sim->tick + i) % UNSEEN_TICKS]);
    settle(&walk);
    const Pose next = walk.pose;
    Command pending[PENDING_TICKS];
    sim_player_pending_commands(sim, pending);
    for (int i = 0; i < PENDING_TICKS; i++)
        obey(&walk, pending[i]);
    settle(&walk);
    return (Reckoning){next, walk.pose};
}
