/* Where a visitor arrives: who is here, and the ways on. */
#include "config.h"

#include "arcade/lobby.h"

#include <stdio.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/text.h"
#include "cub3d/game/ticks.h"

enum {
    NAMED_IN_NOTE = 5
};

/* A page's lines, and what each asks for. */
typedef struct {
    Panel panel;
    Wish wishes[PANEL_MAX_LINES];
} Offer;

static int present_count(const Lobby *lobby)
{
    return (int)(lobby->present.length / sizeof(Presence));
}

static Presence presence_at(const Lobby *lobby, int index)
{
    Presence presence;
    memcpy(&presence, lobby->present.data + (size_t)index * sizeof presence, sizeof presence);
    return presence;
}

static int board_count(const Lobby *lobby)
{
    return (int)(lobby->pass->boards.length / sizeof(Board));
}

static Board board_at(const Lobby *lobby, int index)
{
    Board board;
    memcpy(&board, lobby->pass->boards.data + (size_t)index * sizeof board, sizeof board);
    return board;
}

void lobby_hear_census(Lobby *lobby, Message message)
{
    buffer_clear(&lobby->present);
    if (message_read(&message, &lobby->census, sizeof lobby->census))
        buffer_append(&lobby->present, message.bytes.start, message.bytes.length);
}

static void add(Offer *offer, const char *first, const char *second, Wish wish)
{
    offer->wishes[offer->panel.count] = wish;
    panel_add(&offer->panel, first, second);
}

static void add_fare(Offer *offer, const Lobby *lobby, Fare fare)
{
    int playing = 0;
    for (int i = 0; i < present_count(lobby); i++)
        playing += presence_at(lobby, i).is_in_open_room &&
                   strcmp(presence_at(lobby, i).place, fare_spec(fare)->title) == 0;
    add(offer, fare_spec(fare)->title,
        playing > 0        ? shortf("%d playing", playing).text
        : fare == FARE_TAG ? "with bots"
                           : "",
        (Wish){WISH_ENTER, .entry.fare = fare});
}

static void note_company(Offer *offer, const Lobby *lobby)
{
    Buffer note = {0};
    const int named = min_int(present_count(lobby), NAMED_IN_NOTE);
    for (int i = 0; i < named; i++)
        buffer_printf(&note, "%s%s", i ? ", " : "Here: ", presence_at(lobby, i).name.text);
    if (lobby->census.count > named)
        buffer_printf(&note, " and %d more", lobby->census.count - named);
    buffer_printf(&note, "%s To meet friends, add \"room NAME\" to your ssh -t line.",
                  named > 0 ? "." : "Nobody else is here.");
    panel_note(&offer->panel, buffer_text(&note));
    buffer_free(&note);
}

static void offer_main(Offer *offer, const Lobby *lobby)
{
    if (lobby->census.held_room.text[0])
        add(offer, "Back to your seat", lobby->census.held_room.text,
            (Wish){WISH_ENTER, .entry.room = lobby->census.held_room});
    else if (lobby->last_room.text[0])
        add(offer, "Back to the room", lobby->last_room.text,
            (Wish){WISH_ENTER, .entry.room = lobby->last_room});
    for (Fare fare = 0; fare < FARE_COUNT; fare++)
        add_fare(offer, lobby, fare);
    add(offer, "", "", (Wish){0});
    add(offer, "The campaign, and settings", "", (Wish){.kind = WISH_CAMPAIGN});
    add(offer, "The daily maze", "",
        (Wish){WISH_MAP, .map = map_id_daily(lobby->pass->files->profile.today)});
    const Folder *own = lobby->house->folder;
    if (own)
        add(offer, "The host's maps...", own->campaign.title,
            (Wish){WISH_CAMPAIGN, .map = map_id_level(&own->campaign, 0)});
    add(offer, "The boards...", "", (Wish){WISH_PAGE, .page = LOBBY_BOARDS});
    add(offer, "Watch someone...", "", (Wish){WISH_PAGE, .page = LOBBY_WATCH});
    note_company(offer, lobby);
}

static void offer_board(Offer *offer, const Lobby *lobby)
{
    if (board_count(lobby) == 0)
        return;
    const Board board = board_at(lobby, lobby->board % board_count(lobby));
    add(offer, "", shortf(board_count(lobby) > 1 ? "‹ %s ›" : "%s", board.title.text).text,
        (Wish){WISH_PAGE, .page = LOBBY_BOARDS});
    for (int i = 0; i < board.count; i++)
        add(offer, shortf("%2d %s", i + 1, board.places[i].name.text).text,
            ticks_as_duration(board.places[i].ticks).text, (Wish){0});
    if (board.count == 0)
        add(offer, "No time yet: be the first.", "", (Wish){0});
}

static void make_offer(Offer *offer, const Lobby *lobby)
{
    static const char *const titles[] = {[LOBBY_MAIN] = "The arcade",
                                         [LOBBY_WATCH] = "Watch someone",
                                         [LOBBY_BOARDS] = "The boards"};
    offer->panel = (Panel){.is_table = true};
    snprintf(offer->panel.title, sizeof offer->panel.title, "%s", titles[lobby->page]);
    if (lobby->page == LOBBY_MAIN)
        offer_main(offer, lobby);
    else if (lobby->page == LOBBY_BOARDS)
        offer_board(offer, lobby);
    for (int i = 0; lobby->page == LOBBY_WATCH && i < present_count(lobby) &&
                    offer->panel.count < PANEL_MAX_LINES - 1;
         i++) {
        const Presence presence = presence_at(lobby, i);
        if (presence.is_playing)
            add(offer, presence.name.text, presence.place,
                (Wish){WISH_WATCH, .entry.room = presence.name});
    }
    if (lobby->page == LOBBY_WATCH && offer->panel.count == 0)
        panel_note(&offer->panel, "Nobody is playing just now.");
    if (lobby->page != LOBBY_MAIN)
        add(offer, "Back", "", (Wish){WISH_PAGE, .page = LOBBY_MAIN});
    /* Lines come and go as people do. */
    offer->panel.selected = min_int(lobby->selected[lobby->page], offer->panel.count - 1);
    while (offer->wishes[offer->panel.selected].kind == WISH_NONE)
        offer->panel.selected++;
}

static void move(Lobby *lobby, const Offer *offer, int direction)
{
    int line = offer->panel.selected;
    do
        line = (line + direction + offer->panel.count) % offer->panel.count;
    while (offer->wishes[line].kind == WISH_NONE);
    lobby->selected[lobby->page] = line;
}

static void turn_board(Lobby *lobby, int direction)
{
    if (board_count(lobby) > 0)
        lobby->board = (lobby->board + direction + board_count(lobby)) % board_count(lobby);
}

static Wish grant(Lobby *lobby, Wish wish)
{
    if (wish.kind != WISH_PAGE)
        return wish;
    if (wish.page == lobby->page)
        turn_board(lobby, 1);
    else if (wish.page == LOBBY_BOARDS)
        pass_ask_for_boards(lobby->pass, false);
    if (wish.page != LOBBY_MAIN)
        lobby->selected[wish.page] = 0;
    lobby->page = wish.page;
    return (Wish){0};
}

static Wish click(Lobby *lobby, const Offer *offer, MouseEvent mouse, const Layout *layout)
{
    const PanelSpot spot = panel_spot(&layout->panel, (Point){mouse.x, mouse.y});
    if (mouse.button == BUTTON_WHEEL_UP || mouse.button == BUTTON_WHEEL_DOWN)
        move(lobby, offer, mouse.button == BUTTON_WHEEL_UP ? -1 : 1);
    else if (mouse.button == BUTTON_LEFT && spot.arrow != 0)
        turn_board(lobby, spot.arrow);
    else if (mouse.button == BUTTON_LEFT && spot.line >= 0 && spot.line < offer->panel.count)
        return grant(lobby, offer->wishes[spot.line]);
    return (Wish){0};
}

static Wish press(Lobby *lobby, const Offer *offer, Key key)
{
    if (key == KEY_ENTER || key == ' ')
        return grant(lobby, offer->wishes[offer->panel.selected]);
    if (key != KEY_ESCAPE)
        return (Wish){0};
    return lobby->page == LOBBY_MAIN ? (Wish){.kind = WISH_LEAVE}
                                     : grant(lobby, (Wish){WISH_PAGE, .page = LOBBY_MAIN});
}

Wish lobby_handle(Lobby *lobby, const Event *event, const Layout *layout, Time now)
{
    Offer offer;
    KeyEvent late;
    const KeyEvent *key = event && event->kind == EVENT_KEY ? &event->key : NULL;
    make_offer(&offer, lobby);
    if (controls_take_deferred_press(&lobby->controls, key ? key->key : KEY_NONE, now, &late))
        return press(lobby, &offer, late.key);
    if (event && event->kind == EVENT_MOUSE && event->mouse.phase == MOUSE_PRESSED)
        return click(lobby, &offer, event->mouse, layout);
    if (!key)
        return (Wish){0};
    const bool is_fresh = controls_key(&lobby->controls, key,
                                       key->key == KEY_ESCAPE ? ACTION_QUIT : ACTION_NONE, now);
    const Point step =
        menu_step(key, bindings_action(&lobby->pass->files->profile.settings.bindings, key));
    if (key->phase != KEY_RELEASED && step.y != 0)
        move(lobby, &offer, step.y);
    else if (key->phase != KEY_RELEASED)
        turn_board(lobby, step.x);
    if (is_fresh)
        lobby->news = (ShortString){""};
    return is_fresh ? press(lobby, &offer, key->key) : (Wish){0};
}

static const char *about(Wish wish)
{
    if (wish.kind == WISH_ENTER && !wish.entry.room.text[0])
        return fare_spec(wish.entry.fare)->about;
    if (wish.kind == WISH_CAMPAIGN)
        return "Play alone; with an ssh key, your times are kept";
    return wish.kind == WISH_MAP ? "One maze a day for everyone, with the best runs as ghosts" : "";
}

void lobby_show(const Lobby *lobby, Showing *showing, Time now)
{
    Offer offer;
    Hud *hud = &showing->hud;
    showing->settings = &lobby->pass->files->profile.settings;
    showing->next_change =
        controls_has_deferred_press(&lobby->controls) ? now + 20 * MILLISECOND : NEVER;
    run_view(lobby->backdrop, RUN_PLAYER, showing->settings->values[SETTING_FOV], FIXED_ONE,
             &showing->view);
    make_offer(&offer, lobby);
    *hud = (Hud){.panel = offer.panel};
    const Name name = lobby->pass->nickname;
    snprintf(hud->status.name, sizeof hud->status.name, "%s%s", name.text,
             name.text[0] == '~' ? ", a guest" : "");
    snprintf(hud->status.reminder, sizeof hud->status.reminder, "%s  Esc %s",
             lobby->page == LOBBY_BOARDS ? "Left Right other boards" : "Up Down choose  Enter go",
             lobby->page == LOBBY_MAIN ? "leave" : "back");
    snprintf(hud->banners.hint, sizeof hud->banners.hint, "%s",
             about(offer.wishes[offer.panel.selected]));
    snprintf(hud->status.news, sizeof hud->status.news, "%s", lobby->news.text);
}

/* A map's title may be its file's name, with any bytes in it. */
static void append_title(Buffer *out, const char *title)
{
    text_escape(out, span_of(title));
    buffer_append_text(out, "\n");
}

void lobby_list_present(const Lobby *lobby, Buffer *out)
{
    for (int i = 0; i < present_count(lobby); i++) {
        buffer_printf(out, "%-*s", NICKNAME_SIZE, presence_at(lobby, i).name.text);
        append_title(out, presence_at(lobby, i).place);
    }
    buffer_printf(out, "%d here\n", lobby->census.count);
}

void lobby_list_boards(const Lobby *lobby, Buffer *out)
{
    for (int index = 0; index < board_count(lobby); index++) {
        const Board board = board_at(lobby, index);
        buffer_append_text(out, index ? "\n" : "");
        append_title(out, board.title.text);
        buffer_append_text(out, board.count ? "" : "  no time yet\n");
        for (int i = 0; i < board.count; i++)
            buffer_printf(out, "%3d %-*s%s\n", i + 1, NICKNAME_SIZE, board.places[i].name.text,
                          ticks_as_duration(board.places[i].ticks).text);
    }
}
