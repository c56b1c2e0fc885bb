/* The menu for what holds for the whole map: its words, its light and its pictures. */
#include "config.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/edit/elements.h"
#include "cub3d/ui/prompt.h"
#include "ui/editor/menus.h"
#include "ui/editor/palette_screen.h"
#include "ui/editor/presets.h"

enum {
    ITEM_TEXT = 1, /* its value is an index into TEXTS */
    ITEM_PICTURE,  /* likewise into PICTURES */
    ITEM_THEME,
    ITEM_DAYLIGHT,
    VALUE_WIDTH = 16,
};

static const struct {
    const char *label, *element, *advice;
    size_t size;
} TEXTS[] = {
    {"Title", "TITLE", "The level's name.", CAPTION_TITLE_SIZE},
    {"Goal", "GOAL", "What the player is to do.", CAPTION_LINE_SIZE},
    {"Par", "PAR", "The time that earns gold, as in 45 or 1:30.", 8},
    {"Tip", "TIP", "Advice that shows as play begins.", CAPTION_LINE_SIZE},
    {"Story", "STORY", "A paragraph that is told before play.", CAPTION_STORY_SIZE},
    {"Rules", "RULE", "Any of: ambush crossfire alarm frenzy drought bounty blind", 128},
};

static const struct {
    const char *label, *element, *note;
    Group group;
} PICTURES[] = {
    {"Walls", "NO", "The picture on plain walls.", GROUP_WALLS},
    {"Floor", "F", "The picture on plain floor.", GROUP_FLOORS},
    {"Ceiling", "CT", "It shows where there is no sky. Delete removes it.", GROUP_ROOFS},
    {"Sky", "SKY", "Delete removes it.", GROUP_SKIES},
};

/* Not every folder of textures/ has a picture for a ceiling. */
static const struct {
    const char *name, *ceiling;
} THEMES[] = {
    {"castle", "castle/beams"},   {"crypt", "crypt/ribs"},    {"cavern", "cavern/rock"},
    {"temple", "temple/night"},   {"ice", "ice/floor"},       {"foundry", "cavern/plates"},
    {"harbor", "cavern/timbers"}, {"garden", "castle/beams"},
};
static const char *const SIDES[] = {"NO", "SO", "WE", "EA"};

/* FT beats F where a map has both. */
static const char *element_for(const Document *document, const char *element)
{
    return strcmp(element, "F") == 0 && elements_get(document, "FT").length > 0 ? "FT" : element;
}

static int theme_of(const Document *document)
{
    int theme = COUNT_OF(THEMES);
    while (--theme >= 0 && !span_equals(elements_get(document, "NO"),
                                        shortf("textures/%s/wall.png", THEMES[theme].name).text))
        continue;
    return theme;
}

static void set_theme(Document *document, int index)
{
    const char *theme = THEMES[index].name;
    for (int i = 0; i < COUNT_OF(SIDES); i++)
        elements_set(document, SIDES[i],
                     shortf("textures/%s/%s.png", theme, i < 2 ? "wall" : "side").text);
    elements_set(document, element_for(document, "F"), shortf("textures/%s/floor.png", theme).text);
    if (elements_get(document, "C").length == 0)
        elements_set(document, "C", "60,60,90");
    elements_set(document, "CT", shortf("textures/%s.png", THEMES[index].ceiling).text);
    elements_set(document, "SKY", shortf("textures/%s/sky.png", theme).text);
}

static void build(const Menu *menu, MenuPage *page)
{
    const Document *document = &editor_of(menu)->document;
    const int theme = theme_of(document);
    SET_TEXT(page->panel.title, "Level");
    page->panel.note_rows = 3;
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        menu_add(page, TEXTS[i].label,
                 editor_menu_value(elements_get(document, TEXTS[i].element), VALUE_WIDTH).text,
                 (MenuItem){ITEM_TEXT, i});
        menu_note(page, TEXTS[i].advice);
    }
    menu_add_gap(page);
    menu_add(page, "Theme", menu_arrows(theme < 0 ? "your own" : THEMES[theme].name).text,
             (MenuItem){ITEM_THEME, 0});
    menu_note(page, "Sets the four pictures below.");
    presets_add_daylight(editor_of(menu), page, (MenuItem){ITEM_DAYLIGHT, 0});
    for (int i = 0; i < COUNT_OF(PICTURES); i++) {
        const Span value = elements_get(document, element_for(document, PICTURES[i].element));
        const ShortString path = shortf("%.*s", (int)value.length, value.start);
        menu_add(page, PICTURES[i].label,
                 editor_menu_value(span_of(file_base_name(path.text)), VALUE_WIDTH).text,
                 (MenuItem){ITEM_PICTURE, i});
        menu_note(page, PICTURES[i].note);
    }
    page->reminder = shortf(MENU_REMINDER);
}

static void adjust(Menu *menu, MenuItem item, int direction)
{
    Editor *editor = editor_of(menu);
    const int theme = theme_of(&editor->document);
    if (item.id == ITEM_THEME)
        set_theme(&editor->document,
                  theme < 0 ? 0 : (theme + direction + COUNT_OF(THEMES)) % COUNT_OF(THEMES));
    else if (item.id == ITEM_DAYLIGHT)
        presets_adjust_daylight(editor, direction);
    editor_finish(editor, NULL, 0);
}

static ShortString on_text(Prompt *prompt, const char *text, Time now)
{
    Editor *editor = prompt->spec.context;
    const int id = prompt->spec.id;
    int par = 0;
    if (strcmp(TEXTS[id].element, "PAR") == 0 && text[0] && !caption_parse_par(span_of(text), &par))
        return (ShortString){"That is not a time from 0:01 to 99:59."};
    Buffer old = {0};
    elements_join(&editor->document, TEXTS[id].element, &old);
    if (strcmp(buffer_text(&old), text) != 0)
        elements_set(&editor->document, TEXTS[id].element, text);
    buffer_free(&old);
    editor_finish(editor, NULL, now);
    return (ShortString){""};
}

static void on_picture(Editor *editor, int id, const CatalogEntry *entry, Time now)
{
    Document *document = &editor->document;
    elements_set(document, element_for(document, PICTURES[id].element), entry->picture);
    for (int i = 0; PICTURES[id].group == GROUP_WALLS && i < COUNT_OF(SIDES); i++)
        elements_set(document, SIDES[i], entry->picture);
    editor_finish(editor, NULL, now);
}

static void activate(Menu *menu, MenuItem item, const UiInput *input)
{
    (void)input;
    Editor *editor = editor_of(menu);
    const int id = item.value;
    Buffer text = {0};
    if (item.id == ITEM_TEXT) {
        elements_join(&editor->document, TEXTS[id].element, &text);
        prompt_push(menu->screen.ui,
                    &(PromptSpec){TEXTS[id].label, TEXTS[id].advice, "set", on_text, editor, id,
                                  .max_bytes = TEXTS[id].size - 1},
                    buffer_span(&text), sizeof(Prompt));
    } else if (item.id == ITEM_PICTURE) {
        palette_screen_open(editor, (PaletteRequest){PICTURES[id].group, true, on_picture, id});
    } else {
        adjust(menu, item, 1);
    }
    buffer_free(&text);
}

/* Every map needs its walls and its floor. */
static bool intercept(Menu *menu, MenuItem item, const UiInput *input)
{
    if (!input->is_press || input->key->key != KEY_DELETE)
        return false;
    Editor *editor = editor_of(menu);
    if (item.id == ITEM_TEXT)
        elements_set(&editor->document, TEXTS[item.value].element, "");
    else if (item.id == ITEM_PICTURE && PICTURES[item.value].group >= GROUP_ROOFS)
        elements_set(&editor->document, PICTURES[item.value].element, "");
    editor_finish(editor, NULL, input->now);
    return true;
}

void level_menu_open(Editor *editor)
{
    static const MenuType type = {build, activate, adjust, intercept};
    editor_menu_push(editor, &type, sizeof(EditorMenu));
}
