/* The menu in which a maze is chosen by its size and seed. */
#include "config.h"

#include "ui/solo/maze_menu.h"

#include <inttypes.h>

#include "cub3d/base/numbers.h"
#include "cub3d/scene/maze.h"
#include "cub3d/ui/messages.h"

enum {
    LARGEST_SIDE = 255 /* each change makes the maze again, to show it */
};

enum {
    ITEM_NUMBER = 1,
    ITEM_PLAY,
    ITEM_BACK,
};

typedef struct {
    Menu menu;
    MazeChoice *choice;
    Menu *parent;
    MenuItem play_item;
    bool is_typing; /* the next digit adds to the selected number, and does not replace it */
} MazeMenu;

static int side_of(uint64_t number)
{
    return number > LARGEST_SIDE ? LARGEST_SIDE : max_int((int)number, MAZE_MIN_SIDE);
}

static void clamp_sides(MazeChoice *choice)
{
    choice->numbers[MAZE_WIDTH] = (uint64_t)side_of(choice->numbers[MAZE_WIDTH]);
    choice->numbers[MAZE_HEIGHT] = (uint64_t)side_of(choice->numbers[MAZE_HEIGHT]);
}

MazeChoice maze_choice_of(MapId maze)
{
    MazeChoice choice = {{(uint64_t)maze.maze.cols, (uint64_t)maze.maze.rows, maze.seed}, false};
    clamp_sides(&choice);
    return choice;
}

MapId maze_choice_map(const MazeChoice *choice)
{
    const uint64_t *numbers = choice->numbers;
    return (MapId){.kind = MAP_MAZE,
                   .maze = {side_of(numbers[MAZE_WIDTH]), side_of(numbers[MAZE_HEIGHT])},
                   .seed = numbers[MAZE_SEED]};
}

static void build(const Menu *menu, MenuPage *page)
{
    static const char *const names[MAZE_NUMBER_COUNT] = {"Width", "Height", "Seed"};
    const MazeChoice *choice = ((const MazeMenu *)menu)->choice;
    SET_TEXT(page->panel.title, "Choose a maze");
    page->panel.note_rows = 3;
    for (int i = 0; i < MAZE_NUMBER_COUNT; i++) {
        menu_add(page, names[i], menu_arrows(shortf("%" PRIu64, choice->numbers[i]).text).text,
                 (MenuItem){ITEM_NUMBER, i});
        menu_note(page, "Type a number. A size and a seed always give the same maze.");
    }
    menu_add_gap(page);
    menu_add(page, "Play", "", (MenuItem){ITEM_PLAY, 0});
    menu_add(page, "Back", "", (MenuItem){ITEM_BACK, 0});
    page->reminder = shortf("Left Right change  Enter play  %s",
                            message_reminder(ui_bindings(menu->screen.ui), true).text);
}

/* A click on a number only selects it. */
static void activate(Menu *menu, MenuItem item, const UiInput *input)
{
    const MazeMenu *maze = (MazeMenu *)menu;
    if (item.id == ITEM_BACK)
        screen_close(&menu->screen);
    else if (item.id == ITEM_PLAY || input->key)
        maze->parent->type->activate(maze->parent, maze->play_item, input);
}

static void adjust(Menu *menu, MenuItem item, int direction)
{
    MazeChoice *choice = ((MazeMenu *)menu)->choice;
    if (item.id != ITEM_NUMBER)
        return;
    /* Walls lie between the rooms, so a side grows by two. */
    const uint64_t step = item.value == MAZE_SEED ? 1 : 2;
    uint64_t *number = &choice->numbers[item.value];
    if (direction > 0 ? *number <= UINT64_MAX - step : *number >= step)
        *number = direction > 0 ? *number + step : *number - step;
    clamp_sides(choice);
}

/* `digit` is -1 for Backspace. */
static void type_digit(MazeMenu *maze, MazeNumber which, int digit)
{
    uint64_t *number = &maze->choice->numbers[which];
    const uint64_t most = which == MAZE_SEED ? UINT64_MAX : LARGEST_SIDE;
    if (digit < 0)
        *number /= 10;
    else if (!maze->is_typing)
        *number = (uint64_t)digit;
    else
        *number = *number > (most - (uint64_t)digit) / 10 ? most : *number * 10 + (uint64_t)digit;
    maze->is_typing = true;
}

static bool intercept(Menu *menu, MenuItem item, const UiInput *input)
{
    MazeMenu *maze = (MazeMenu *)menu;
    const bool is_paste = input_is_paste(input);
    const KeyEvent *key = is_paste ? &input->event->key : input->is_down ? input->key : NULL;
    const int digit = key && input->action == ACTION_NONE ? key_digit(key) : -1;
    if (item.id == ITEM_NUMBER && (digit >= 0 || (key && key->key == KEY_BACKSPACE))) {
        type_digit(maze, (MazeNumber)item.value, digit);
        return true;
    }
    /* Shift, which some layouts need for digits, does not end the number. */
    if ((key && !key_is_special(key->key)) || input_is_click(input)) {
        maze->is_typing = false;
        clamp_sides(maze->choice);
    }
    return false;
}

static void destroy(Screen *screen)
{
    ((MazeMenu *)screen)->choice->is_menu_open = false;
}

void maze_menu_open(MazeChoice *choice, Menu *parent, MenuItem item)
{
    static const ScreenType screen_type = {
        .level = SCREEN_MODAL, .handle = menu_handle, .draw = menu_draw, .destroy = destroy};
    static const MenuType type = {build, activate, adjust, intercept};
    MazeMenu *maze = screen_push(parent->screen.ui, &screen_type, sizeof *maze);
    if (!maze)
        return;
    maze->menu.type = &type;
    maze->choice = choice;
    maze->parent = parent;
    maze->play_item = item;
    choice->is_menu_open = true;
}
