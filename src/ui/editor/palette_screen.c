/* The palette: pictures to choose from, in groups, which typing narrows down. */
#include "config.h"

#include "ui/editor/palette_screen.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cub3d/base/numbers.h"
#include "cub3d/edit/elements.h"
#include "cub3d/render/gallery.h"
#include "cub3d/ui/text_field.h"
#include "ui/editor/bar.h"

enum {
    SMALL_SIDE = 14, /* in pixels: five to 80 columns */
    LARGE_SIDE = 20,
    LARGE_FROM_ROWS = 40,
    MAX_SEARCH = 24,
    TAB_KEY = 1, /* a group's tab is a button for this key plus the group */
};

typedef struct {
    Screen screen;
    Editor *editor;
    PaletteRequest request;
    Catalog catalog;
    TextField search;
    int *shown; /* indices into the catalog */
    int count, selected;

    EditorLayout tabs;
    Size slot;    /* of a picture and its name, in cells */
    Size visible; /* in slots */
    int first_row;
} PaletteScreen;

static bool contains_word(const char *text, Span word)
{
    for (; *text; text++)
        if (strncasecmp(text, word.start, word.length) == 0)
            return true;
    return false;
}

/* A search runs through every group, and a group's name counts as part of its entries' names. */
static bool is_shown(const PaletteScreen *palette, const CatalogEntry *entry)
{
    Span words = span_trim(span_of(palette->search.value.text));
    if (palette->request.is_one_group && !entry->picture[0])
        return false;
    if (palette->request.is_one_group || words.length == 0 ? entry->group != palette->request.group
                                                           : entry->group == GROUP_SKIES)
        return false;
    for (Span word; (word = span_next_word(&words)).length > 0;)
        if (!contains_word(entry->brush.name.text, word) &&
            !contains_word(catalog_group_name(entry->group), word))
            return false;
    return true;
}

/* Whether the search has every word of the name, as "crypt wall" has of "crypt/wall". */
static bool is_spelt_out(const char *name, const char *search)
{
    static const char separators[] = " /+";
    while (*name) {
        const Span word = {name, strcspn(name, separators)};
        if (!contains_word(search, word))
            return false;
        name += word.length + strspn(name + word.length, separators);
    }
    return true;
}

/* The selection starts on the first entry that is named in full, such as the item "treasure". */
static void list_shown(PaletteScreen *palette)
{
    palette->count = palette->selected = palette->first_row = 0;
    for (Group group = 0; group < GROUP_COUNT; group++)
        for (int i = 0; i < palette->catalog.count; i++)
            if (palette->catalog.entries[i].group == group &&
                is_shown(palette, &palette->catalog.entries[i]))
                palette->shown[palette->count++] = i;
    for (int i = 0; i < palette->count; i++)
        if (is_spelt_out(palette->catalog.entries[palette->shown[i]].brush.name.text,
                         palette->search.value.text)) {
            palette->selected = i;
            break;
        }
}

static const CatalogEntry *entry_at(const PaletteScreen *palette, int place)
{
    return &palette->catalog.entries[palette->shown[place]];
}

static Group present_group(const PaletteScreen *palette)
{
    return palette->count > 0 ? entry_at(palette, palette->selected)->group
                              : palette->request.group;
}

static void show_group(PaletteScreen *palette, int group)
{
    if (palette->request.is_one_group)
        return;
    palette->request.group = (Group)((group + GROUP_SKIES) % GROUP_SKIES);
    palette->search = text_field_of("", MAX_SEARCH);
    list_shown(palette);
}

static void choose(PaletteScreen *palette, Time now)
{
    if (palette->count == 0)
        return;
    screen_close(&palette->screen);
    palette->request.on_choice(palette->editor, palette->request.id,
                               entry_at(palette, palette->selected), now);
}

static void move(PaletteScreen *palette, int places)
{
    palette->selected = clamp_int(palette->selected + places, 0, max_int(palette->count - 1, 0));
}

static void handle_mouse(PaletteScreen *palette, MouseEvent mouse, Time now)
{
    const Point slot = {mouse.x / palette->slot.cols, (mouse.y - 1) / palette->slot.rows};
    const int place = (palette->first_row + slot.y) * palette->visible.cols + slot.x;
    if (mouse.button == BUTTON_WHEEL_UP || mouse.button == BUTTON_WHEEL_DOWN)
        move(palette, (mouse.button == BUTTON_WHEEL_UP ? -1 : 1) * palette->visible.cols);
    if (mouse.button != BUTTON_LEFT)
        return;
    for (int i = 0; i < palette->tabs.button_count; i++)
        if (rect_contains(palette->tabs.buttons[i].area, (Point){mouse.x, mouse.y}))
            show_group(palette, palette->tabs.buttons[i].key - TAB_KEY);
    if (mouse.y > 0 && place < palette->count &&
        rect_contains((Rect){0, 0, palette->visible.cols, palette->visible.rows}, slot)) {
        palette->selected = place;
        choose(palette, now);
    }
}

/* False for a key that is the search's. */
static bool handle_key(PaletteScreen *palette, const KeyEvent *key, Time now)
{
    const int cols = palette->visible.cols;
    const int page = cols * palette->visible.rows;
    const struct {
        Key key;
        int places;
    } moves[] = {{KEY_LEFT, -1},
                 {KEY_RIGHT, 1},
                 {KEY_UP, -cols},
                 {KEY_DOWN, cols},
                 {KEY_PAGE_UP, -page},
                 {KEY_PAGE_DOWN, page},
                 {KEY_HOME, -palette->count},
                 {KEY_END, palette->count}};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        if (key->key == moves[i].key) {
            move(palette, moves[i].places);
            return true;
        }
    }
    if (key->key == KEY_TAB)
        show_group(palette, (int)present_group(palette) + (key->shift ? -1 : 1));
    else if (key->key == KEY_ENTER)
        choose(palette, now);
    return key->key == KEY_TAB || key->key == KEY_ENTER;
}

static bool handle(Screen *screen, const UiInput *input)
{
    PaletteScreen *palette = (PaletteScreen *)screen;
    const ShortString before = palette->search.value;
    const bool is_mouse = input->event && input->event->kind == EVENT_MOUSE;
    if (is_mouse && input->event->mouse.phase != MOUSE_PRESSED)
        return true;
    palette->editor->serial++;
    if (is_mouse)
        handle_mouse(palette, input->event->mouse, input->now);
    else if (input->is_press && input->key->key == KEY_ESCAPE)
        screen_close(screen);
    else if ((!input->is_down || !handle_key(palette, input->key, input->now)) &&
             text_field_handle(&palette->search, input) &&
             strcmp(before.text, palette->search.value.text) != 0)
        list_shown(palette);
    return true;
}

/* `scratch` is a canvas of its own, which the gallery may resize. */
static void draw_picture(const PaletteScreen *palette, Canvas *canvas, Canvas *scratch, Rect area,
                         const char *path)
{
    EditorFiles *files = palette->editor->files;
    const GalleryItem item = {path[0] ? files->picture(files, path) : NULL, ""};
    if (!item.texture || gallery_draw_row(scratch, area.cols, area.cols, &item, 1) == 0) {
        canvas_box(canvas, area, "");
        return;
    }
    const int rows = min_int(area.rows, scratch->grid.rows - 2);
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < area.cols; x++)
            canvas_fill(canvas, (Rect){area.x + x, area.y + area.rows - rows + y, 1, 1},
                        grid_row(&scratch->grid, y)[x]);
}

static void draw_slot(const PaletteScreen *palette, Canvas *canvas, Canvas *scratch, int place)
{
    const CatalogEntry *entry = entry_at(palette, place);
    const Size slot = palette->slot;
    const Rect area = {1 + place % palette->visible.cols * slot.cols,
                       2 + (place / palette->visible.cols - palette->first_row) * slot.rows,
                       slot.cols - 2, slot.rows - 2};
    const bool is_selected = place == palette->selected;
    const Style style =
        is_selected ? (Style){THEME_BACK, THEME_ACCENT} : (Style){THEME_TEXT, THEME_BACK};
    const Rect label = {area.x, area.y + area.rows, area.cols, 1};
    if (is_selected) {
        canvas_fill(canvas, (Rect){area.x - 1, area.y, slot.cols, area.rows + 1},
                    canvas_cell(canvas, ' ', style));
        canvas_text(canvas, (Rect){area.x - 1, label.y, 1, 1}, "›", style);
    }
    draw_picture(palette, canvas, scratch, area, entry->picture);
    /* Every theme has a "floor", so the folder is named where there is room. */
    const char *name = entry->brush.name.text;
    canvas_text(canvas, label,
                canvas_text_width(canvas, name) <= label.cols ? name : file_base_name(name), style);
}

static void draw_tabs(PaletteScreen *palette, Canvas *canvas)
{
    BarItem items[GROUP_COUNT + 1] = {{0}};
    int count = 0;
    for (Group group = 0; group < GROUP_COUNT; group++)
        if (palette->request.is_one_group ? group == palette->request.group : group != GROUP_SKIES)
            items[count++] = (BarItem){TAB_KEY + (Key)group, "", catalog_group_name(group)};
    palette->tabs.button_count = 0;
    bar_draw(canvas, (Rect){0, 0, canvas->grid.cols, 1}, items,
             TAB_KEY + (Key)present_group(palette), &palette->tabs);
}

static void draw_footer(const PaletteScreen *palette, Canvas *canvas)
{
    static const BarItem keys[] = {{0, "Arrows", "move"},    {0, "Enter", "choose"},
                                   {0, "Tab", "next group"}, {0, "Letters", "search"},
                                   {0, "Esc", "back"},       {0}};
    const Size size = grid_size(&canvas->grid);
    const ShortString found =
        palette->count == 0
            ? shortf("nothing has that name")
            : shortf("%s   %d of %d", entry_at(palette, palette->selected)->brush.name.text,
                     palette->selected + 1, palette->count);
    Rect row = {1, size.rows - 2, size.cols - 2, 1};
    canvas_fill(canvas, (Rect){0, row.y, size.cols, 1},
                canvas_cell(canvas, ' ', (Style){THEME_TEXT, THEME_BACK}));
    row.x += canvas_text(canvas, row,
                         shortf("Search: %-12s  ", text_field_show(&palette->search).text).text,
                         (Style){THEME_ACCENT, THEME_BACK});
    canvas_text(canvas, row, found.text, (Style){THEME_NOTE, THEME_BACK});
    bar_draw(canvas, (Rect){0, size.rows - 1, size.cols, 1}, keys, KEY_NONE, NULL);
}

static void draw_panes(void *context, Canvas *canvas)
{
    PaletteScreen *palette = context;
    const Size size = grid_size(&canvas->grid);
    const int side = size.rows >= LARGE_FROM_ROWS ? LARGE_SIDE : SMALL_SIDE;
    palette->slot = (Size){side + 2, side / 2 + 2};
    palette->visible = (Size){max_int(size.cols / palette->slot.cols, 1),
                              max_int((size.rows - 3) / palette->slot.rows, 1)};
    const int row = palette->selected / palette->visible.cols;
    palette->first_row = clamp_int(palette->first_row, row - palette->visible.rows + 1, row);
    canvas_fill(canvas, (Rect){0, 0, size.cols, size.rows},
                canvas_cell(canvas, ' ', (Style){THEME_TEXT, THEME_BACK}));
    Canvas scratch = {.look = canvas->look, .palette = canvas->palette};
    /* The top of one more row shows that there is more. */
    const int end = (palette->first_row + palette->visible.rows + 1) * palette->visible.cols;
    for (int i = palette->first_row * palette->visible.cols; i < min_int(end, palette->count); i++)
        draw_slot(palette, canvas, &scratch, i);
    grid_free(&scratch.grid);
    draw_tabs(palette, canvas);
    draw_footer(palette, canvas);
}

static void draw(Screen *screen, ScreenOutput *output, Time now)
{
    (void)now;
    PaletteScreen *palette = (PaletteScreen *)screen;
    output->view = (View){0};
    output->hud =
        (Hud){.panes = {.draw = draw_panes, .context = palette, .serial = palette->editor->serial}};
}

static void destroy(Screen *screen)
{
    catalog_free(&((PaletteScreen *)screen)->catalog);
    free(((PaletteScreen *)screen)->shown);
}

static void fill_catalog(Catalog *catalog, const Editor *editor)
{
    EditorFiles *files = editor->files;
    Buffer own = {0};
    Buffer bundled = {0};
    files->list_pictures(files, &own, &bundled);
    catalog_add_built_in(catalog, &editor->document);
    for (const char *path = NULL; (path = buffer_next_string(&own, path));)
        catalog_add_own(catalog, path);
    /* The pictures that go with the map's walls come before the other themes. */
    const Span walls = elements_get(&editor->document, "NO");
    for (int pass = 0; pass < 2; pass++) {
        for (const char *path = NULL; (path = buffer_next_string(&bundled, path));) {
            const size_t folder = (size_t)(file_base_name(path) - path);
            const bool is_theme = walls.length > folder && memcmp(walls.start, path, folder) == 0;
            const Texture *texture = is_theme == (pass == 0) ? files->picture(files, path) : NULL;
            if (texture)
                catalog_add_bundled(catalog, path, texture, &bundled);
        }
    }
    buffer_free(&own);
    buffer_free(&bundled);
}

void palette_screen_open(Editor *editor, PaletteRequest request)
{
    static const ScreenType type = {
        .level = SCREEN_OPAQUE, .handle = handle, .draw = draw, .destroy = destroy};
    Ui *ui = editor->screen.ui;
    PaletteScreen *palette = screen_push(ui, &type, sizeof *palette);
    if (!palette)
        return;
    palette->editor = editor;
    palette->request = request;
    palette->search = text_field_of("", MAX_SEARCH);
    palette->slot = palette->visible = (Size){1, 1};
    fill_catalog(&palette->catalog, editor);
    palette->shown = calloc((size_t)palette->catalog.count + 1, sizeof *palette->shown);
    ui->out_of_memory |= !palette->shown || palette->catalog.failed;
    if (palette->shown)
        list_shown(palette);
    editor->serial++;
}
