/* Who is in the arcade and where. */
#include "config.h"

#include "arcade/crowd.h"

#include <stdio.h>
#include <string.h>

#include "cub3d/base/numbers.h"

#define OLDEST_INPUT (200 * MILLISECOND)
#define START_COST (SECOND / 2)
#define START_CREDIT (10 * START_COST)

static Patron *find_ticket(Crowd *crowd, int64_t ticket)
{
    for (Patron *patron = crowd->patrons; patron < crowd->patrons + crowd->patron_count; patron++)
        if (patron->ticket == ticket)
            return patron;
    return NULL;
}

static bool is_playing(const Patron *patron)
{
    return patron->place == PLACE_ALONE || patron->place == PLACE_ROOM;
}

static void move_to(Crowd *crowd, Patron *patron, Whereabouts place, Time now)
{
    if (patron->room)
        room_leave(patron->room, patron->chair, patron->wire.is_closed, now);
    patron->room = NULL;
    patron->place = place;
    crowd->changes++;
}

static void refuse(Crowd *crowd, Patron *patron, ShortString why, Time now)
{
    move_to(crowd, patron, PLACE_LOBBY, now);
    wire_send(&patron->wire, SAY_SORRY, &why, sizeof why, (Span){0});
}

void crowd_name(Crowd *crowd, Patron *patron, Name name, Time now)
{
    for (Patron *other = crowd->patrons; other < crowd->patrons + crowd->patron_count; other++) {
        Identity *stale = &other->identity;
        if (!name.text[0] || strchr(name.text, '~') || !name_equals(stale->name, name) ||
            strcmp(stale->key.text, patron->identity.key.text) == 0)
            continue;
        snprintf(stale->name.text, sizeof stale->name.text, "~%.*s", NAME_LENGTH, name.text);
        if (other->room)
            refuse(crowd, other, shortf("Another key now holds the nickname %s", name.text), now);
        crowd->changes++;
    }
    patron->identity.name = name;
}

/* Starting a game holds up every room, so nobody may do it without end. */
static bool may_start_game(Patron *patron, Time now)
{
    if (patron->rested + START_COST > now + START_CREDIT)
        return false;
    patron->rested = max_int64(patron->rested, now) + START_COST;
    return true;
}

static bool suits(const Room *room, const Entry *entry, const Identity *identity)
{
    if (entry->room.text[0])
        return name_equals(room->name, entry->room);
    return room->is_open && room->order.fare == entry->fare &&
           (room_count(room, SEAT_EMPTY) > 0 || room_held_chair(room, identity) >= 0);
}

/* The first that suits, unless another holds a seat for them. */
static Room *find_room(const Crowd *crowd, const Entry *entry, const Identity *identity)
{
    Room *found = NULL;
    for (int i = 0; i < crowd->room_count; i++) {
        Room *room = crowd->rooms[i];
        if (suits(room, entry, identity) && (!found || room_held_chair(room, identity) >= 0))
            found = room;
    }
    return found;
}

static bool has_room_named(const Crowd *crowd, Name name)
{
    for (int i = 0; i < crowd->room_count; i++)
        if (name_equals(crowd->rooms[i]->name, name))
            return true;
    return false;
}

static void close_room(Crowd *crowd, int index)
{
    room_destroy(crowd->rooms[index]);
    crowd->rooms[index] = crowd->rooms[--crowd->room_count];
    crowd->changes++;
}

/* Held seats count against no address, so they must not keep people who are here from playing. */
static void close_deserted_room(Crowd *crowd)
{
    int oldest = -1;
    for (int i = 0; i < crowd->room_count; i++)
        if (room_count(crowd->rooms[i], SEAT_PERSON) == 0 &&
            (oldest < 0 ||
             room_last_change(crowd->rooms[i]) < room_last_change(crowd->rooms[oldest])))
            oldest = i;
    if (oldest >= 0)
        close_room(crowd, oldest);
}

static Room *make_room(Crowd *crowd, Entry entry, Time now)
{
    const bool is_open = !entry.room.text[0];
    if (crowd->room_count >= crowd->house->max_rooms)
        close_deserted_room(crowd);
    for (int number = 1; is_open && (number == 1 || has_room_named(crowd, entry.room)); number++)
        snprintf(entry.room.text, sizeof entry.room.text, "%s-%d", fare_spec(entry.fare)->stem,
                 number);
    Room *room = crowd->room_count < crowd->house->max_rooms
                     ? room_create(crowd->house, entry, random_next(&crowd->random), now)
                     : NULL;
    if (room) {
        room->is_open = is_open;
        crowd->rooms[crowd->room_count++] = room;
    }
    return room;
}

/* A link that has died silently still looks alive from here, so its owner takes over from it. */
static void unseat_double(Crowd *crowd, const Patron *patron, Time now)
{
    const Identity *identity = &patron->identity;
    for (Patron *other = crowd->patrons; other < crowd->patrons + crowd->patron_count; other++) {
        if (!other->room || !identity->key.text[0] ||
            strcmp(other->identity.key.text, identity->key.text) != 0 ||
            !name_equals(other->identity.name, identity->name))
            continue;
        room_leave(other->room, other->chair, true, now);
        other->room = NULL;
        refuse(crowd, other, shortf("You are now playing from another connection"), now);
    }
}

static void enter(Crowd *crowd, Patron *patron, Entry entry, Time now)
{
    entry.room = name_clean(name_recheck(entry.room).text);
    move_to(crowd, patron, PLACE_ROOM, now);
    unseat_double(crowd, patron, now);
    Room *room = find_room(crowd, &entry, &patron->identity);
    room = room ? room : make_room(crowd, entry, now);
    patron->chair = room ? room_enter(room, &patron->identity, now) : -1;
    if (patron->chair >= 0)
        patron->room = room;
    else
        refuse(crowd, patron,
               room ? shortf("The room %s is full", room->name.text)
                    : shortf("The arcade has no more rooms; join one that is open"),
               now);
}

/* A friend who does not hold their nickname has it with a mark, as ~eve or eve~7. */
static Name unmarked(Name name)
{
    const char *start = name.text + (name.text[0] == '~');
    Name bare = {""};
    memcpy(bare.text, start, strcspn(start, "~"));
    return bare;
}

/* With no name, anyone. Whoever has just that name comes before those with a mark. */
static const Patron *find_player(const Crowd *crowd, Name name)
{
    const Patron *found = NULL;
    for (const Patron *other = crowd->patrons; other < crowd->patrons + crowd->patron_count;
         other++) {
        if (is_playing(other) && (!name.text[0] || name_equals(other->identity.name, name)))
            return other;
        if (is_playing(other) && !found && name_equals(unmarked(other->identity.name), name))
            found = other;
    }
    return found;
}

static void watch(Crowd *crowd, Patron *patron, Name name, Time now)
{
    move_to(crowd, patron, PLACE_WATCHING, now);
    const Patron *player = find_player(crowd, name);
    if (player) {
        patron->watched = player->ticket;
        return;
    }
    refuse(crowd, patron,
           name.text[0] ? shortf("%s is not playing", name.text)
                        : shortf("Nobody is playing just now"),
           now);
}

/* Whoever has yet to take the last picture misses this one, and so holds nobody up. */
static void show(Patron *patron, const Picture *picture, Span snapshot)
{
    if (!wire_is_backed_up(&patron->wire))
        wire_send(&patron->wire, SAY_PICTURE, picture, sizeof *picture, snapshot);
}

static void show_watchers(Crowd *crowd, const Patron *player, Picture picture, Span snapshot)
{
    picture.room = (Name){""};
    for (Patron *patron = crowd->patrons;
         player->is_watched && patron < crowd->patrons + crowd->patron_count; patron++)
        if (patron->place == PLACE_WATCHING && patron->watched == player->ticket)
            show(patron, &picture, snapshot);
}

static void heed_in_room(Patron *patron, Message message, Time now)
{
    Input input;
    Order order;
    /* Input is heard at the end of a beat, and counts from its start. */
    if (message.kind == SAY_INPUT && message_read(&message, &input, sizeof input))
        room_input(patron->room, patron->chair, &input,
                   clamp_int64(input.at, now - OLDEST_INPUT, now) - CROWD_BEAT);
    else if (message.kind == SAY_CHOOSE && message_read(&message, &order, sizeof order) &&
             order_is_sound(order) && room_may_choose(patron->room, patron->chair) &&
             may_start_game(patron, now))
        room_choose(patron->room, order, now);
}

void crowd_heed(Crowd *crowd, Patron *patron, Message message, Time now)
{
    Entry entry;
    Name name;
    Picture picture;
    if (message.kind == SAY_LOBBY) {
        move_to(crowd, patron, PLACE_LOBBY, now);
    } else if (message.kind == SAY_ALONE &&
               message_read(&message, &patron->pastime, sizeof patron->pastime)) {
        patron->pastime.text[sizeof patron->pastime.text - 1] = '\0';
        move_to(crowd, patron, PLACE_ALONE, now);
    } else if (message.kind == SAY_ENTER && message_read(&message, &entry, sizeof entry) &&
               (unsigned)entry.fare < FARE_COUNT) {
        if (may_start_game(patron, now))
            enter(crowd, patron, entry, now);
        else
            refuse(crowd, patron, shortf("That is too many games at once; wait a moment"), now);
    } else if (message.kind == SAY_WATCH && message_read(&message, &name, sizeof name)) {
        watch(crowd, patron, name_recheck(name), now);
    } else if (message.kind == SAY_PICTURE && patron->place == PLACE_ALONE &&
               message_read(&message, &picture, sizeof picture)) {
        picture.map.path = NULL;
        picture.map.folder = NULL;
        const Picture clean = {picture.map,
                               picture.difficulty,
                               picture.contest,
                               picture.serial,
                               now,
                               .player = patron->identity.name};
        show_watchers(crowd, patron, clean, message.bytes);
    } else if (patron->room) {
        heed_in_room(patron, message, now);
    }
}

void crowd_remove(Crowd *crowd, Patron *patron, Time now)
{
    move_to(crowd, patron, PLACE_DOORWAY, now);
    wire_close(&patron->wire);
    *patron = crowd->patrons[--crowd->patron_count];
}

/* A room's name is all that it takes to get in, so it is told to nobody outside. */
static Presence presence_of(const Patron *patron)
{
    Presence presence = {.name = patron->identity.name,
                         .is_playing = is_playing(patron),
                         .is_in_open_room = patron->room && patron->room->is_open};
    const char *place = patron->room                   ? fare_spec(patron->room->order.fare)->title
                        : patron->place == PLACE_ALONE ? patron->pastime.text
                        : patron->place == PLACE_WATCHING ? "watching"
                                                          : "in the lobby";
    snprintf(presence.place, sizeof presence.place, "%.*s", (int)sizeof presence.place - 1, place);
    return presence;
}

static void send_census(const Crowd *crowd, Patron *reader)
{
    Census census = {0};
    Buffer list = {0};
    for (const Patron *patron = crowd->patrons; patron < crowd->patrons + crowd->patron_count;
         patron++) {
        if (patron != reader && patron->place != PLACE_DOORWAY && census.count++ < CENSUS_LISTED) {
            const Presence presence = presence_of(patron);
            buffer_append(&list, &presence, sizeof presence);
        }
    }
    /* Anyone can be a guest of any name, so a guest is not told the name of a private room. */
    for (int i = 0; i < crowd->room_count; i++)
        if ((reader->identity.key.text[0] || crowd->rooms[i]->is_open) &&
            room_held_chair(crowd->rooms[i], &reader->identity) >= 0)
            census.held_room = crowd->rooms[i]->name;
    wire_send(&reader->wire, SAY_CENSUS, &census, sizeof census, (Span){list.data, list.length});
    buffer_free(&list);
    reader->news_told = crowd->changes;
}

static bool has_watcher(const Crowd *crowd, const Patron *player)
{
    for (const Patron *patron = crowd->patrons; patron < crowd->patrons + crowd->patron_count;
         patron++)
        if (patron->place == PLACE_WATCHING && patron->watched == player->ticket)
            return true;
    return false;
}

static void catch_up(Crowd *crowd, Patron *patron, Time now)
{
    const Patron *player =
        patron->place == PLACE_WATCHING ? find_ticket(crowd, patron->watched) : patron;
    if (patron->place == PLACE_WATCHING && (!player || !is_playing(player)))
        refuse(crowd, patron, shortf("They have stopped playing"), now);
    const bool is_watched = is_playing(patron) && has_watcher(crowd, patron);
    /* It is said again for each newcomer, who needs a picture even if nothing moves. */
    if (is_watched || patron->is_watched)
        wire_send(&patron->wire, SAY_WATCHED, &is_watched, sizeof is_watched, (Span){0});
    patron->is_watched = is_watched;
    if (patron->place == PLACE_LOBBY)
        send_census(crowd, patron);
    patron->news_told = crowd->changes;
}

static Time advance_rooms(Crowd *crowd, Time now)
{
    Time next = NEVER;
    for (int i = crowd->room_count - 1; i >= 0; i--) {
        Room *room = crowd->rooms[i];
        const Time seat_ends = room_advance(room, now);
        next = min_int64(next, room_count(room, SEAT_PERSON) > 0 ? now : seat_ends);
        if (room_count(room, SEAT_EMPTY) == GAME_MAX_PLAYERS)
            close_room(crowd, i);
    }
    return next;
}

Time crowd_advance(Crowd *crowd, Time now)
{
    const Time next = advance_rooms(crowd, now);
    for (Patron *patron = crowd->patrons; patron < crowd->patrons + crowd->patron_count; patron++) {
        if (patron->news_told != crowd->changes && !wire_is_backed_up(&patron->wire))
            catch_up(crowd, patron, now);
        if (!patron->room)
            continue;
        const Picture picture = room_picture(patron->room, patron->chair, now);
        snapshot_take(&crowd->snapshot, patron->room->run,
                      room_viewer(patron->room, patron->chair));
        const Span snapshot = {(const char *)&crowd->snapshot, snapshot_size(&crowd->snapshot)};
        show(patron, &picture, snapshot);
        show_watchers(crowd, patron, picture, snapshot);
    }
    return next;
}
