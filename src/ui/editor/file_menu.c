/* The editor's own menu: saving, the other menus, and the way out. */
#include "config.h"

#include "cub3d/ui/prompt.h"
#include "ui/editor/faults.h"
#include "ui/editor/file_sync.h"
#include "ui/editor/menus.h"

enum {
    ITEM_SAVE = 1,
    ITEM_SAVE_AS,
    ITEM_LEVEL,
    ITEM_CAMPAIGN,
    ITEM_FAULTS,
    ITEM_PRUNE,
    ITEM_KEYS,
    ITEM_QUIT,
};

static void build(const Menu *menu, MenuPage *page)
{
    SET_TEXT(page->panel.title, "Editor");
    page->panel.note_rows = 2;
    menu_add(page, "Save", "Ctrl-S", (MenuItem){ITEM_SAVE, 0});
    menu_add(page, "Save as...", "", (MenuItem){ITEM_SAVE_AS, 0});
    menu_add(page, "Level...", "N", (MenuItem){ITEM_LEVEL, 0});
    menu_note(page, "Its title, goal, par, theme and light.");
    menu_add(page, "Campaign...", "", (MenuItem){ITEM_CAMPAIGN, 0});
    menu_note(page, "The title, author and ending of its folder.");
    menu_add(page, "Faults...", "J", (MenuItem){ITEM_FAULTS, 0});
    menu_note(page, faults_summary(&editor_of(menu)->faults).text);
    menu_add(page, "Drop unused elements", "", (MenuItem){ITEM_PRUNE, 0});
    menu_note(page, "The lines for characters that no cell has.");
    menu_add(page, "Keys", "?", (MenuItem){ITEM_KEYS, 0});
    menu_add(page, "Leave the editor", "Q", (MenuItem){ITEM_QUIT, 0});
    page->reminder = shortf("Up Down choose  Enter go  Esc back");
}

static ShortString on_name(Prompt *prompt, const char *name, Time now)
{
    const char *refusal = sync_save_as(prompt->spec.context, name, now);
    return shortf("%s", refusal ? refusal : "");
}

static void prune(Editor *editor, Time now)
{
    const int count = legend_prune(&editor->document, true);
    editor_finish(editor, NULL, now);
    ui_tell(editor->screen.ui, shortf("Dropped %s", plural(count, "line").text).text, now);
}

static void activate(Menu *menu, MenuItem item, const UiInput *input)
{
    Editor *editor = editor_of(menu);
    screen_close(&menu->screen);
    if (item.id == ITEM_SAVE)
        sync_save(editor, input->now);
    else if (item.id == ITEM_SAVE_AS)
        prompt_push(
            editor->screen.ui,
            &(PromptSpec){"Save as", "The name of the file.", "save", on_name, .context = editor},
            span_of(editor->files->path), sizeof(Prompt));
    else if (item.id == ITEM_LEVEL)
        level_menu_open(editor);
    else if (item.id == ITEM_CAMPAIGN)
        campaign_menu_open(editor);
    else if (item.id == ITEM_FAULTS)
        fault_menu_open(editor);
    else if (item.id == ITEM_PRUNE)
        prune(editor, input->now);
    else if (item.id == ITEM_KEYS)
        key_list_open(editor);
    else
        sync_quit(editor);
}

/* The keys that the menu names work in it too. */
static bool intercept(Menu *menu, MenuItem item, const UiInput *input)
{
    const Key key = input->is_press ? input->key->key : KEY_NONE;
    item.id = key == 'q'                     ? ITEM_QUIT
              : key == 'n'                   ? ITEM_LEVEL
              : key == 'j'                   ? ITEM_FAULTS
              : input_is(input, ACTION_HELP) ? ITEM_KEYS
                                             : MENU_LABEL;
    if (item.id != MENU_LABEL)
        activate(menu, item, input);
    return item.id != MENU_LABEL;
}

void file_menu_open(Editor *editor)
{
    static const MenuType type = {.build = build, .activate = activate, .intercept = intercept};
    editor_menu_push(editor, &type, sizeof(EditorMenu));
}
