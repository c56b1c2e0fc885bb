/* A session alone, with no file and no clock. */
#include "config.h"

#include "session/rig.h"

#include "cub3d/codec/ansi.h"
#include "cub3d/scene/load.h"

/* With no data folder no file is looked for, and lenient rules supply every texture. */
Run *run_of(MapId map, const char *rows)
{
    Diagnostics faults = {0};
    Scene *scene =
        scene_load_text(span_of(rows), &(LoadOptions){.strictness = STRICTNESS_LENIENT}, &faults);
    diagnostics_free(&faults);
    ck_assert_ptr_nonnull(scene);
    if (map.kind == MAP_LEVEL)
        scene->caption = (Caption){.goal = "Find the key for the locked gate.",
                                   .par = bundled_level(map.level)->par};
    Run *run = run_create(map, scene, DIFFICULTY_NORMAL);
    ck_assert_ptr_nonnull(run);
    run->ghost_texture =
        texture_create(&(Image){1, 1, &(Rgba){RGBA_OPAQUE | 0xffffff}}, TEXTURE_CUTOUT);
    return run;
}

void start(Rig *rig, Mode mode, MapId map, const Recording *replay)
{
    *rig = (Rig){.now = SECOND, .profile = {.progress = &rig->progress, .today = TODAY}};
    settings_set_defaults(&rig->profile.settings);
    settings_set_defaults(&rig->profile.chosen);
    const SessionStart from = {.mode = mode,
                               .run = run_of(map, CORRIDOR),
                               .replay = replay,
                               .profile = &rig->profile,
                               .abilities = {.mouse = true, .finer_blocks = true},
                               .seed = 1,
                               .opens_menu = map.kind == MAP_LEVEL,
                               .minimap = true};
    session_start(&rig->session, from, rig->now);
}

void stop(Rig *rig)
{
    session_end(&rig->session);
    progress_free(&rig->progress);
    shelf_free(&rig->profile.paused);
    shelf_free(&rig->profile.ghosts);
    buffer_free(&rig->screen);
}

static void send(Rig *rig, Key key, KeyPhase phase)
{
    const Event event = {.kind = EVENT_KEY, .key = {.key = key, .position = key, .phase = phase}};
    session_handle(&rig->session, &event, &rig->layout, rig->now);
}

void type(Rig *rig, const char *keys)
{
    for (; *keys; keys++)
        send(rig, *keys, KEY_TYPED);
}

void press(Rig *rig, Key key)
{
    send(rig, key, KEY_PRESSED);
    send(rig, key, KEY_RELEASED);
    pass(rig, 0);
}

int pass(Rig *rig, Time time)
{
    int loads = 0;
    for (Choice choice; session_wants_map(&rig->session, &choice); loads++) {
        Run *run = run_of(choice.map, CORRIDOR);
        if (choice.paused.text[0])
            ck_assert(run_resume(run, shelf_find(&rig->profile.paused, choice.paused)));
        session_give_map(&rig->session, run, rig->now);
    }
    rig->now += time;
    session_advance(&rig->session, rig->now);
    return loads;
}

void store_finish(Rig *rig)
{
    Finish finish;
    ck_assert(session_take_finish(&rig->session, &finish));
    const int64_t best = progress_best(&rig->progress, finish.map);
    progress_add(&rig->progress, &finish);
    session_give_best(&rig->session, best, rig->now);
}

bool has_changed(Rig *rig)
{
    const View view = rig->view;
    const Hud hud = rig->hud;
    session_view(&rig->session, rig->now, &rig->view);
    session_hud(&rig->session, rig->now, &rig->hud);
    return !view_equals(&view, &rig->view) || !hud_equals(&hud, &rig->hud);
}

const char *screen_of_size(Rig *rig, Size size)
{
    Frame frame;
    ck_assert(frame_init(&frame, (Look){COLORS_NONE, GLYPHS_ASCII, false}));
    has_changed(rig);
    ck_assert(frame_compose(&frame, size, &rig->view, &rig->hud));
    buffer_clear(&rig->screen);
    ansi_print(&frame.canvas.grid, COLORS_NONE, &rig->screen);
    rig->layout = frame.layout;
    frame_free(&frame);
    return buffer_text(&rig->screen);
}

const char *screen(Rig *rig)
{
    return screen_of_size(rig, (Size){80, 24});
}

void walk_to_the_exit(Rig *rig, Time wait)
{
    press(rig, 'r');
    pass(rig, wait);
    press(rig, ' ');
    pass(rig, 2 * SECOND);
    ck_assert_int_eq(rig->session.phase, PHASE_RESULT);
}
