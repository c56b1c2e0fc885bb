/* The menus that open over the editor. */
#ifndef CUB3D_UI_EDITOR_MENUS_H
#define CUB3D_UI_EDITOR_MENUS_H

#include "cub3d/base/text.h"
#include "cub3d/ui/menu.h"
#include "ui/editor/state.h"

#define MENU_REMINDER "Arrows choose  Enter change  Esc back"

/* Each of their screens is a struct that begins with this. */
typedef struct {
    Menu menu;
    Editor *editor;
} EditorMenu;

static inline void *editor_menu_push(Editor *editor, const MenuType *type, size_t size)
{
    EditorMenu *menu = menu_push(editor->screen.ui, type, size);
    if (menu)
        menu->editor = editor;
    return menu;
}

static inline Editor *editor_of(const Menu *menu)
{
    return ((const EditorMenu *)menu)->editor;
}

/* The start of a value, so that a menu leaves the picture free. */
static inline ShortString editor_menu_value(Span value, int characters)
{
    Span rest = value;
    for (int i = 0; i < characters && rest.length > 0; i++)
        text_next(&rest);
    return shortf("%.*s%s", (int)(value.length - rest.length), value.start,
                  value.length == 0 ? "-"
                  : rest.length > 0 ? "..."
                                    : "");
}

/* Saving, the other menus, and the way out. */
void file_menu_open(Editor *editor);

/* The title, the goal, the par, the light and the pictures of the whole map. */
void level_menu_open(Editor *editor);

/* The title, the author and the ending of the map's folder. */
void campaign_menu_open(Editor *editor);

/* Lights the tile at the cursor, if it has no lamp, and lets the lamp be changed. */
void lamp_menu_open(Editor *editor, Time now);

/* The properties of the tile at the cursor, if it has any to choose. */
bool cell_menu_has_choices(const Editor *editor);
void cell_menu_open(Editor *editor, Time now);

void fault_menu_open(Editor *editor);
void key_list_open(Editor *editor);

#endif
