/* Asks which map to edit: a new one, or one in the working directory. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "cub3d/ui/prompt.h"
#include "ui/editor/menus.h"

enum {
    ITEM_NAME = 1,
    ITEM_MAP,
    MAX_LISTED = PANEL_MAX_LINES - 2,
    NAME_WIDTH = 32,
};

typedef struct {
    Menu menu;
    EditorFiles *files;
    Buffer names;
} MapPicker;

static const char *name_at(const MapPicker *picker, int index)
{
    const char *name = buffer_next_string(&picker->names, NULL);
    for (; name && index > 0; index--)
        name = buffer_next_string(&picker->names, name);
    return name;
}

static void build(const Menu *menu, MenuPage *page)
{
    const MapPicker *picker = (const MapPicker *)menu;
    SET_TEXT(page->panel.title, "Level editor");
    page->panel.note_rows = 2;
    menu_add(page, "New level...", "", (MenuItem){ITEM_NAME, 0});
    menu_note(page, "Or any other, by the name of its file.");
    for (int i = 0; i < MAX_LISTED && name_at(picker, i); i++) {
        if (i == 0)
            menu_add_gap(page);
        menu_add(page, editor_menu_value(span_of(name_at(picker, i)), NAME_WIDTH).text, "",
                 (MenuItem){ITEM_MAP, i});
        menu_note(page, "In the folder where the game was started.");
    }
    page->reminder = shortf("Up Down choose  Enter edit  Esc back");
}

/* Returns NULL, or why the map cannot be edited. */
static const char *open_map(const MapPicker *picker, const char *name, Time now)
{
    EditorFiles *files = picker->files;
    return files->choose(files, name) && editor_open(picker->menu.screen.ui, files, now)
               ? NULL
               : buffer_text(&files->error);
}

static ShortString on_name(Prompt *prompt, const char *name, Time now)
{
    const char *refusal = open_map(prompt->spec.context, name, now);
    return shortf("%s", refusal ? refusal : "");
}

static void activate(Menu *menu, MenuItem item, const UiInput *input)
{
    MapPicker *picker = (MapPicker *)menu;
    if (item.id == ITEM_NAME) {
        prompt_push(menu->screen.ui,
                    &(PromptSpec){"New level", "The name of its file, such as cellar.", "edit",
                                  on_name, .context = picker},
                    span_of(""), sizeof(Prompt));
        return;
    }
    const char *refusal = open_map(picker, name_at(picker, item.value), input->now);
    if (refusal)
        ui_tell(menu->screen.ui, shortf("Cannot edit that: %s", refusal).text, input->now);
}

/* The editor may have saved a new map. */
static void resume(Screen *screen, Time now)
{
    (void)now;
    MapPicker *picker = (MapPicker *)screen;
    buffer_clear(&picker->names);
    picker->files->list_maps(picker->files, &picker->names);
}

static void destroy(Screen *screen)
{
    buffer_free(&((MapPicker *)screen)->names);
}

void editor_pick_map(Ui *ui, EditorFiles *files)
{
    static const ScreenType screen_type = {.level = SCREEN_MODAL,
                                           .handle = menu_handle,
                                           .draw = menu_draw,
                                           .resume = resume,
                                           .destroy = destroy};
    static const MenuType type = {.build = build, .activate = activate};
    MapPicker *picker = screen_push(ui, &screen_type, sizeof *picker);
    if (!picker)
        return;
    picker->menu.type = &type;
    picker->files = files;
}
