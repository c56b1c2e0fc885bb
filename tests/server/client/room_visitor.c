/* What a test does to a visitor who is in a room. */
#include "config.h"

#include "server/client/room_visitor.h"

Match *match_of(const Visitor *visitor)
{
    return client_of(visitor)->room->match;
}

void choose_game(Visitor *visitor, GameModeId mode, int variant)
{
    server_connection_send(&visitor->server, MSG_CHOOSE, &(ModeChoice){mode, variant},
                           sizeof(ModeChoice));
    arcade_pass(0);
}

Point find_tile(const Match *match, TileKind kind)
{
    const Scene *scene = match->map->scene;
    Point tile = {0, 0};
    for (int i = 1; scene_type_at(scene, tile)->kind != kind; i++) {
        ck_assert_int_lt(i, (long)scene->width * scene->height);
        tile = (Point){i % scene->width, i / scene->width};
    }
    return tile;
}

void place(Visitor *visitor, Pose pose)
{
    game_teleport(&match_of(visitor)->game, client_of(visitor)->slot, pose);
}

void step_on(Visitor *visitor, TileKind kind)
{
    place(visitor, (Pose){point_center(find_tile(match_of(visitor), kind)), 0});
    hold(visitor, 'w', 2 * SNAPSHOT_INTERVAL);
}

void stand_before(Visitor *visitor, Point tile)
{
    const Game *game = &match_of(visitor)->game;
    for (Angle heading = 0;; heading += ANGLE_QUARTER) {
        ck_assert_int_lt(heading, ANGLE_FULL);
        const Vec ahead = angle_direction(heading);
        const Vec middle = point_center(tile);
        const Pose pose = {{middle.x - ahead.x, middle.y - ahead.y}, heading};
        if (!world_blocks(&game->world, vec_tile(pose.position))) {
            place(visitor, pose);
            return;
        }
    }
}

void kill_player(Visitor *visitor)
{
    Player *player = &match_of(visitor)->game.players[client_of(visitor)->slot];
    player->health = 0;
    player->respawn_timer = 1;
    arcade_pass(SECOND);
}
