/* What keys and the mouse do in each phase of a session. */
#include "config.h"

#include "cub3d/session/session.h"

#include "cub3d/base/numbers.h"
#include "session/phases.h"

enum {
    SEEK_TICKS = 5 * TICKS_PER_SECOND,
    RELEASE_FLAGS = 2 | 8, /* of the kitty protocol */
};

static void choose(Session *session, Time now)
{
    if (menu_choose(&session->menu))
        session_play_selected(session, now);
}

/* Repeats count here. False if the menu has no use for the key. */
static bool move_in_menu(Menu *menu, const KeyEvent *key, Action action)
{
    const Point step = menu_step(key, action);
    if (step.y != 0)
        menu_move(menu, step.y);
    else if (step.x != 0)
        menu_adjust(menu, step.x);
    else if (key->key == KEY_BACKSPACE)
        return menu_type(menu, -1);
    else
        return action == ACTION_NONE && key_digit(key) >= 0 && menu_type(menu, key_digit(key));
    return true;
}

static void seek(Session *session, int64_t ticks, Time now)
{
    ticker_seek(&session->ticker, ticks);
    if (session->phase == PHASE_RESULT && ticks < 0)
        session_enter(session, PHASE_PLAY, now);
}

/* False if a replay has no use for it. */
static bool act_in_replay(Session *session, Action action, Time now)
{
    Ticker *ticker = &session->ticker;
    if (action == ACTION_USE)
        ticker->is_paused = !ticker->is_paused;
    else if (action == ACTION_FORWARD)
        ticker->rate = min_int(ticker->rate * 2, TICKER_FASTEST);
    else if (action == ACTION_BACK)
        ticker->rate = max_int(ticker->rate / 2, TICKER_SLOWEST);
    else if (action == ACTION_RETRY)
        seek(session, -ticker->replay.recording->ticks, now);
    else
        return false;
    ticker_restart(ticker, now);
    return true;
}

/* Closes whatever lies over the game; with nothing to close, `or_quit` decides. */
static void back_out(Session *session, bool or_quit, Time now)
{
    const bool in_menu = session->phase == PHASE_MENU;
    if (session->help)
        session->help = false;
    else if (session->whole_map)
        session->whole_map = false;
    else if (in_menu && menu_back(&session->menu))
        return;
    else if (in_menu && menu_pauses(&session->menu))
        session_resume(session, now);
    else
        session->is_over = or_quit;
}

static void swap_glyphs(Session *session, Time now)
{
    if (session->abilities.finer_blocks)
        profile_change(session->profile, SETTING_GLYPHS, 1);
    else
        session_tell(session, "Finer blocks need colour and half blocks", now);
}

static void act_anywhere(Session *session, Action action, Time now)
{
    const Phase phase = session->phase;
    const bool shows_run = phase != PHASE_MENU && phase != PHASE_ENDING && phase != PHASE_WAIT;
    if (action == ACTION_QUIT)
        back_out(session, true, now);
    else if (action == ACTION_HELP)
        session->help = !session->help;
    else if (action == ACTION_MINIMAP && shows_run)
        session->minimap = !session->minimap;
    else if (action == ACTION_WHOLE_MAP && phase == PHASE_PLAY)
        session->whole_map = !session->whole_map;
    else if (action == ACTION_GLYPHS)
        swap_glyphs(session, now);
    else if (action == ACTION_SCREENSHOT)
        session->wants_screenshot = true;
    else if (action == ACTION_RETRY && shows_run && session_traits(session)->goes_on &&
             !session->has_next)
        session_retry(session, now);
    else if (action == ACTION_MENU && phase == PHASE_MENU)
        back_out(session, false, now);
    else if (action == ACTION_MENU && session_traits(session)->has_menu)
        session_open_menu(session, now);
}

static bool is_after_run(const Session *session)
{
    return (session->phase == PHASE_RESULT || session->phase == PHASE_ENDING) &&
           session_what_follows(session);
}

static void act(Session *session, const KeyEvent *key, Action action, Time now)
{
    const bool in_menu = session->phase == PHASE_MENU && !session->help;
    if (in_menu && session->menu.awaits_key)
        menu_bind(&session->menu, key);
    else if (in_menu && (key->key == KEY_ENTER || action == ACTION_USE))
        choose(session, now);
    else if (key->key == KEY_ENTER && is_after_run(session))
        session_go_on(session, now);
    else if (!session_is_replay(session) || !act_in_replay(session, action, now))
        act_anywhere(session, action, now);
}

void session_act_late(Session *session, Key next, Time now)
{
    KeyEvent press;
    if (controls_take_deferred_press(&session->ticker.controls, next, now, &press))
        act(session, &press, bindings_action(&session->profile->settings.bindings, &press), now);
}

/* For what goes on while its key repeats. False if this is no such thing. */
static bool act_repeatedly(Session *session, const KeyEvent *key, Action action, Time now)
{
    if (session->phase == PHASE_MENU)
        return !session->help && !session->menu.awaits_key && key->key != KEY_ENTER &&
               move_in_menu(&session->menu, key, action);
    if (!session_is_replay(session) || !action_is_movement(action) ||
        action_axis(action) == AXIS_WALK)
        return false;
    seek(session, (int64_t)action_sign(action) * SEEK_TICKS, now);
    return true;
}

static void handle_key(Session *session, const KeyEvent *key, Time now)
{
    Bindings *bindings = &session->profile->settings.bindings;
    session_act_late(session, key->key, now);
    if (session->phase == PHASE_AWAY && key->phase != KEY_RELEASED)
        session_resume(session, now);
    bindings_learn_layout(bindings, key);
    const Action action = bindings_action(bindings, key);
    const bool fresh = controls_key(&session->ticker.controls, key, action, now);
    if (key->phase != KEY_RELEASED && act_repeatedly(session, key, action, now))
        return;
    if (fresh)
        act(session, key, action, now);
}

static void click_in_menu(Session *session, MouseEvent mouse, const Layout *layout, Time now)
{
    Menu *menu = &session->menu;
    if (mouse.button == BUTTON_WHEEL_UP || mouse.button == BUTTON_WHEEL_DOWN) {
        menu_move(menu, mouse.button == BUTTON_WHEEL_UP ? -1 : 1);
        return;
    }
    const PanelSpot spot = panel_spot(&layout->panel, (Point){mouse.x, mouse.y});
    if (mouse.button != BUTTON_LEFT || !menu_select(menu, spot.line))
        return;
    if (spot.arrow != 0)
        menu_adjust(menu, spot.arrow);
    else if (menu_item(menu).kind != ITEM_NUMBER)
        choose(session, now);
}

static void handle_mouse(Session *session, MouseEvent mouse, const Layout *layout, Time now)
{
    const bool is_press = mouse.phase == MOUSE_PRESSED;
    if (session->phase == PHASE_AWAY && is_press)
        session_resume(session, now);
    if (session->phase == PHASE_PLAY)
        controls_mouse(&session->ticker.controls, mouse, layout->viewport, now);
    else if (session->phase == PHASE_MENU && !session->help && is_press)
        click_in_menu(session, mouse, layout, now);
}

void session_handle(Session *session, const Event *event, const Layout *layout, Time now)
{
    Controls *controls = &session->ticker.controls;
    if (event->kind == EVENT_KEY || event->kind == EVENT_MOUSE)
        session->last_input = now;
    if (event->kind == EVENT_KEY)
        handle_key(session, &event->key, now);
    else if (event->kind == EVENT_MOUSE &&
             settings_is_on(&session->profile->settings, SETTING_MOUSE))
        handle_mouse(session, event->mouse, layout, now);
    else if (event->kind == EVENT_FOCUS_LOST)
        controls_release(controls);
    else if (event->kind == EVENT_KEYBOARD)
        controls->has_releases = (event->numbers[0] & RELEASE_FLAGS) == RELEASE_FLAGS;
}
