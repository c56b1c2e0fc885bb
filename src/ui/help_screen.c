/* The list of keys, over whatever is being shown. */
#include "config.h"

#include "ui/help_screen.h"

#include "cub3d/ui/messages.h"

static bool handle(Screen *screen, const UiInput *input)
{
    const bool closes = input_is(input, ACTION_HELP) || input_is(input, ACTION_QUIT);
    if (closes)
        screen_close(screen);
    return closes || paged_screen_handle((PagedScreen *)screen, input);
}

/* On one line, so that the help fits a low window. */
static void add_snap_turns(Panel *panel, const Bindings *bindings)
{
    const ShortString quarters = message_key_pair(bindings, ACTION_QUARTER_LEFT, "");
    const ShortString half = message_key(bindings, ACTION_ABOUT_FACE, "");
    if (!quarters.text[0] && !half.text[0])
        return;
    const bool has_both = quarters.text[0] && half.text[0];
    panel_add(panel, shortf("%s%s%s", quarters.text, has_both ? ", " : "", half.text).text,
              has_both       ? "quarter turns, about"
              : half.text[0] ? "turn about"
                             : "quarter turns");
}

/* The keys of the weapons that the player has, on one line. */
static void add_weapons(Panel *panel, const Ui *ui, const bool is_offered[ACTION_COUNT])
{
    ShortString keys = {""};
    for (Action action = ACTION_WEAPON_1; action <= ACTION_WEAPON_4; action++) {
        const ShortString key = message_key(ui_bindings(ui), action, "");
        if (is_offered[action] && key.text[0])
            keys = shortf("%s%s%s", keys.text, keys.text[0] ? " " : "", key.text);
    }
    if (keys.text[0])
        panel_add(panel, keys.text, ui_uses_mouse(ui) ? "weapons; or the wheel" : "weapons");
    else if (is_offered[ACTION_NEXT_WEAPON] && ui_uses_mouse(ui))
        panel_add(panel, "Wheel", "weapons");
}

static void draw(Screen *screen, ScreenOutput *output, Time now)
{
    (void)now;
    const Bindings *bindings = ui_bindings(screen->ui);
    Panel *panel = &output->hud.panel;
    *panel = paged_screen_panel((PagedScreen *)screen, "Keys");
    for (Action action = ACTION_FORWARD; action < ACTION_COUNT; action++) {
        if (action == ACTION_USE && output->is_offered[ACTION_FORWARD]) {
            add_snap_turns(panel, bindings);
            panel_add(panel, "Shift", "move slowly");
            if (ui_uses_mouse(screen->ui))
                panel_add(panel, "Mouse", "turn; right button walks");
        }
        if (action == ACTION_WEAPON_1)
            add_weapons(panel, screen->ui, output->is_offered);
        /* The six digits would make the help too wide to stand in two halves. */
        const ShortString keys =
            action == ACTION_CALL && bindings_find(bindings, '5').action == action
                ? shortf("5 to 0")
                : message_all_keys(bindings, action);
        if (keys.text[0] && output->is_offered[action] && !action_is_snap_turn(action) &&
            !action_weapon(action) && action != ACTION_HELP)
            panel_add(panel, keys.text, action_description(action));
    }
    panel_add(panel, "[] door  == lock  $ key  >> exit", "");
    panel_note(panel, output->help_note);
    Banners *banners = &output->hud.banners;
    banners->hint[0] = banners->notice[0][0] = banners->notice[1][0] = '\0';
    output->hud.card.title[0] = '\0';
    output->hud.compares_glyphs = false;
    if (!output->hud.status.is_reminder_urgent || output->hud.offer.count > 0)
        SET_TEXT(output->hud.status.reminder, message_key(bindings, ACTION_QUIT, " back").text);
}

void help_screen_open(Ui *ui, bool pauses)
{
    static const ScreenType live = {.level = SCREEN_OVERLAY, .handle = handle, .draw = draw};
    static const ScreenType pausing = {
        .level = SCREEN_PAUSING, .is_dismissed_by = input_is_play, .handle = handle, .draw = draw};
    screen_push(ui, pauses ? &pausing : &live, sizeof(PagedScreen));
}
