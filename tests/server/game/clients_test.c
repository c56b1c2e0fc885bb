/* What one visitor can do to the others, and see of them, on a simulated clock. */
#include "config.h"

#include <sys/socket.h>

#include "server/game/requests.h"
#include "server/game/updates.h"
#include "server/test_assets.h"
#include "support/suite.h"

enum {
    MAX_CLIENTS = 24,
    MAX_ROOMS = 2,
};

static Clients clients;
static Channel far_ends[MAX_CLIENTS + 1]; /* by a client's id */
static Time now = SECOND;

static void start(void)
{
    ck_assert(clients_init(&clients, test_assets(), MAX_CLIENTS, MAX_ROOMS, 1));
}

static Client *arrive(const char *name, const char *key)
{
    int ends[2];
    Fingerprint fingerprint;
    SET_TEXT(fingerprint.text, key);
    ck_assert(socket_pair(SOCK_STREAM, ends));
    Client *client = clients_add(&clients, ends[0], &fingerprint);
    far_ends[client->id] = channel_open(ends[1], MAX_GAME_MESSAGE);
    clients_set_name(&clients, client, name_of(name), now);
    return client;
}

static void request(Client *client, MsgType type, const void *head, size_t size)
{
    requests_handle(&clients, client, (Message){type, {head, size}}, now++);
}

static bool join(Client *client, const char *room)
{
    request(client, MSG_JOIN, &(JoinRequest){name_of(room), MODE_RACE}, sizeof(JoinRequest));
    return client->room != NULL;
}

static bool watch(Client *client, const char *name)
{
    const Name wanted = name_of(name);
    request(client, MSG_WATCH, &wanted, sizeof wanted);
    return client->location == LOCATION_WATCHING;
}

static void drop(Client *client)
{
    clients_remove(&clients, client, now++);
}

/* Runs the server once. Gives the head of the client's last message of that type, if one came. */
static bool receive(const Client *client, MsgType type, void *head, size_t size)
{
    Channel *channel = &far_ends[client->id];
    bool has_come = false;
    updates_advance_and_send(&clients, now);
    channel_fill(channel);
    for (Message message; channel_take(channel, &message);)
        has_come |= message.type == type && message_read(&message, head, size);
    return has_come;
}

#define expect_rejection(client, reason)                                                           \
    do {                                                                                           \
        ShortString why;                                                                           \
        ck_assert(receive(client, MSG_REJECT, &why, sizeof why));                                  \
        ck_assert_contains(why.text, reason);                                                      \
    } while (0)

static Name room_offered_to(const char *name, const char *key)
{
    PlayerList list;
    Client *client = arrive(name, key);
    request(client, MSG_LOBBY, NULL, 0);
    ck_assert(receive(client, MSG_PLAYER_LIST, &list, sizeof list));
    return list.held_room;
}

START_TEST(games_cannot_be_started_without_end)
{
    Client *ada = arrive("ada", "a");
    int starts = join(ada, "den");
    for (int i = 0; i < 100; i++) {
        const int serial = ada->room->match->map->serial;
        request(ada, MSG_CHOOSE, &(ModeChoice){MODE_RACE, 0}, sizeof(ModeChoice));
        starts += ada->room->match->map->serial != serial;
    }
    ck_assert_int_eq(starts, 10);
    ck_assert(!join(ada, "loft"));
    expect_rejection(ada, "too many games at once");
    ck_assert(join(arrive("bob", "b"), "den"));
    now += SECOND / 2;
    ck_assert(join(ada, "loft"));
}
END_TEST

START_TEST(the_longest_deserted_room_gives_way)
{
    for (int i = 0; i < MAX_ROOMS; i++) {
        Client *client = arrive(i == 0 ? "ada" : "bob", i == 0 ? "a" : "b");
        ck_assert(join(client, i == 0 ? "den" : "loft"));
        drop(client);
    }
    ck_assert(join(arrive("cy", "c"), "shed"));
    const Name held = room_offered_to("bob", "b");
    ck_assert_str_eq(held.text, "loft");
    ck_assert(join(arrive("dee", "d"), "barn"));
    ck_assert(!join(arrive("eve", "e"), "hut"));
}
END_TEST

START_TEST(a_deserted_room_wakes_the_server_only_to_close)
{
    Client *ada = arrive("ada", "a");
    ck_assert(join(ada, "den"));
    ck_assert_int_eq(updates_advance_and_send(&clients, now), now);
    const Time expiry = now + ROOM_HOLD_TIME;
    drop(ada);
    ck_assert_int_eq(updates_advance_and_send(&clients, now), expiry);
    ck_assert_int_eq(updates_advance_and_send(&clients, expiry), NEVER);
    ck_assert_int_eq(clients.rooms.count, 0);
}
END_TEST

START_TEST(the_lobby_stops_offering_a_slot_that_has_expired)
{
    ck_assert(join(arrive("ada", "a"), "den"));
    Client *bob = arrive("bob", "b");
    ck_assert(join(bob, "den"));
    drop(bob);
    bob = arrive("bob", "b");
    request(bob, MSG_LOBBY, NULL, 0);
    PlayerList list;
    ck_assert(receive(bob, MSG_PLAYER_LIST, &list, sizeof list));
    ck_assert_str_eq(list.held_room.text, "den");
    now += ROOM_HOLD_TIME;
    ck_assert(receive(bob, MSG_PLAYER_LIST, &list, sizeof list));
    ck_assert_str_eq(list.held_room.text, "");
}
END_TEST

START_TEST(a_guest_is_offered_only_a_public_room)
{
    Client *guest = arrive("~bob", "");
    ck_assert(join(guest, _i ? "" : "den"));
    drop(guest);
    const Name held = room_offered_to("~bob", "");
    ck_assert_str_eq(held.text, _i ? "race-1" : "");
}
END_TEST

START_TEST(different_names_are_different_rooms)
{
    static const char *const names[][3] = {
        {"дом", "лес", "ДОМ"},
        {"the-long-corridor-east", "the-long-corridor-west", "The-Long-Corridor-East"}};
    Client *visitors[3];
    for (int i = 0; i < 3; i++)
        ck_assert(join(visitors[i] = arrive("~guest", ""), names[_i][i]));
    ck_assert_ptr_ne(visitors[0]->room, visitors[1]->room);
    ck_assert_ptr_eq(visitors[0]->room, visitors[2]->room);
    ck_assert(!join(visitors[1], "\033[2J"));
    expect_rejection(visitors[1], "no control or invisible character");
}
END_TEST

START_TEST(the_seventeenth_is_told_that_a_room_is_full_or_gets_another_public_one)
{
    for (int i = 0; i < GAME_MAX_PLAYERS; i++)
        ck_assert(join(arrive("~guest", ""), _i ? "" : "den"));
    Client *late = arrive("~late", "");
    ck_assert_int_eq(join(late, _i ? "" : "den"), _i);
    if (_i)
        ck_assert_str_eq(late->room->name.text, "race-2");
    else
        expect_rejection(late, "The room den is full");
}
END_TEST

START_TEST(only_one_key_shows_a_nickname)
{
    Client *first = arrive("ada", "a");
    ck_assert(join(first, "den"));
    arrive("ada", "a");
    ck_assert_str_eq(first->player.name, "ada");
    const Client *second = arrive("Ada", "b");
    arrive("~Ada", "");
    ck_assert_str_eq(first->player.name, "~Ada");
    ck_assert_ptr_null(first->room);
    ck_assert_str_eq(second->player.name, "Ada");
}
END_TEST

/* Release 1.1.0 gave out such pairs. */
START_TEST(two_keys_that_own_look_alike_nicknames_both_keep_them)
{
    Client *ian = arrive("Ian", "a");
    ck_assert(join(ian, "den"));
    arrive("lan", "b");
    ck_assert_str_eq(ian->player.name, "Ian");
    ck_assert_ptr_nonnull(ian->room);
}
END_TEST

START_TEST(a_held_slot_takes_its_holders_new_name)
{
    Client *client = arrive("ada", "a");
    ck_assert(join(client, "den"));
    drop(client);
    client = arrive("lovelace", "a");
    ck_assert(join(client, "den"));
    ck_assert_int_eq(client->slot, 0);
    ck_assert_str_eq(client->room->match->slots[0].id.name, "lovelace");
}
END_TEST

START_TEST(a_key_has_one_slot_whatever_its_names_and_rooms)
{
    Client *first = arrive("ada", "a");
    ck_assert(join(first, "den"));
    Client *second = arrive("lovelace", "a");
    ck_assert(join(second, _i ? "loft" : "den"));
    expect_rejection(first, "playing from another connection");
    ck_assert_int_eq(clients.rooms.count, 1);
    ck_assert_int_eq(slots_count(second->room->match, SLOT_HUMAN), 1);
    ck_assert_int_eq(slots_count(second->room->match, SLOT_HELD), 0);
}
END_TEST

START_TEST(a_marked_name_is_watched_only_if_its_holder_is_not_playing)
{
    Client *marked = arrive(_i ? "~eve" : "eve~7", "m");
    Client *holder = arrive("eve", "e");
    Client *watcher = arrive("bob", "b");
    ck_assert(join(marked, ""));
    ck_assert(watch(watcher, "eve") && watcher->watched_id == marked->id);
    ck_assert(join(holder, ""));
    ck_assert(watch(watcher, "eve") && watcher->watched_id == holder->id);
}
END_TEST

START_TEST(a_private_room_is_watched_only_by_its_name)
{
    SnapshotHeader header;
    Client *ada = arrive("ada", "a");
    Client *eve = arrive("eve", "e");
    ck_assert(join(ada, "den"));
    ck_assert(!watch(eve, ""));
    expect_rejection(eve, "The only games are in private rooms");
    ck_assert(!watch(eve, "ada"));
    expect_rejection(eve, "ada is in a private room; watch it by the room's name");
    ck_assert(!receive(eve, MSG_SNAPSHOT, &header, sizeof header));
    ck_assert(watch(eve, "DEN"));
    ck_assert(receive(eve, MSG_SNAPSHOT, &header, sizeof header));
    ck_assert_str_eq(header.player.text, "ada");
    ck_assert_str_eq(header.room.text, "");
}
END_TEST

/* From a public room, or from a private one whose name the watcher knows. */
START_TEST(a_watcher_does_not_follow_a_player_into_a_private_room)
{
    SnapshotHeader header;
    Client *ada = arrive("ada", "a");
    Client *eve = arrive("eve", "e");
    ck_assert(join(ada, _i ? "loft" : ""));
    ck_assert(watch(eve, _i ? "loft" : "ada"));
    ck_assert(receive(eve, MSG_SNAPSHOT, &header, sizeof header));
    ck_assert(join(ada, "den"));
    ck_assert(!receive(eve, MSG_SNAPSHOT, &header, sizeof header));
    ck_assert_int_eq(eve->location, LOCATION_LOBBY);
}
END_TEST

START_TEST(everyone_in_a_room_is_told_how_many_watch_it)
{
    int count = 0;
    Client *ada = arrive("ada", "a");
    Client *bob = arrive("bob", "b");
    Client *eve = arrive("eve", "e");
    Client *fay = arrive("fay", "f");
    ck_assert(join(ada, "den") && join(bob, "den") && watch(eve, "den") && watch(fay, "den"));
    ck_assert(receive(ada, MSG_WATCHERS, &count, sizeof count) && count == 2);
    ck_assert(receive(bob, MSG_WATCHERS, &count, sizeof count) && count == 2);
    drop(fay);
    request(ada, MSG_LOBBY, NULL, 0);
    ck_assert(receive(ada, MSG_WATCHERS, &count, sizeof count) && count == 0);
    ck_assert(receive(bob, MSG_WATCHERS, &count, sizeof count) && count == 1);
    ck_assert_int_eq(eve->watched_id, bob->id);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    test_assets_share(tests);
    tcase_add_checked_fixture(tests, start, NULL);
    tcase_add_test(tests, games_cannot_be_started_without_end);
    tcase_add_test(tests, the_longest_deserted_room_gives_way);
    tcase_add_test(tests, a_deserted_room_wakes_the_server_only_to_close);
    tcase_add_test(tests, the_lobby_stops_offering_a_slot_that_has_expired);
    tcase_add_loop_test(tests, a_guest_is_offered_only_a_public_room, 0, 2);
    tcase_add_loop_test(tests, different_names_are_different_rooms, 0, 2);
    tcase_add_loop_test(
        tests, the_seventeenth_is_told_that_a_room_is_full_or_gets_another_public_one, 0, 2);
    tcase_add_test(tests, only_one_key_shows_a_nickname);
    tcase_add_test(tests, two_keys_that_own_look_alike_nicknames_both_keep_them);
    tcase_add_test(tests, a_held_slot_takes_its_holders_new_name);
    tcase_add_loop_test(tests, a_key_has_one_slot_whatever_its_names_and_rooms, 0, 2);
    tcase_add_loop_test(tests, a_marked_name_is_watched_only_if_its_holder_is_not_playing, 0, 2);
    tcase_add_test(tests, a_private_room_is_watched_only_by_its_name);
    tcase_add_loop_test(tests, a_watcher_does_not_follow_a_player_into_a_private_room, 0, 2);
    tcase_add_test(tests, everyone_in_a_room_is_told_how_many_watch_it);
}
