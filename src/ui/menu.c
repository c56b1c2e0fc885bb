/* The one menu widget. */
#include "config.h"

#include "cub3d/ui/menu.h"

#include "cub3d/base/numbers.h"

PanelLine *menu_add(MenuPage *page, const char *first, const char *second, MenuItem item)
{
    page->items[page->panel.count] = item;
    return panel_add(&page->panel, first, second);
}

void menu_add_gap(MenuPage *page)
{
    menu_add(page, "", "", (MenuItem){MENU_LABEL, 0});
}

void menu_note(MenuPage *page, const char *note)
{
    if (menu_is_on_last(page))
        panel_note(&page->panel, note);
}

ShortString menu_arrows(const char *value)
{
    return shortf("‹ %s ›", value);
}

static void build_at(const Menu *menu, int selected, MenuPage *page)
{
    *page = (MenuPage){.panel = {.selected = selected, .is_table = true}};
    menu->type->build(menu, page);
}

/* The next line that can be selected, wrapping round. */
static int next_line(const MenuPage *page, int line, int direction)
{
    do
        line = (line + direction + page->panel.count) % page->panel.count;
    while (page->items[line].id == MENU_LABEL);
    return line;
}

/* Lines may have come or gone since the selection was made. */
static void build(const Menu *menu, MenuPage *page)
{
    build_at(menu, menu->selected, page);
    const int line = next_line(page, min_int(menu->selected, page->panel.count - 1) - 1, 1);
    if (line != menu->selected)
        build_at(menu, line, page);
}

MenuItem menu_selected(const Menu *menu)
{
    MenuPage page;
    build(menu, &page);
    return page.items[page.panel.selected];
}

void menu_select_item(Menu *menu, MenuItem item)
{
    MenuPage page;
    build(menu, &page);
    for (int line = 0; line < page.panel.count; line++)
        if (page.items[line].id == item.id && page.items[line].value == item.value)
            menu->selected = line;
}

/* -1, 1, or 0 for a key that is not on the axis. Arrows and letters beat bindings. */
static int direction_of(const UiInput *input, const Key keys[2][2], Action less)
{
    for (int i = 0; i < 4; i++)
        if (input->key->key == keys[i / 2][i % 2])
            return i / 2 * 2 - 1;
    return (input->action == less + 1) - (input->action == less);
}

static void adjust(Menu *menu, MenuItem item, int direction)
{
    if (menu->type->adjust)
        menu->type->adjust(menu, item, direction);
}

static bool handle_key(Menu *menu, const MenuPage *page, const UiInput *input)
{
    static const Key vertical[2][2] = {{KEY_UP, 'k'}, {KEY_DOWN, 'j'}};
    static const Key horizontal[2][2] = {{KEY_LEFT, 'h'}, {KEY_RIGHT, 'l'}};
    const MenuItem item = page->items[page->panel.selected];
    const bool moves = input->is_down && input->key->key != KEY_ENTER;
    const int down = moves ? direction_of(input, vertical, ACTION_FORWARD) : 0;
    const int right = moves ? direction_of(input, horizontal, ACTION_STRAFE_LEFT) : 0;
    const bool is_spare_escape = input_is(input, ACTION_NONE) && input->key->key == KEY_ESCAPE;
    if (down != 0)
        menu->selected = next_line(page, page->panel.selected, down);
    else if (right != 0)
        adjust(menu, item, right);
    else if (input_is_enter(input) || input_is(input, ACTION_USE))
        menu->type->activate(menu, item, input);
    else if (input_is(input, ACTION_QUIT) || input_is(input, ACTION_MENU) ||
             (is_spare_escape && menu->screen.type->level == SCREEN_MODAL))
        screen_close(&menu->screen);
    else
        return false;
    return true;
}

static void handle_click(Menu *menu, const MenuPage *page, const UiInput *input)
{
    const MouseEvent mouse = input->event->mouse;
    const PanelSpot spot = panel_spot(&input->layout->panel, (Point){mouse.x, mouse.y});
    if (mouse.button == BUTTON_WHEEL_UP || mouse.button == BUTTON_WHEEL_DOWN)
        menu->selected =
            next_line(page, page->panel.selected, mouse.button == BUTTON_WHEEL_UP ? -1 : 1);
    if (mouse.button != BUTTON_LEFT || spot.line < 0 || spot.line >= page->panel.count ||
        page->items[spot.line].id == MENU_LABEL)
        return;
    menu->selected = spot.line;
    if (spot.arrow != 0)
        adjust(menu, page->items[spot.line], spot.arrow);
    else
        menu->type->activate(menu, page->items[spot.line], input);
}

static bool handle_input(Menu *menu, const UiInput *input)
{
    MenuPage page;
    build(menu, &page);
    if (menu->type->intercept &&
        menu->type->intercept(menu, page.items[page.panel.selected], input))
        return true;
    if (input->key)
        return handle_key(menu, &page, input);
    if (input_is_click(input))
        handle_click(menu, &page, input);
    return true;
}

bool menu_handle(Screen *screen, const UiInput *input)
{
    Menu *menu = (Menu *)screen;
    /* Under the help, only the menu key does anything, and it closes the help. */
    if (screen->above) {
        if (input_is(input, ACTION_MENU))
            screen_close_above(screen);
        return input_is(input, ACTION_MENU);
    }
    /* Enter works the menu, whatever it does in play, and digits are just digits. */
    UiInput own = *input;
    if (own.key &&
        (own.key->key == KEY_ENTER || action_weapon(own.action) || own.action == ACTION_CALL))
        own.action = ACTION_NONE;
    return handle_input(menu, &own);
}

void menu_draw(Screen *screen, ScreenOutput *output, Time now)
{
    (void)now;
    MenuPage page;
    build((Menu *)screen, &page);
    output->hud.panel = page.panel;
    output->hud.card = page.card;
    output->hud.compares_glyphs = output->hud.status.is_reminder_urgent = false;
    output->hud.banners.hint[0] = '\0';
    SET_TEXT(output->hud.status.reminder, page.reminder.text);
}

void *menu_push(Ui *ui, const MenuType *type, size_t size)
{
    static const ScreenType screen_type = {
        .level = SCREEN_MODAL, .handle = menu_handle, .draw = menu_draw};
    Menu *menu = screen_push(ui, &screen_type, size);
    if (menu)
        menu->type = type;
    return menu;
}
