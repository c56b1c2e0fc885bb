/* What each key does in the editor. */
#include "config.h"

#include "ui/editor/commands.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/edit/heights.h"
#include "cub3d/ui/prompt.h"
#include "ui/editor/camera.h"
#include "ui/editor/file_sync.h"
#include "ui/editor/menus.h"
#include "ui/editor/palette_screen.h"
#include "ui/editor/play_test.h"

enum {
    LEAP = 10, /* tiles */
    TURN = 15 * ANGLE_DEGREE,
};

/* A brush is chosen in order to paint with it. */
static void take_brush(Editor *editor, const Brush *brush)
{
    Tools *tools = &editor->tools;
    const Role role = brush->kind == BRUSH_TRAP ? ROLE_FLOOR : tile_def_role(&brush->def);
    const bool is_single = role == ROLE_OBJECT || role == ROLE_START || role == ROLE_DOOR;
    tools->brush = *brush;
    if (is_single || tools->tool >= TOOL_STAIRS)
        tools_choose(tools, TOOL_BRUSH);
}

/* The prompt's id is PROPERTY_SIGN or PROPERTY_WAY. */
static ShortString on_words(Prompt *prompt, const char *text, Time now)
{
    (void)now;
    Editor *editor = prompt->spec.context;
    Brush brush = {.name = shortf(prompt->spec.id == PROPERTY_SIGN ? "sign" : "second exit")};
    if (!text[0])
        return (ShortString){"It needs some words."};
    tile_def_set(&brush.def, (Property)prompt->spec.id, span_of(text));
    take_brush(editor, &brush);
    editor->serial++;
    return (ShortString){""};
}

static void on_palette_choice(Editor *editor, int id, const CatalogEntry *entry, Time now)
{
    (void)id;
    (void)now;
    const Property words = brush_words(&entry->brush);
    editor->palette_group = entry->group;
    if (words != PROPERTY_COUNT)
        prompt_push(editor->screen.ui,
                    &(PromptSpec){"Words", "What the player reads.", "done", on_words, editor,
                                  (int)words, .max_bytes = SIGN_TEXT_SIZE - 1},
                    span_of(""), sizeof(Prompt));
    else
        take_brush(editor, &entry->brush);
}

/* From the cursor's end of the new stairs, camera_follow backs away toward their foot. */
static void face_up_stairs(Editor *editor)
{
    const Tools *tools = &editor->tools;
    const Point way = tools_stairs_way(tools);
    const Fixed up = tools_stairs_fall(tools) ? -FIXED_ONE : FIXED_ONE;
    editor->camera = (Pose){point_center(tools->cursor), angle_of((Vec){way.x * up, way.y * up})};
}

void commands_press(Editor *editor, Time now)
{
    Tools *tools = &editor->tools;
    /* A start faces the way that the camera does. */
    if (tile_def_role(&tools->brush.def) == ROLE_START)
        tools->brush.def.fixed =
            (unsigned char)COMPASS_LETTERS[angle_sector(editor->camera.heading, COMPASS_COUNT)];
    if (tools->tool == TOOL_STAIRS && tools->state == TOOLS_SHAPING && !editor->is_aiming)
        face_up_stairs(editor);
    editor_finish(editor, tools_press(tools), now);
}

/* These act on a press alone, or its repeats would close what they open. */
static bool opens_screen(const Editor *editor, Key key)
{
    if (key == 'c')
        return !tools_has_area(&editor->tools);
    return key > 0 && key < 0x80 && byte_is_in((char)key, "e*nj?pq\033");
}

static void open_screen(Editor *editor, Key key, bool shift, Time now)
{
    /* These menus are judged by the picture, which does not follow a mouse that only points. */
    if (key == '*' || key == 'c')
        camera_follow(editor);
    if (key == 'e')
        palette_screen_open(editor,
                            (PaletteRequest){editor->palette_group, false, on_palette_choice, 0});
    else if (key == '*')
        lamp_menu_open(editor, now);
    else if (key == 'c')
        cell_menu_open(editor, now);
    else if (key == 'n')
        level_menu_open(editor);
    else if (key == 'j')
        fault_menu_open(editor);
    else if (key == '?')
        key_list_open(editor);
    else if (key == 'p')
        play_test_open(editor, shift, now);
    else if (key == 'q')
        sync_quit(editor);
    else if (!tools_cancel(&editor->tools))
        file_menu_open(editor);
}

static Point way_of(Key key)
{
    static const struct {
        Key keys[3];
        Point way;
    } ways[] = {{{KEY_RIGHT, 'd', KEY_END}, {1, 0}},
                {{KEY_DOWN, 's', KEY_PAGE_DOWN}, {0, 1}},
                {{KEY_LEFT, 'a', KEY_HOME}, {-1, 0}},
                {{KEY_UP, 'w', KEY_PAGE_UP}, {0, -1}}};
    for (int i = 0; i < COUNT_OF(ways); i++)
        for (int k = 0; k < 3; k++)
            if (ways[i].keys[k] == key)
                return k < 2 ? ways[i].way : (Point){LEAP * ways[i].way.x, LEAP * ways[i].way.y};
    return (Point){0, 0};
}

static bool walk(Editor *editor, Key key, Time now)
{
    const Point way = way_of(key);
    Pose *camera = &editor->camera;
    if (key == '.' || key == ',' || key == KEY_PAGE_UP || key == KEY_PAGE_DOWN)
        editor->reach = clamp_int(editor->reach + (key == '.' || key == KEY_PAGE_UP ? 1 : -1), 1,
                                  CAMERA_MAX_REACH);
    else if (key == KEY_LEFT || key == KEY_RIGHT)
        camera->heading =
            angle_wrap((angle_sector(camera->heading, ANGLE_FULL / TURN) + way.x) * TURN);
    else if (way.x != 0)
        camera_step(editor, sign_int(way.x) * ANGLE_QUARTER);
    else if (way.y != 0)
        camera_step(editor, way.y > 0 ? ANGLE_HALF : 0);
    else
        return false;
    editor_finish(editor, tools_move(&editor->tools, camera_aim(editor)), now);
    return true;
}

/* With Shift the brush is down, and the stroke lasts until some other key. */
static bool move(Editor *editor, Key key, bool shift, Time now)
{
    Tools *tools = &editor->tools;
    const Point way = way_of(key);
    const bool moves = way.x != 0 || way.y != 0;
    if (!moves || !shift)
        tools_release(tools);
    else if (tools->state == TOOLS_IDLE && tools->tool != TOOL_FILL)
        commands_press(editor, now);
    if (editor->is_aiming)
        return walk(editor, key, now);
    if (moves)
        editor_finish(editor,
                      tools_move(tools, (Point){tools->cursor.x + way.x, tools->cursor.y + way.y}),
                      now);
    return moves;
}

static void switch_panes(Editor *editor)
{
    editor->is_aiming = !editor->is_aiming;
    if (!editor->is_aiming)
        return;
    /* The aim starts on the cursor, if the camera has that in view. */
    const Vec between = vec_between(editor->camera.position, point_center(editor->tools.cursor));
    const int distance = (int)((vec_length(between) + FIXED_HALF) / FIXED_ONE);
    const bool is_near = distance > 0 && distance <= CAMERA_MAX_REACH;
    if (is_near)
        editor->camera.heading = angle_of(between);
    editor->reach = is_near ? distance : 2;
    tools_move(&editor->tools, camera_aim(editor));
}

static bool turn_area(Editor *editor, Key key)
{
    Tools *tools = &editor->tools;
    if (tools->state == TOOLS_SHAPING && tools->tool == TOOL_STAIRS && key == 'r') {
        tools->are_stairs_wide = !tools->are_stairs_wide;
        return true;
    }
    if (tools->state != TOOLS_CARRYING || (key != 'r' && key != 'f'))
        return false;
    if (key == 'r')
        editor->document.failed |= !clipboard_turn(&tools->clipboard, tools->cursor);
    else
        clipboard_mirror(&tools->clipboard);
    return true;
}

static bool choose(Editor *editor, Key key)
{
    static const char tool_keys[] = TOOL_KEYS;
    const char *tool = key > 0 && key < 0x80 ? strchr(tool_keys, key) : NULL;
    Brush brush;
    if (tool) {
        tools_choose(&editor->tools, (Tool)(tool - tool_keys));
    } else if (key == KEY_TAB) {
        switch_panes(editor);
    } else if (key == 'i' || (key >= '1' && key < '1' + CATALOG_QUICK_BRUSHES)) {
        brush = key == 'i' ? paint_pick(&editor->document, editor->tools.cursor)
                           : catalog_quick_brush(key - '1');
        take_brush(editor, &brush);
    } else {
        return false;
    }
    return true;
}

static const char *edit(Editor *editor, Key key)
{
    Tools *tools = &editor->tools;
    Document *document = &editor->document;
    switch (key) {
    case 'x':
    case KEY_DELETE:
    case KEY_BACKSPACE:
        return tools_erase(tools);
    case 'u':
    case 'z':
        return tools_undo(tools);
    case 'y':
        return tools_redo(tools);
    case 'c':
    case 'm':
        return tools_carry(tools, key == 'm');
    case '+':
    case '=':
    case '-':
        return heights_raise(document, tools_target(tools), key == '-' ? -1 : 1);
    case ']':
    case '[':
        return heights_raise_roof(document, tools_target(tools), key == '[' ? -1 : 1);
    default:
        return NULL;
    }
}

static void run_repeatable(Editor *editor, Key key, bool shift, Time now)
{
    Tools *tools = &editor->tools;
    if (move(editor, key, shift, now) || turn_area(editor, key))
        return;
    /* Any other edit might take away the lines of a symbol that is being carried. */
    if (tools->state == TOOLS_CARRYING && key != ' ' && key != KEY_ENTER && key != KEY_TAB)
        tools_cancel(tools);
    if (key == ' ' || key == KEY_ENTER)
        commands_press(editor, now);
    else if (!choose(editor, key))
        editor_finish(editor, edit(editor, key), now);
    tools_release(tools);
}

static void run(Editor *editor, Key key, bool shift, Time now)
{
    editor->screen.ui->news_until = 0;
    editor->serial++;
    if (opens_screen(editor, key)) {
        if (key != KEY_ESCAPE && editor->tools.state != TOOLS_SELECTED &&
            editor->tools.state != TOOLS_SHAPING)
            tools_cancel(&editor->tools);
        tools_release(&editor->tools);
        open_screen(editor, key, shift, now);
        return;
    }
    const Point cursor = editor->tools.cursor;
    const uint64_t revision = editor->document.revision;
    run_repeatable(editor, key, shift, now);
    /* A key that leaves the cursor alone must not scroll the grid under the mouse. */
    editor->is_mouse_led &= point_equals(cursor, editor->tools.cursor);
    if (!point_equals(cursor, editor->tools.cursor) || revision != editor->document.revision)
        camera_follow(editor);
}

void commands_run(Editor *editor, Key key, Time now)
{
    if (key == KEY_SAVE_BUTTON)
        sync_save(editor, now);
    else
        run(editor, key, false, now);
}

/* A letter of another alphabet stands for the one in its place. A sign is what the key types. */
static Key command_key(const KeyEvent *key)
{
    const bool is_letter = key->key >= 'a' && key->key <= 'z';
    if (key->text > ' ' && key->text < 0x80 && !is_letter)
        return key->text;
    return key->key >= 0x80 && key->key < KEY_FIRST_SPECIAL ? key->position : key->key;
}

void commands_handle_key(Editor *editor, const UiInput *input)
{
    const Key key = command_key(input->key);
    if (!key_is_special(key) && !input->key->alt &&
        (opens_screen(editor, key) ? input->is_press : input->is_down))
        run(editor, key, input->key->shift, input->now);
}
