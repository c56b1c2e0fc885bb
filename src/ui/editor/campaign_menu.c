/* The menu for the campaign file of the map's folder. Each change is written at once. */
#include "config.h"

#include <string.h>

#include "cub3d/campaign/campaign_file.h"
#include "cub3d/ui/prompt.h"
#include "ui/editor/menus.h"

enum {
    ITEM_FIELD = 1,
    VALUE_WIDTH = 24,
};

static const struct {
    const char *label, *advice;
} FIELDS[CAMPAIGN_FIELD_COUNT] = {
    [CAMPAIGN_TITLE] = {"Title", "The name of the whole folder of levels."},
    [CAMPAIGN_AUTHOR] = {"Author", "Who made them."},
    [CAMPAIGN_ENDING] = {"Ending", "What is told once every exit is found."},
};

typedef struct {
    EditorMenu base;
    CampaignWords words;
} CampaignMenu;

/* Returns NULL, or why the file must be left alone. */
static const char *read_words(EditorFiles *files, Buffer *text, CampaignWords *words)
{
    Diagnostics faults = {0};
    const FileStatus status = files->read(files, EDITED_CAMPAIGN, text);
    const bool ok = campaign_file_parse(buffer_span(text), words, &faults);
    diagnostics_free(&faults);
    if (status != FILE_OK && status != FILE_MISSING)
        return "This folder's " CAMPAIGN_FILE_NAME " cannot be read";
    return ok ? NULL : "This folder's " CAMPAIGN_FILE_NAME " is not in a form that we know";
}

static void build(const Menu *menu, MenuPage *page)
{
    const CampaignWords *words = &((const CampaignMenu *)menu)->words;
    SET_TEXT(page->panel.title, "Campaign");
    for (CampaignField field = 0; field < CAMPAIGN_FIELD_COUNT; field++)
        menu_add(page, FIELDS[field].label,
                 editor_menu_value(span_of(words->of[field]), VALUE_WIDTH).text,
                 (MenuItem){ITEM_FIELD, (int)field});
    panel_note(&page->panel, "The maps in this folder are played in the order of their names. "
                             "These words go straight into its " CAMPAIGN_FILE_NAME ".");
    page->reminder = shortf(MENU_REMINDER);
}

/* The file is read again first, so that no outside change to another line is lost. */
static ShortString on_text(Prompt *prompt, const char *value, Time now)
{
    (void)now;
    CampaignMenu *menu = prompt->spec.context;
    const int id = prompt->spec.id;
    EditorFiles *files = menu->base.editor->files;
    /* The file's own words may be longer than those shown, or on several lines. */
    if (strcmp(value, menu->words.of[id]) == 0)
        return (ShortString){""};
    Buffer old = {0};
    Buffer text = {0};
    const char *complaint = read_words(files, &old, &menu->words);
    campaign_file_set(buffer_span(&old), (CampaignField)id, value, &text);
    if (!complaint && !files->write(files, EDITED_CAMPAIGN, &text))
        complaint = buffer_text(&files->error);
    if (!complaint)
        SET_TEXT(menu->words.of[id], value);
    buffer_free(&old);
    buffer_free(&text);
    return shortf("%s", complaint ? complaint : "");
}

static void activate(Menu *menu, MenuItem item, const UiInput *input)
{
    (void)input;
    const int id = item.value;
    prompt_push(menu->screen.ui,
                &(PromptSpec){FIELDS[id].label, FIELDS[id].advice, "set", on_text, menu, id,
                              .max_bytes = campaign_field_size((CampaignField)id) - 1},
                span_of(((CampaignMenu *)menu)->words.of[id]), sizeof(Prompt));
}

void campaign_menu_open(Editor *editor)
{
    static const MenuType type = {.build = build, .activate = activate};
    Buffer text = {0};
    CampaignWords words;
    const char *refusal = read_words(editor->files, &text, &words);
    buffer_free(&text);
    CampaignMenu *menu = refusal ? NULL : editor_menu_push(editor, &type, sizeof *menu);
    if (menu)
        menu->words = words;
    if (refusal)
        ui_tell_until_key(editor->screen.ui, refusal);
}
