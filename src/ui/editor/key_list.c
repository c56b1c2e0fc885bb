/* The list of the editor's keys. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "ui/editor/menus.h"

static const char *const KEYS[][2] = {
    {"Arrows", "move the cursor"},
    {"Shift+arrows", "paint as you move"},
    {"PgUp Home...", "move by ten cells"},
    {"Space", "use the tool"},
    {"X", "erase"},
    {"B L R", "brush, line, rectangle"},
    {"O F T", "room, fill, stairs"},
    {"E", "the palette"},
    {"I", "pick up the cell"},
    {"1 2 3 4", "wall floor door start"},
    {"5 6 7 8", "exit key lock void"},
    {"V, then C M", "select; copy or move"},
    {"R F", "turn, flip the area"},
    {"U Y", "undo, redo"},
    {"+ -", "raise, lower the cell"},
    {"] [", "raise, lower its roof"},
    {"*", "a lamp"},
    {"C", "variant, price, trap"},
    {"Tab", "aim in the view"},
    {". ,", "aim farther, nearer"},
    {"P", "play from here"},
    {"Shift+P", "play from the start"},
    {"N", "title, theme, light"},
    {"J", "the faults"},
    {"Ctrl-S", "save"},
    {"Esc  Q", "the menu; leave"},
    {"Mouse", "paints; right erases"},
    {"Wheel", "scrolls, or raises"},
    {"Middle", "drags the grid"},
};

static bool handle(Screen *screen, const UiInput *input)
{
    const Key key = input->is_press ? input->key->key : KEY_NONE;
    if (paged_screen_handle((PagedScreen *)screen, input))
        return true;
    if (input_is_click(input) || (key != KEY_NONE && !key_is_special(key)))
        screen_close(screen);
    return true;
}

static void draw(Screen *screen, ScreenOutput *output, Time now)
{
    (void)now;
    output->hud.panel = paged_screen_panel((PagedScreen *)screen, "Keys");
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        panel_add(&output->hud.panel, KEYS[i][0], KEYS[i][1]);
    SET_TEXT(output->hud.status.reminder, "Esc back");
}

void key_list_open(Editor *editor)
{
    static const ScreenType type = {.level = SCREEN_MODAL, .handle = handle, .draw = draw};
    screen_push(editor->screen.ui, &type, sizeof(PagedScreen));
}
