/* One shared game after another, for the people in its seats. */
#include "config.h"

#include "arcade/room.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/store/settings.h"

#define INTERVAL (7 * SECOND)   /* between two runs */
#define LAST_CALL (25 * SECOND) /* for the rest, once someone is at the exit */
#define LONGEST_CATCH_UP SECOND
#define PICTURE_AGE (25 * MILLISECOND) /* on average, when it leaves */

int room_count(const Room *room, SeatKind kind)
{
    int count = 0;
    for (int i = 0; i < GAME_MAX_PLAYERS; i++)
        count += room->chairs[i].kind == kind;
    return count;
}

Time room_last_change(const Room *room)
{
    Time last = 0;
    for (int i = 0; i < GAME_MAX_PLAYERS; i++)
        last = max_int64(last, room->chairs[i].since);
    return last;
}

/* Bots fill a game of tag, and give up their seats as people come. */
static void balance_bots(Room *room)
{
    Run *run = room->run;
    int wanted = order_has_bots(room->order) ? ROSTER_FILLED - room_count(room, SEAT_PERSON) : 0;
    if (room->next_run != NEVER)
        return;
    for (int i = 0; i < GAME_MAX_PLAYERS; i++) {
        if (run->roster.seats[i].kind == SEAT_BOT && wanted-- <= 0) {
            game_leave(&run->game, i);
            run->roster.seats[i].kind = SEAT_EMPTY;
        }
    }
    for (int i = 0; i < GAME_MAX_PLAYERS && wanted > 0; i++)
        if (run->roster.seats[i].kind == SEAT_EMPTY && room->chairs[i].kind == SEAT_EMPTY)
            wanted -= run_seat(run, i, NULL);
}

static bool seat(Room *room, int index)
{
    Chair *chair = &room->chairs[index];
    controls_release(&chair->ticker.controls);
    chair->was_in_play = true;
    if (!run_seat(room->run, index, chair->holder.name.text))
        return false;
    if (chair->kind == SEAT_HELD)
        game_leave(&room->run->game, index);
    return true;
}

/* If memory is short, the old run stays. */
static bool begin_run(Room *room, MapId map, Time now)
{
    const FareSpec *spec = fare_spec(room->order.fare);
    Run *const old = room->run;
    room->run = house_start_run(room->house, map, DIFFICULTY_NORMAL);
    bool has_room = room->run && run_share(room->run, spec->contest);
    for (int i = 0; has_room && i < GAME_MAX_PLAYERS; i++)
        has_room = room->chairs[i].kind == SEAT_EMPTY || seat(room, i);
    run_destroy(has_room ? old : room->run);
    if (!has_room) {
        room->run = old;
        return false;
    }
    room->serial = (int)(random_next(&room->random) >> 33);
    room->starts = now + spec->countdown * SECOND;
    room->ends = room->next_run = NEVER;
    ticker_restart(&room->clock, now);
    balance_bots(room);
    return true;
}

Room *room_create(House *house, Entry entry, uint64_t seed, Time now)
{
    Room *room = calloc(1, sizeof *room);
    if (!room)
        return NULL;
    room->house = house;
    room->name = entry.room;
    room->order.fare = entry.fare;
    room->random.state = seed;
    room->clock = ticker_create(NULL);
    if (begin_run(room, order_first_map(room->order, &room->random), now))
        return room;
    free(room);
    return NULL;
}

void room_destroy(Room *room)
{
    run_destroy(room->run);
    free(room);
}

int room_held_chair(const Room *room, const Identity *identity)
{
    for (int i = 0; i < GAME_MAX_PLAYERS; i++) {
        const Chair *chair = &room->chairs[i];
        if (chair->kind == SEAT_HELD && strcmp(chair->holder.key.text, identity->key.text) == 0 &&
            (identity->key.text[0] || name_equals(chair->holder.name, identity->name)))
            return i;
    }
    return -1;
}

/* They are where they were, with what they had. */
static void come_back(Room *room, int index)
{
    Game *game = &room->run->game;
    const Pose pose = game_body(game, index)->pose;
    if (!room->chairs[index].was_in_play || room->next_run != NEVER)
        return;
    game_respawn(game, index);
    if (room->run->contest != CONTEST_TAG && !world_blocks(&game->world, vec_tile(pose.position)))
        game_teleport(game, index, pose);
}

int room_enter(Room *room, const Identity *identity, Time now)
{
    const int held = room_held_chair(room, identity);
    int index = max_int(held, 0);
    while (held < 0 && index < GAME_MAX_PLAYERS && room->chairs[index].kind != SEAT_EMPTY)
        index++;
    if (index == GAME_MAX_PLAYERS)
        return -1;
    Chair *chair = &room->chairs[index];
    *chair = (Chair){SEAT_PERSON, *identity, ticker_create(NULL), now, chair->was_in_play};
    if (held >= 0) {
        Seat *place = &room->run->roster.seats[index];
        snprintf(place->name, sizeof place->name, "%s", identity->name.text);
        come_back(room, index);
    } else if (!seat(room, index)) {
        chair->kind = SEAT_EMPTY;
        return -1;
    }
    balance_bots(room);
    roster_tell(&room->run->roster, &room->run->game,
                shortf("%s %s", identity->name.text, held < 0 ? "joined" : "is back"),
                room->run->roster.seats[index].color);
    return index;
}

static void vacate(Room *room, int index)
{
    room->chairs[index].kind = room->run->roster.seats[index].kind = SEAT_EMPTY;
}

void room_leave(Room *room, int index, bool was_cut_off, Time now)
{
    Run *run = room->run;
    Chair *chair = &room->chairs[index];
    chair->kind = SEAT_HELD;
    chair->since = now;
    chair->was_in_play = !run->game.players[index].finished;
    game_leave(&run->game, index);
    roster_tell(&run->roster, &run->game,
                shortf("%s %s", chair->holder.name.text, was_cut_off ? "was cut off" : "left"),
                run->roster.seats[index].color);
    if (!was_cut_off)
        vacate(room, index);
    balance_bots(room);
}

bool room_may_choose(const Room *room, int chair)
{
    for (int i = 0; i < GAME_MAX_PLAYERS; i++)
        if (room->chairs[i].kind == SEAT_PERSON &&
            room->chairs[i].since < room->chairs[chair].since)
            return false;
    return !room->is_open;
}

void room_choose(Room *room, Order order, Time now)
{
    const Order old = room->order;
    room->order = order;
    if (!begin_run(room, order_first_map(order, &room->random), now))
        room->order = old;
}

static bool is_sound_key(const Input *input)
{
    const KeyEvent *key = &input->event.key;
    return input->event.kind == EVENT_KEY && (unsigned)input->action < ACTION_COUNT &&
           bool_is_valid(&key->shift) && bool_is_valid(&key->control) && bool_is_valid(&key->alt);
}

void room_input(Room *room, int index, const Input *input, Time at)
{
    Controls *controls = &room->chairs[index].ticker.controls;
    const Rect view = {clamp_int(input->viewport.x, 0, GRID_MAX_COLS), 0,
                       clamp_int(input->viewport.cols, 0, GRID_MAX_COLS),
                       clamp_int(input->viewport.rows, 0, GRID_MAX_ROWS)};
    KeyEvent late;
    controls->turn_speed = clamp_int(input->turn_speed, TURN_SPEED_MIN, TURN_SPEED_MAX);
    room->run->game.players[index].lag =
        (int)((clamp_int64(input->round_trip, 0, SECOND) + PICTURE_AGE) * TICKS_PER_SECOND /
              SECOND);
    if (is_sound_key(input)) {
        controls_take_deferred_press(controls, input->event.key.key, at, &late);
        controls_key(controls, &input->event.key, input->action, at);
    } else if (input->event.kind == EVENT_MOUSE) {
        controls_mouse(controls, input->event.mouse, view, at);
    } else {
        controls_release(controls);
    }
}

static void tick(Room *room, Time at)
{
    Run *run = room->run;
    Command commands[GAME_MAX_PLAYERS] = {0};
    for (int i = 0; i < GAME_MAX_PLAYERS; i++) {
        Ticker *ticker = &room->chairs[i].ticker;
        KeyEvent late;
        if (room->chairs[i].kind != SEAT_PERSON)
            continue;
        ticker->controls.can_fire = game_has_combat(&run->game);
        controls_take_deferred_press(&ticker->controls, KEY_NONE, at, &late);
        commands[i] = ticker_command(ticker, &run->game, i, at);
    }
    if (at < room->starts || room->next_run != NEVER)
        return;
    run_play_together(run, commands);
    if (room->ends == NEVER && roster_has_arrival(&room->run->roster))
        room->ends = at + LAST_CALL;
    if (game_is_over(&run->game) || at >= room->ends)
        room->next_run = at + INTERVAL;
}

static Time give_up_seats(Room *room, Time now)
{
    Time next = NEVER;
    for (int i = 0; i < GAME_MAX_PLAYERS; i++) {
        const Time until = room->chairs[i].since + ROOM_HOLDS;
        if (room->chairs[i].kind == SEAT_HELD && now >= until)
            vacate(room, i);
        else if (room->chairs[i].kind == SEAT_HELD)
            next = min_int64(next, until);
    }
    return next;
}

Time room_advance(Room *room, Time now)
{
    /* With nobody there, or after a hitch, the time that has passed is let go. */
    if (room_count(room, SEAT_PERSON) == 0 ||
        now - ticker_time_after(&room->clock, 0) > LONGEST_CATCH_UP)
        ticker_restart(&room->clock, now);
    for (Time at; (at = ticker_time_after(&room->clock, 1)) <= now; room->clock.ticks++)
        tick(room, at);
    if (now >= room->next_run && room_count(room, SEAT_PERSON) > 0)
        begin_run(room,
                  order_next_map(room->order, room->run->map,
                                 roster_has_arrival(&room->run->roster), &room->random),
                  now);
    return give_up_seats(room, now);
}

int room_viewer(const Room *room, int chair)
{
    const Game *game = &room->run->game;
    for (int i = 0; i < game->player_count && room->next_run == NEVER; i++) {
        const int player = (chair + i) % game->player_count;
        if (!game->players[player].finished)
            return player;
    }
    return chair;
}

static ShortString count_down(const char *words, Time until, Time now)
{
    return shortf("%s %d", words, (int)((until - now + SECOND - 1) / SECOND));
}

static ShortString banner_for(const Room *room, int chair, Time now)
{
    if (room->next_run != NEVER)
        return count_down("The next game is in", room->next_run, now);
    if (now < room->starts)
        return count_down(shortf("%s Ready in", fare_spec(room->order.fare)->briefing).text,
                          room->starts, now);
    if (room->ends != NEVER)
        return count_down(room->run->roster.seats[chair].arrived > 0
                              ? "You made it! The others have"
                              : "Someone has reached the exit. You have",
                          room->ends, now);
    return shortf("%s", room->run->game.players[chair].finished ? "You are out until the next floor"
                                                                : "");
}

Picture room_picture(const Room *room, int chair, Time now)
{
    const bool is_following = room_viewer(room, chair) != chair;
    return (Picture){
        .map = house_name_map(room->house, room->run->map),
        .difficulty = room->run->recording.difficulty,
        .contest = room->run->contest,
        .serial = room->serial,
        .sent = now,
        .room = room->name,
        .player = room->chairs[chair].holder.name,
        .banner = banner_for(room, chair, now),
        .auto_walk = is_following ? 0 : controls_auto_walk(&room->chairs[chair].ticker.controls),
        .is_over = room->next_run != NEVER,
        .is_following = is_following,
        .may_choose = room_may_choose(room, chair)};
}
