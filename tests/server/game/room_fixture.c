/* A room, on a simulated clock. */
#include "config.h"

#include "server/game/room_fixture.h"

Time now = SECOND;

Room *open_seeded(GameModeId mode, bool is_public, uint64_t seed)
{
    Room *room = room_create(test_assets(), (JoinRequest){{"den"}, mode}, is_public, seed, now);
    ck_assert_ptr_nonnull(room);
    return room;
}

Room *open_room(GameModeId mode)
{
    return open_seeded(mode, false, 7);
}

int enter(Room *room, const char *name)
{
    PlayerId id = {.account = 0};
    SET_TEXT(id.name, name);
    for (const char *byte = name; name[0] != '~' && *byte; byte++)
        id.account = id.account * 256 + (unsigned char)*byte;
    return slots_join(room->match, &id, now++);
}

void pass(Room *room, Time time)
{
    for (const Time end = now + time; now < end;)
        room_advance(room, now += SNAPSHOT_INTERVAL);
}

int count_bots(const Room *room)
{
    return slots_count(room->match, SLOT_BOT);
}

void tap(Room *room, int slot, Key key, Action action)
{
    PlayerInput input = {.event = {EVENT_KEY, .key = {.key = key, .phase = KEY_PRESSED}},
                         .action = action,
                         .at = now};
    room_input(room, slot, input, now);
    pass(room, SNAPSHOT_INTERVAL);
    input.event.key.phase = KEY_RELEASED;
    input.at = now;
    room_input(room, slot, input, now);
    pass(room, SNAPSHOT_INTERVAL);
}

void put_on(Room *room, int slot, TileKind kind)
{
    const Scene *scene = room->match->map->scene;
    Point tile = {0, 0};
    for (int i = 1; scene_type_at(scene, tile)->kind != kind; i++) {
        ck_assert_int_lt(i, (long)scene->width * scene->height);
        tile = (Point){i % scene->width, i / scene->width};
    }
    game_teleport(&room->match->game, slot, (Pose){point_center(tile), 0});
}

void step_on(Room *room, int slot, TileKind kind)
{
    put_on(room, slot, kind);
    tap(room, slot, 'w', ACTION_FORWARD);
}

void kill_player(Room *room, int slot)
{
    Player *player = &room->match->game.players[slot];
    ck_assert(!player->finished);
    if (room->match->game.rules.allows_revival)
        put_on(room, slot, TILE_ITEM);
    player->health = 0;
    player->respawn_timer = 1;
}

const ClientState *state_of(const Room *room, int slot)
{
    static ClientState state;
    client_state_capture(&state, room->match, slot, FIXED_ONE);
    return &state;
}
