/* The pages over the lobby that lead to a game elsewhere. */
#include "config.h"

#include "server/client/room_pages.h"

#include "cub3d/ui/menu.h"
#include "cub3d/ui/messages.h"
#include "cub3d/ui/prompt.h"
#include "server/client/room_screen.h"

enum {
    ITEM_PLAYER = 1,
    ITEM_PRIVATE_ROOM,
    ITEM_BACK,
};

typedef struct {
    Prompt prompt;
    ServerConnection *server;
    const Match *backdrop;
    Name *joined; /* NULL to watch the room */
} RoomPrompt;

static ShortString submit_room(Prompt *prompt, const char *name, Time now)
{
    const RoomPrompt *page = (RoomPrompt *)prompt;
    const char *fault = name[0] ? room_name_fault(name) : "A room needs a name.";
    if (fault)
        return shortf("%s", fault);
    if (page->joined) {
        *page->joined = name_of(name);
        room_screen_join(prompt->screen.ui, page->server, (JoinRequest){*page->joined, MODE_TAG},
                         page->backdrop, now);
    } else {
        room_screen_watch(prompt->screen.ui, page->server, name_of(name), page->backdrop, now);
    }
    return (ShortString){""};
}

/* Easy to read out, and one of over two million, so that strangers do not meet by chance. */
static ShortString suggest_name(Random *random)
{
    static const char *const kinds[] = {"amber", "brass", "cold",  "deep", "dim",  "dusty",
                                        "high",  "lost",  "mossy", "old",  "pale", "quiet",
                                        "red",   "salt",  "stone", "windy"};
    static const char *const places[] = {"attic", "barn",  "cave",  "cellar", "crypt", "den",
                                         "forge", "gate",  "hall",  "keep",   "loft",  "mill",
                                         "porch", "tower", "vault", "well"};
    const char *kind = kinds[random_below(random, COUNT_OF(kinds))];
    const char *place = places[random_below(random, COUNT_OF(places))];
    return shortf("%s-%s-%d", kind, place, random_between(random, 1000, 9999));
}

static RoomPrompt *ask_for_room(Ui *ui, const PromptSpec *spec, const char *name,
                                ServerConnection *server, const Match *backdrop)
{
    RoomPrompt *page = prompt_push(ui, spec, span_of(name), sizeof *page);
    if (page) {
        page->server = server;
        page->backdrop = backdrop;
    }
    return page;
}

void private_room_page_open(Ui *ui, ServerConnection *server, const Match *backdrop, Name *room)
{
    static const PromptSpec spec = {"A private room",
                                    "Enter makes this room. To join a friend's, type its name, "
                                    "which is all that it takes to get in.",
                                    "go",
                                    submit_room,
                                    .max_characters = ROOM_NAME_MAX_BYTES,
                                    .is_suggestion = true};
    RoomPrompt *page = ask_for_room(ui, &spec, suggest_name(&ui->random).text, server, backdrop);
    if (page)
        page->joined = room;
}

typedef struct {
    Menu menu;
    ServerConnection *server;
    const Match *backdrop;
} WatchMenu;

static void build_watch(const Menu *menu, MenuPage *page)
{
    const ServerConnection *server = ((const WatchMenu *)menu)->server;
    int in_private = 0;
    SET_TEXT(page->panel.title, "Watch someone");
    for (int i = 0; i < server_player_count(server); i++) {
        const ListedPlayer player = server_player(server, i);
        in_private += player.mode != MODE_COUNT && !player.is_in_public_room;
        if (player.can_be_watched && page->panel.count < PANEL_MAX_LINES - 2)
            menu_add(page, player.name.text, player.activity.text, (MenuItem){ITEM_PLAYER, i});
    }
    if (page->panel.count == 0)
        panel_note(&page->panel, in_private > 0 ? "The only games are in private rooms, which are "
                                                  "watched by their names."
                                                : "Nobody is playing just now.");
    if (in_private > 0)
        menu_add(page, "A private room...", shortf("%d playing", in_private).text,
                 (MenuItem){ITEM_PRIVATE_ROOM, 0});
    menu_add(page, "Back", "", (MenuItem){ITEM_BACK, 0});
    page->reminder = shortf("Up Down choose  Enter go  %s",
                            message_key(ui_bindings(menu->screen.ui), ACTION_QUIT, " back").text);
}

static void activate_watch(Menu *menu, MenuItem item, const UiInput *input)
{
    static const PromptSpec room_prompt = {
        "Watch a private room", "Type the room's name, which its players can give you.", "watch",
        submit_room, .max_characters = ROOM_NAME_MAX_BYTES};
    const WatchMenu *watch = (WatchMenu *)menu;
    screen_close(&menu->screen);
    if (item.id == ITEM_PLAYER)
        room_screen_watch(menu->screen.ui, watch->server,
                          server_player(watch->server, item.value).name, watch->backdrop,
                          input->now);
    else if (item.id == ITEM_PRIVATE_ROOM)
        ask_for_room(menu->screen.ui, &room_prompt, "", watch->server, watch->backdrop);
}

void watch_menu_open(Ui *ui, ServerConnection *server, const Match *backdrop)
{
    static const MenuType type = {.build = build_watch, .activate = activate_watch};
    WatchMenu *watch = menu_push(ui, &type, sizeof *watch);
    if (!watch)
        return;
    watch->server = server;
    watch->backdrop = backdrop;
}
