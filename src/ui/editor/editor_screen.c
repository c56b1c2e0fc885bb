/* The editor's screen. */
#include "config.h"

#include <stdio.h>

#include "cub3d/base/numbers.h"
#include "ui/editor/camera.h"
#include "ui/editor/commands.h"
#include "ui/editor/faults.h"
#include "ui/editor/file_sync.h"
#include "ui/editor/live_scene.h"
#include "ui/editor/menus.h"
#include "ui/editor/mouse.h"
#include "ui/editor/panes.h"

enum {
    NAME_WIDTH = 14
};

static bool handle(Screen *screen, const UiInput *input)
{
    Editor *editor = (Editor *)screen;
    if (input->key)
        commands_handle_key(editor, input);
    else if (input->event->kind == EVENT_MOUSE)
        mouse_handle(editor, input->event->mouse, input->now);
    return true;
}

static void on_save_key(Screen *screen, Time now)
{
    sync_save((Editor *)screen, now);
}

static Time after_input(Screen *screen, Time now)
{
    Editor *editor = (Editor *)screen;
    const Time next_sync = sync_update(editor, now);
    const Time next_check = faults_update(editor, now);
    live_scene_update(editor);
    screen->ui->out_of_memory |= editor->document.failed;
    return min_int64(next_sync, next_check);
}

static void draw(Screen *screen, ScreenOutput *output, Time now)
{
    Editor *editor = (Editor *)screen;
    const FileSync *sync = &editor->sync;
    const Ui *ui = screen->ui;
    const bool shows_keys = !screen->above && now >= ui->news_until && ui->alert.length == 0;
    editor->serial += shows_keys != editor->shows_keys;
    editor->shows_keys = shows_keys;
    live_scene_view(editor, &output->view);
    output->hud = (Hud){.panes = panes_of(editor)};
    snprintf(output->hud.status.name, sizeof output->hud.status.name, "%s%s",
             editor_menu_value(span_of(file_base_name(editor->files->path)), NAME_WIDTH).text,
             sync->is_outdated   ? " changed!"
             : sync->is_modified ? " unsaved"
             : sync->exists      ? ""
                                 : " new");
}

/* The program may be about to stop, or to lose its terminal. */
static void pause(Screen *screen)
{
    if (!screen->above)
        sync_flush((Editor *)screen, screen->ui->last_input);
}

static void destroy(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    sync_flush(editor, screen->ui->last_input);
    editor->files->cancel_job(editor->files);
    live_scene_free(&editor->live);
    editor->files->forget_images(editor->files);
    tools_free(&editor->tools);
    document_free(&editor->document);
    buffer_free(&editor->sync.saved);
}

bool editor_open(Ui *ui, EditorFiles *files, Time now)
{
    static const ScreenType type = {.level = SCREEN_OPAQUE,
                                    .handle = handle,
                                    .on_save_key = on_save_key,
                                    .after_input = after_input,
                                    .draw = draw,
                                    .pause = pause,
                                    .destroy = destroy};
    Editor *editor = screen_push(ui, &type, sizeof *editor);
    if (!editor)
        return true;
    editor->files = files;
    editor->last_lamp = (Lamp){0xffaa46, 4};
    tools_init(&editor->tools, &editor->document);
    if (!sync_open(editor, now)) {
        screen_close(&editor->screen);
        return false;
    }
    camera_reset(editor);
    live_scene_update(editor);
    return true;
}
