/* The menu for what is at the cursor: a creature's variant, a price, a trap, a sign's words. */
#include "config.h"

#include "cub3d/base/numbers.h"
#include "cub3d/defs/variant.h"
#include "cub3d/edit/choices.h"
#include "cub3d/ui/prompt.h"
#include "ui/editor/menus.h"

enum {
    ITEM_CHOICE = 1, /* the value of each is a Property */
    ITEM_WORDS,
    VALUE_WIDTH = 16,
};

static const struct {
    Property property;
    const char *label;
    const char *without; /* stands for the value where there is none; NULL for words */
    const char *note;
} ROWS[] = {
    {PROPERTY_VARIANT, "Variant", "plain", "How it differs from others of its kind."},
    {PROPERTY_FACING, "Faces", "the start", "With the rule ambush, it sees only ahead."},
    {PROPERTY_DIFFICULTY, "Is there on", "any", "The difficulties that have it."},
    {PROPERTY_COLORKEY, "Coloured key", "none", "The player gets it by putting this out."},
    {PROPERTY_PRICE, "Price", "none", "Treasure is worth 1 gold."},
    {PROPERTY_TRAP, "Trap opens", "nothing", "It also wakes the creatures near that door."},
    {PROPERTY_SIZE, "Size", "usual", "It may grow wider than its cell."},
    {PROPERTY_SOLID, "Solid", "no", "A solid sprite stops bodies and bolts."},
    {PROPERTY_SIGN, "Words...", NULL, "The player reads them from two cells."},
    {PROPERTY_WAY, "Words...", NULL, "The player reads them from six cells."},
};

static unsigned char symbol_at_cursor(const Editor *editor)
{
    return document_at(&editor->document, editor->tools.cursor);
}

static ShortString shown_value(const Document *document, const TileDef *def, Property property)
{
    const Span value = tile_def_get(def, property);
    const unsigned char door = property == PROPERTY_TRAP ? tile_def_door(def, property) : 0;
    if (door)
        return shortf("%c: %s", door, paint_describe(document, door).text);
    return property == PROPERTY_SOLID ? shortf("yes") : editor_menu_value(value, VALUE_WIDTH);
}

static const char *variant_note(const TileDef *def, const char *otherwise)
{
    for (VariantKind kind = VARIANT_NONE + 1; kind < VARIANT_KIND_COUNT; kind++)
        if (span_equals(tile_def_get(def, PROPERTY_VARIANT), variant_def(kind)->name))
            return variant_def(kind)->advice;
    return otherwise;
}

static void build(const Menu *menu, MenuPage *page)
{
    const Document *document = &editor_of(menu)->document;
    const unsigned char symbol = symbol_at_cursor(editor_of(menu));
    const TileDef def = legend_def(document, symbol);
    SET_TEXT(page->panel.title, paint_changes_every(document, symbol)
                                    ? shortf("Every %s", paint_describe(document, symbol).text).text
                                    : "This cell");
    page->panel.note_rows = 3;
    page->reminder = shortf("Left Right change  Enter done");
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        const Property property = ROWS[i].property;
        if (!choices_apply_to(document, symbol, property))
            continue;
        const ShortString value = tile_def_has(&def, property) || !ROWS[i].without
                                      ? shown_value(document, &def, property)
                                      : shortf("%s", ROWS[i].without);
        menu_add(page, ROWS[i].label, (ROWS[i].without ? menu_arrows(value.text) : value).text,
                 (MenuItem){ROWS[i].without ? ITEM_CHOICE : ITEM_WORDS, (int)property});
        menu_note(page,
                  property == PROPERTY_VARIANT ? variant_note(&def, ROWS[i].note) : ROWS[i].note);
        if (!ROWS[i].without && menu_is_on_last(page))
            page->reminder = shortf("Enter retype  Esc done");
    }
    /* Taking a line away may leave a tile that has nothing more to set. */
    menu_add(page, "Done", "", (MenuItem){ITEM_CHOICE, PROPERTY_COUNT});
}

static void adjust(Menu *menu, MenuItem item, int direction)
{
    Editor *editor = editor_of(menu);
    if (item.id == ITEM_CHOICE && item.value != PROPERTY_COUNT)
        editor_finish(
            editor,
            choices_step(&editor->document, editor->tools.cursor, (Property)item.value, direction),
            menu->screen.ui->last_input);
}

static ShortString on_words(Prompt *prompt, const char *text, Time now)
{
    Editor *editor = prompt->spec.context;
    const Property property = (Property)prompt->spec.id;
    TileDef def = legend_def(&editor->document, symbol_at_cursor(editor));
    if (span_equals(tile_def_get(&def, property), text))
        return (ShortString){""};
    if (text[0])
        tile_def_set(&def, property, span_of(text));
    else
        tile_def_remove(&def, property);
    editor_finish(editor, paint_property(&editor->document, editor->tools.cursor, &def, property),
                  now);
    return (ShortString){""};
}

static void activate(Menu *menu, MenuItem item, const UiInput *input)
{
    (void)input;
    Editor *editor = editor_of(menu);
    const TileDef def = legend_def(&editor->document, symbol_at_cursor(editor));
    if (item.id == ITEM_WORDS)
        prompt_push(menu->screen.ui,
                    &(PromptSpec){"Words", "What the player reads.", "set", on_words, editor,
                                  item.value, .max_bytes = SIGN_TEXT_SIZE - 1},
                    tile_def_get(&def, (Property)item.value), sizeof(Prompt));
    else
        screen_close(&menu->screen);
}

bool cell_menu_has_choices(const Editor *editor)
{
    for (int i = 0; i < COUNT_OF(ROWS); i++)
        if (choices_apply_to(&editor->document, symbol_at_cursor(editor), ROWS[i].property))
            return true;
    return false;
}

void cell_menu_open(Editor *editor, Time now)
{
    static const MenuType type = {.build = build, .activate = activate, .adjust = adjust};
    if (cell_menu_has_choices(editor))
        editor_menu_push(editor, &type, sizeof(EditorMenu));
    else
        ui_tell(editor->screen.ui, "This has nothing to change. To copy it, select it with V", now);
}
