/* A game that is run elsewhere. */
#include "config.h"

#include "arcade/booth.h"

#include <stdio.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/game/ticks.h"
#include "cub3d/session/wording.h"

enum {
    LESSON_TICKS = 4 * TICKS_PER_SECOND,
    GOAL_TICKS = 7 * TICKS_PER_SECOND, /* which follows it */
};

void booth_close(Booth *booth)
{
    run_destroy(booth->run);
    booth->run = NULL;
}

bool booth_hear_picture(Booth *booth, Message message)
{
    Picture picture;
    Snapshot snapshot;
    if (!message_read(&message, &picture, sizeof picture) ||
        message.bytes.length > sizeof snapshot || message.bytes.length < offsetof(Snapshot, things))
        return false;
    memcpy(&snapshot, message.bytes.start, message.bytes.length);
    if (!booth->run || picture.serial != booth->picture.serial) {
        booth_close(booth);
        booth->run = house_start_run(booth->house, picture.map, picture.difficulty);
        if (!booth->run)
            return false;
        booth->run->game.rules = contest_rules(booth->run->game.rules, picture.contest);
        booth->run->serial = picture.serial;
    }
    booth->picture = picture;
    if (snapshot_size(&snapshot) != message.bytes.length ||
        !snapshot_restore(&snapshot, booth->run))
        return false;
    booth->first_tick = booth->first_tick ? booth->first_tick : snapshot.ticks + 1;
    return true;
}

static void back_out(Booth *booth)
{
    booth->is_over = !booth->help && !booth->whole_map && !booth->is_choosing;
    booth->help = booth->whole_map = booth->is_choosing = false;
}

static void choose(Booth *booth)
{
    const Order order = chooser_order(&booth->chooser);
    wire_send(booth->hall, SAY_CHOOSE, &order, sizeof order, (Span){0});
    booth->is_choosing = false;
}

static void act(Booth *booth, const KeyEvent *key, Action action)
{
    if (booth->is_choosing && key->key == KEY_ENTER)
        choose(booth);
    else if (action == ACTION_QUIT)
        back_out(booth);
    else if (action == ACTION_HELP)
        booth->help = !booth->help;
    else if (action == ACTION_MINIMAP)
        booth->hides_minimap = !booth->hides_minimap;
    else if (action == ACTION_WHOLE_MAP)
        booth->whole_map = !booth->whole_map;
    else if (action == ACTION_GLYPHS)
        profile_change(booth->profile, SETTING_GLYPHS, 1);
    else if (action == ACTION_MENU)
        booth->is_choosing =
            !booth->is_choosing && booth->picture.may_choose && !booth->is_watching;
}

void booth_handle(Booth *booth, const Event *event, const Layout *layout, Time round_trip, Time now)
{
    Bindings *bindings = &booth->profile->settings.bindings;
    const KeyEvent *key = event && event->kind == EVENT_KEY ? &event->key : NULL;
    KeyEvent late;
    if (controls_take_deferred_press(&booth->controls, key ? key->key : KEY_NONE, now, &late))
        act(booth, &late, bindings_action(bindings, &late));
    if (!event || event_is_answer(event))
        return;
    if (key)
        bindings_learn_layout(bindings, key);
    const Action action = key ? bindings_action(bindings, key) : ACTION_NONE;
    const Input input = {
        *event, action,     layout->viewport,
        now,    round_trip, (int)booth->profile->settings.values[SETTING_TURN_SPEED]};
    if (!booth->is_watching && (!booth->is_choosing || (key && key->phase == KEY_RELEASED)))
        wire_send(booth->hall, SAY_INPUT, &input, sizeof input, (Span){0});
    if (booth->is_choosing && chooser_steer(&booth->chooser, event, action, &layout->panel))
        choose(booth);
    if (key && controls_key(&booth->controls, key, action, now))
        act(booth, key, action);
}

static Steering steering_of(const Booth *booth)
{
    return (Steering){booth->controls.has_releases,
                      booth->has_mouse && settings_is_on(&booth->profile->settings, SETTING_MOUSE)};
}

static Panel panel_for(const Booth *booth)
{
    const Run *run = booth->run;
    Panel panel = {0};
    if (booth->help) {
        bool is_offered[ACTION_COUNT];
        for (Action action = 0; action < ACTION_COUNT; action++)
            is_offered[action] = !booth->is_watching || action > ACTION_AUTO_WALK;
        is_offered[ACTION_FIRE] &= game_has_combat(&run->game);
        is_offered[ACTION_MENU] = is_offered[ACTION_RETRY] = is_offered[ACTION_SCREENSHOT] = false;
        panel = wording_help(&booth->profile->settings.bindings, steering_of(booth), is_offered);
        panel_note(&panel, wording_goal(run));
    } else if (booth->is_choosing) {
        panel = chooser_panel(&booth->chooser);
    } else if (booth->picture.is_over) {
        panel = roster_standings(&run->roster, &run->game);
        panel_note(&panel, booth->picture.banner.text);
    }
    return panel;
}

static ShortString reminder_for(const Booth *booth)
{
    const Bindings *bindings = &booth->profile->settings.bindings;
    if (booth->is_choosing)
        return shortf("Left Right change  Enter play  Esc back");
    if (booth->picture.auto_walk != 0 && !booth->is_watching)
        return shortf("auto-walk  %s",
                      wording_key_and(bindings,
                                      booth->picture.auto_walk > 0 ? ACTION_BACK : ACTION_FORWARD,
                                      " stops")
                          .text);
    const bool may_choose = booth->picture.may_choose && !booth->is_watching;
    return shortf("%s%s", may_choose ? wording_key_and(bindings, ACTION_MENU, " games  ").text : "",
                  wording_key_reminder(bindings, true).text);
}

static ShortString hint_for(const Booth *booth)
{
    const Run *run = booth->run;
    const Bindings *bindings = &booth->profile->settings.bindings;
    const int64_t stay = run->game.ticks + 1 - booth->first_tick;
    const bool is_new = !booth->is_watching && stay >= 0 &&
                        game_use_in_reach(&run->game, RUN_PLAYER) == USE_NOTHING;
    if (booth->picture.banner.text[0])
        return booth->picture.banner;
    if (is_new && stay < LESSON_TICKS)
        return game_has_combat(&run->game) ? wording_how_to_fight(bindings)
                                           : wording_how_to_move(bindings);
    if (is_new && stay < GOAL_TICKS)
        return shortf("%s", wording_goal(run));
    return booth->is_watching ? (ShortString){""} : wording_hint(run, bindings);
}

static ShortString place_of(const Booth *booth)
{
    if (booth->picture.is_following)
        return shortf("Watching %s", booth->run->roster.seats[RUN_PLAYER].name);
    return booth->is_watching ? shortf("Watching %s", booth->picture.player.text)
                              : shortf("Room %s", booth->picture.room.text);
}

void booth_show(const Booth *booth, Showing *showing, Time now)
{
    const Run *run = booth->run;
    Hud *hud = &showing->hud;
    showing->settings = &booth->profile->settings;
    showing->next_change =
        controls_has_deferred_press(&booth->controls) ? now + 20 * MILLISECOND : NEVER;
    run_view(run, RUN_PLAYER, booth->profile->settings.values[SETTING_FOV], FIXED_ONE,
             &showing->view);
    run_hud(run, RUN_PLAYER, hud);
    hud->minimap.has_pane = !booth->hides_minimap;
    hud->minimap.is_whole = booth->whole_map;
    hud->panel = panel_for(booth);
    hud->status.is_reminder_urgent = booth->picture.auto_walk != 0 && !booth->is_watching;
    SET_TEXT(hud->status.reminder, reminder_for(booth).text);
    SET_TEXT(hud->banners.hint, hud->panel.count > 0 ? "" : hint_for(booth).text);
    SET_TEXT(hud->status.name,
             shortf("%s: %s", place_of(booth).text, buffer_text(&run->title)).text);
    if (run->scene->has_exit)
        SET_TEXT(hud->status.clock, ticks_as_clock(run->game.ticks).text);
}
