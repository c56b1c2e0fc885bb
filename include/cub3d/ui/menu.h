/*
 * The one menu widget. A menu keeps only its selection: its lines are built afresh for each key and
 * each frame, so they always show the state behind them.
 */
#ifndef CUB3D_UI_MENU_H
#define CUB3D_UI_MENU_H

#include "cub3d/ui/screen.h"

enum {
    MENU_LABEL = 0 /* the id of a line that cannot be selected */
};

/* What a line stands for, in its menu's own terms. */
typedef struct {
    int id;
    int value;
} MenuItem;

typedef struct {
    Panel panel;
    Card card; /* beside the panel, if it is given a title */
    MenuItem items[PANEL_MAX_LINES];
    ShortString reminder; /* for the status line */
} MenuPage;

typedef struct Menu Menu;

/* All but `build` may be NULL. */
typedef struct {
    /* At least one line can be selected. */
    void (*build)(const Menu *menu, MenuPage *page);
    /* For Enter, the use key or a click. */
    void (*activate)(Menu *menu, MenuItem item, const UiInput *input);
    /* For Left and Right, or a click on an arrow. `direction` is -1 or 1. */
    void (*adjust)(Menu *menu, MenuItem item, int direction);
    /* Sees all input first. True if it has taken it. */
    bool (*intercept)(Menu *menu, MenuItem item, const UiInput *input);
} MenuType;

/* A menu's screen is a struct that begins with this. */
struct Menu {
    Screen screen;
    const MenuType *type;
    int selected;
};

/* For a ScreenType. The quit and menu keys close the screen. */
bool menu_handle(Screen *screen, const UiInput *input);
void menu_draw(Screen *screen, ScreenOutput *output, Time now);

/* A modal menu over the screen below, with nothing to free. As screen_push. */
void *menu_push(Ui *ui, const MenuType *type, size_t size);

MenuItem menu_selected(const Menu *menu);

/* Does nothing if no line stands for it. */
void menu_select_item(Menu *menu, MenuItem item);

/* The rest are for building a page. */
PanelLine *menu_add(MenuPage *page, const char *first, const char *second, MenuItem item);
void menu_add_gap(MenuPage *page);

/* Whether the line that was added last is the selected one. */
static inline bool menu_is_on_last(const MenuPage *page)
{
    return page->panel.selected == page->panel.count - 1;
}

/* Gives the line that was added last a note, which shows while it is selected. */
void menu_note(MenuPage *page, const char *note);

/* A value between the arrows that show that it can be changed. */
ShortString menu_arrows(const char *value);

#endif
