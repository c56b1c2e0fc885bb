/* Talk on a visitor's screen. */
#include "config.h"

#include "server/client/chat_screen.h"

#include <math.h>

#include "cub3d/ui/menu.h"
#include "cub3d/ui/messages.h"
#include "cub3d/ui/text_field.h"

#define POINTER_OFFSET (FIXED_ONE * 3 / 4)

enum {
    POINTER_LIGHT = 0xc0c0c0,
    FIRST_CALL_DIGIT = 5,
    MAX_LISTED_SPEAKERS = PANEL_MAX_LINES - 3,
};

enum {
    ITEM_SPEAKER = 1,
    ITEM_HEARING,
    ITEM_BACK,
};

/* The newest lines from here that were first shown after `since`. */
static void draw_lines(ChatLog *log, ChatHud *chat, Time since, Time now)
{
    const ChatLine *shown[CHAT_HUD_LINES];
    int count = 0;
    for (LoggedLine *logged = log->lines; logged < log->lines + log->count_here; logged++) {
        logged->shown_at = logged->shown_at ? logged->shown_at : now;
        if (count < CHAT_HUD_LINES && logged->shown_at > since &&
            chat_log_hears(log, &logged->line))
            shown[count++] = &logged->line;
    }
    for (chat->count = 0; chat->count < count; chat->count++) {
        const ChatLine *line = shown[count - 1 - chat->count];
        ChatHudLine *drawn = &chat->lines[chat->count];
        SET_TEXT(drawn->name, line->speaker.name);
        SET_TEXT(drawn->text, line->text.text);
        drawn->color = line->slot != NO_SLOT ? slot_color(line->slot)
                       : line->is_own        ? THEME_ACCENT
                                             : THEME_NOTE;
    }
}

void chat_draw_in_lobby(ServerConnection *server, ScreenOutput *output, Time now)
{
    output->is_offered[ACTION_TALK] = !server->chat.is_forbidden;
    draw_lines(&server->chat, &output->hud.chat, 0, now);
}

/*
 * On the minimap, and in the view as a pointer that grows with distance. The pointer stands a
 * little nearer than its tile, or a door or a barrel there would hide it.
 */
static void draw_marker(const ChatLine *line, const ClientState *state, ScreenOutput *output)
{
    MinimapHud *minimap = &output->hud.minimap;
    View *view = &output->view;
    const Vec eye = view->camera.pose.position;
    const Vec away = vec_between(eye, point_center(line->marker));
    const Fixed distance = vec_length(away);
    const Rgb color = slot_color(line->slot);
    if (minimap->marker_count < HUD_MAX_MARKERS)
        minimap->markers[minimap->marker_count++] = (Marker){line->marker, color, .is_call = true};
    if (distance < 2 * POINTER_OFFSET || view->billboard_count == VIEW_MAX_BILLBOARDS ||
        !state->map->scene->player_marker)
        return;
    const Fixed nearer = distance - POINTER_OFFSET;
    const Vec place = {eye.x + away.x * nearer / distance, eye.y + away.y * nearer / distance};
    const float size = fminf(0.15F + 0.08F * (float)nearer / FIXED_ONE, 1);
    view->billboards[view->billboard_count++] =
        (Billboard){.position = place,
                    .texture = state->map->scene->player_marker,
                    .shrink = 1 - size,
                    .lift = 0.6F,
                    .own_light = POINTER_LIGHT,
                    .tint = color};
}

/* Snapshots wake a room's screen, so lines and marks need no timer to end. */
void chat_draw_in_room(ServerConnection *server, ScreenOutput *output, Time now)
{
    ChatLog *log = &server->chat;
    unsigned marked_slots = 0;
    output->is_offered[ACTION_TALK] = output->is_offered[ACTION_CALL] = true;
    draw_lines(log, &output->hud.chat, now - CHAT_LINE_TIME, now);
    for (int i = 0; i < log->count_here && log->lines[i].shown_at > now - CHAT_LINE_TIME; i++) {
        const ChatLine *line = &log->lines[i].line;
        if (line->has_marker && !(marked_slots >> line->slot & 1) && chat_log_hears(log, line) &&
            map_ref_equals(line->map, server->header.map)) {
            marked_slots |= 1U << line->slot;
            draw_marker(line, &server->base.state, output);
        }
    }
}

void chat_send_call(ServerConnection *server, const KeyEvent *key)
{
    const int digit = key_digit(key) == 0 ? 10 : key_digit(key);
    const Call call = (Call)max_int(digit - FIRST_CALL_DIGIT, 0);
    server_connection_send(server, MSG_CALL, &call, sizeof call);
}

/* Its speakers are listed once, so that a new line does not move them under the selection. */
typedef struct {
    Menu menu;
    ChatLog *log;
    PlayerId speakers[MAX_LISTED_SPEAKERS];
    int count;
} IgnoreMenu;

static void list_speaker(IgnoreMenu *ignore, PlayerId speaker)
{
    for (int i = 0; i < ignore->count; i++)
        if (player_id_equals(&ignore->speakers[i], &speaker))
            return;
    if (ignore->count < MAX_LISTED_SPEAKERS)
        ignore->speakers[ignore->count++] = speaker;
}

static void build_ignore(const Menu *menu, MenuPage *page)
{
    static const char *const hearings[HEAR_COUNT] = {" everyone", "no guests", "  nobody "};
    const IgnoreMenu *ignore = (const IgnoreMenu *)menu;
    SET_TEXT(page->panel.title, "Whom to hear");
    for (int i = 0; i < ignore->count; i++)
        menu_add(page, ignore->speakers[i].name,
                 chat_log_ignores(ignore->log, &ignore->speakers[i]) ? "ignored" : "heard",
                 (MenuItem){ITEM_SPEAKER, i});
    menu_add(page, ignore->count > 0 ? "Otherwise hear" : "Hear",
             menu_arrows(hearings[ignore->log->hearing]).text, (MenuItem){ITEM_HEARING, 0});
    menu_add(page, "Back", "", (MenuItem){ITEM_BACK, 0});
    panel_note(&page->panel,
               ignore->log->is_forbidden
                   ? "The host has turned talk off. In a room, 5 to 0 are quick calls."
                   : "This lasts for your visit, and nobody is told.");
    page->reminder = shortf("Up Down choose  Enter change  %s",
                            message_key(ui_bindings(menu->screen.ui), ACTION_QUIT, " back").text);
}

static void adjust_ignore(Menu *menu, MenuItem item, int direction)
{
    const IgnoreMenu *ignore = (IgnoreMenu *)menu;
    ChatLog *log = ignore->log;
    if (item.id == ITEM_SPEAKER)
        chat_log_toggle_ignored(log, &ignore->speakers[item.value]);
    else if (item.id == ITEM_HEARING)
        log->hearing = (Hearing)(((int)log->hearing + direction + HEAR_COUNT) % HEAR_COUNT);
}

static void activate_ignore(Menu *menu, MenuItem item, const UiInput *input)
{
    (void)input;
    if (item.id == ITEM_BACK)
        screen_close(&menu->screen);
    else
        adjust_ignore(menu, item, 1);
}

static void open_ignore_menu(Ui *ui, ChatLog *log)
{
    static const MenuType type = {
        .build = build_ignore, .activate = activate_ignore, .adjust = adjust_ignore};
    IgnoreMenu *ignore = menu_push(ui, &type, sizeof *ignore);
    if (!ignore)
        return;
    ignore->log = log;
    for (int i = 0; i < log->count; i++)
        if (!log->lines[i].line.is_own)
            list_speaker(ignore, log->lines[i].line.speaker);
    for (int i = chat_log_ignored_count(log) - 1; i >= 0; i--)
        list_speaker(ignore, chat_log_ignored(log, i));
}

typedef struct {
    Screen screen;
    ServerConnection *server;
    TextField field;
    bool is_in_room;
} ChatScreen;

/* Every key is text here, so Enter, Tab and Esc act whatever is bound to them. */
static bool handle(Screen *screen, const UiInput *input)
{
    ChatScreen *chat = (ChatScreen *)screen;
    if (text_field_handle(&chat->field, input) || !input->is_press)
        return true;
    const Key key = input->key->key;
    if (key == KEY_ENTER)
        server_connection_send(chat->server, MSG_SAY, &chat->field.value, sizeof(ShortString));
    if (key == KEY_ENTER || key == KEY_ESCAPE || key == KEY_TAB)
        screen_close(screen);
    if (key == KEY_TAB) {
        chat->server->chat.draft = chat->field.value;
        open_ignore_menu(screen->ui, &chat->server->chat);
    }
    return true;
}

/* Those whose keys the player has not bound to something else. */
static ShortString list_calls(const Bindings *bindings)
{
    ShortString list = {""};
    for (Call call = 0; call < CALL_COUNT; call++) {
        const int digit = ((int)call + FIRST_CALL_DIGIT) % 10;
        if (bindings_find(bindings, '0' + digit).action == ACTION_CALL)
            list = shortf("%s%s%d %s", list.text, list.text[0] ? "  " : "In play: ", digit,
                          call_def(call)->text);
    }
    return list;
}

static void draw(Screen *screen, ScreenOutput *output, Time now)
{
    const ChatScreen *chat = (ChatScreen *)screen;
    Hud *hud = &output->hud;
    draw_lines(&chat->server->chat, &hud->chat, 0, now);
    hud->chat.is_typing = true;
    hud->chat.cursor = chat->field.cursor;
    SET_TEXT(hud->chat.typed, chat->field.value.text);
    SET_TEXT(hud->banners.hint, chat->is_in_room ? list_calls(ui_bindings(screen->ui)).text : "");
    SET_TEXT(hud->status.reminder, "Enter send  Tab ignore...  Esc cancel");
}

void chat_screen_open(Ui *ui, ServerConnection *server, bool is_in_room)
{
    static const ScreenType type = {.level = SCREEN_MODAL, .handle = handle, .draw = draw};
    if (server->chat.is_forbidden) {
        open_ignore_menu(ui, &server->chat);
        return;
    }
    ChatScreen *chat = screen_push(ui, &type, sizeof *chat);
    if (!chat)
        return;
    chat->server = server;
    chat->field = text_field_of(server->chat.draft.text, CHAT_MAX_CHARACTERS);
    chat->is_in_room = is_in_room;
    server->chat.draft = (ShortString){""};
}
