/* The list of the map's faults. Each leads to its tile, or to its line, which can be retyped. */
#include "config.h"

#include <stdio.h>

#include "cub3d/base/numbers.h"
#include "cub3d/ui/prompt.h"
#include "ui/editor/camera.h"
#include "ui/editor/faults.h"
#include "ui/editor/menus.h"

enum {
    ITEM_FAULT = 1,
    MESSAGE_WIDTH = 44,
};

static bool has_editable_line(const Editor *editor, const MapFault *fault)
{
    return fault->line >= 0 && fault->line < editor->document.line_count &&
           !editor->document.lines[fault->line].is_row;
}

static void build(const Menu *menu, MenuPage *page)
{
    const Editor *editor = editor_of(menu);
    const MapFaults *faults = &editor->faults;
    SET_TEXT(page->panel.title, faults_summary(faults).text);
    page->panel.note_rows = 3;
    page->reminder = shortf("Enter go there  Esc back");
    for (int i = 0; i < min_int(faults->count, PANEL_MAX_LINES); i++) {
        const MapFault *fault = &faults->items[i];
        char note[2 * HUD_TEXT_SIZE + 2];
        menu_add(page, editor_menu_value(span_of(fault->message), MESSAGE_WIDTH).text,
                 fault->is_error ? "error" : "warning", (MenuItem){ITEM_FAULT, i})
            ->color = fault->is_error ? THEME_ALERT : THEME_ACCENT;
        snprintf(note, sizeof note, "%s%s%s", fault->message, fault->hint[0] ? "; " : "",
                 fault->hint);
        menu_note(page, note);
        if (menu_is_on_last(page) && has_editable_line(editor, fault))
            page->reminder = shortf("Enter retype line %d  Esc back", fault->line + 1);
    }
    if (faults->count == 0) {
        SET_TEXT(page->panel.title, "Faults");
        page->panel.note_rows = 0;
        page->reminder = shortf("Enter back");
        menu_add(page, "The map has none", "", (MenuItem){ITEM_FAULT, -1});
    }
}

static ShortString on_line(Prompt *prompt, const char *text, Time now)
{
    Editor *editor = prompt->spec.context;
    const int index = prompt->spec.id;
    if (!text[0])
        document_remove_line(&editor->document, index);
    else if (!span_equals(span_trim(document_line(&editor->document, index)), text))
        document_set_line(&editor->document, index, span_of(text));
    editor_finish(editor, NULL, now);
    return (ShortString){""};
}

static void activate(Menu *menu, MenuItem item, const UiInput *input)
{
    Editor *editor = editor_of(menu);
    const MapFault *fault = item.value >= 0 ? &editor->faults.items[item.value] : NULL;
    screen_close(&menu->screen);
    if (!fault)
        return;
    if (fault->has_tile) {
        editor->is_aiming = editor->is_mouse_led = false;
        editor_finish(editor, tools_move(&editor->tools, fault->tile), input->now);
        camera_follow(editor);
    } else if (has_editable_line(editor, fault)) {
        prompt_push(editor->screen.ui,
                    &(PromptSpec){"The line", "Leave it empty to remove it.", "change", on_line,
                                  editor, .id = fault->line},
                    document_line(&editor->document, fault->line), sizeof(Prompt));
    } else {
        level_menu_open(editor);
    }
}

void fault_menu_open(Editor *editor)
{
    static const MenuType type = {.build = build, .activate = activate};
    faults_check(editor);
    editor_menu_push(editor, &type, sizeof(EditorMenu));
}
