/* Playing the map as it stands in the editor, for no record. */
#include "config.h"

#include "ui/editor/play_test.h"

#include "cub3d/game/game.h"
#include "cub3d/ui/solo_screen.h"
#include "ui/editor/camera.h"
#include "ui/editor/live_scene.h"

/* An overlay on the solo game, for the way back. */
typedef struct {
    Screen screen;
    Editor *editor;
    SoloGame *game;
} PlayTest;

static Vec shifted(Vec position, Point by, int sign)
{
    return (Vec){position.x + sign * (by.x * FIXED_ONE), position.y + sign * (by.y * FIXED_ONE)};
}

static bool handle(Screen *screen, const UiInput *input)
{
    const bool goes_back = input->is_press && input->key->position == 'p';
    if (goes_back)
        screen_close(&((PlayTest *)screen)->game->play->screen);
    return goes_back;
}

static void draw(Screen *screen, ScreenOutput *output, Time now)
{
    (void)screen;
    (void)now;
    if (!output->hud.status.is_reminder_urgent)
        SET_TEXT(output->hud.status.reminder, "? keys  P back to the editor");
    output->is_offered[ACTION_SCREENSHOT] = false;
}

static void destroy(Screen *screen)
{
    const PlayTest *test = (PlayTest *)screen;
    Editor *editor = test->editor;
    if (screen->ui->out_of_memory)
        return;
    const Pose pose = game_body(&solo_match(test->game)->game, SOLO_PLAYER)->pose;
    const Point tile = vec_tile(shifted(pose.position, editor->document.form.origin, 1));
    editor->camera = (Pose){point_center(tile), pose.heading};
    editor->is_mouse_led = false;
    tools_move(&editor->tools, editor->is_aiming ? camera_aim(editor) : tile);
    camera_follow(editor);
    editor->serial++;
}

static Pose choose_start(const Editor *editor, const Scene *scene)
{
    const Vec places[] = {editor->is_aiming ? editor->camera.position
                                            : point_center(editor->tools.cursor),
                          editor->camera.position};
    for (int i = 0; i < 2; i++) {
        const Vec place =
            shifted(point_center(vec_tile(places[i])), editor->document.form.origin, -1);
        const TileType *type = scene_type_at(scene, vec_tile(place));
        if (game_can_start_at(scene, place) && type->kind != TILE_EXIT && !type->creature)
            return (Pose){place, editor->camera.heading};
    }
    return scene->start;
}

static Map *load(Editor *editor, Time now)
{
    Buffer text = {0};
    Diagnostics faults = {0};
    document_format(&editor->document, &text);
    Scene *scene = editor->files->load(editor->files, buffer_span(&text), true, &faults);
    const Diagnostic *error = diagnostics_first_error(&faults);
    if (error)
        ui_tell(editor->screen.ui, shortf("Cannot play: %s", buffer_text(&error->message)).text,
                now);
    buffer_free(&text);
    diagnostics_free(&faults);
    return scene ? map_create((MapId){.kind = MAP_FILE, .path = editor->files->path}, scene) : NULL;
}

void play_test_open(Editor *editor, bool is_from_start, Time now)
{
    static const ScreenType type = {
        .level = SCREEN_OVERLAY, .handle = handle, .draw = draw, .destroy = destroy};
    Ui *ui = editor->screen.ui;
    tools_cancel(&editor->tools);
    live_scene_reload(editor);
    Map *map = load(editor, now);
    if (!map)
        return;
    const Pose start = is_from_start ? map->scene->start : choose_start(editor, map->scene);
    SoloGame *game = solo_screen_open(ui, (SoloStart){.map = map, .start = &start}, now);
    PlayTest *test = game ? screen_push(ui, &type, sizeof *test) : NULL;
    if (!test)
        return;
    test->editor = editor;
    test->game = game;
    game->top = &test->screen;
    game->is_story_told = !is_from_start;
}
