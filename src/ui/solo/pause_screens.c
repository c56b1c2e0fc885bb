/* The screens that stop a solo game with nothing to choose. */
#include "config.h"

#include "ui/solo/pause_screens.h"

#include "cub3d/game/ticks.h"
#include "cub3d/ui/messages.h"
#include "ui/solo/main_menu.h"

typedef struct {
    Screen screen;
    SoloGame *game;
} LoadingScreen;

static bool handle_loading(Screen *screen, const UiInput *input)
{
    SoloGame *game = ((LoadingScreen *)screen)->game;
    if (input_is(input, ACTION_QUIT) || input_is(input, ACTION_MENU)) {
        solo_game_cancel_load(game, input->now);
        main_menu_open(game);
    }
    return true;
}

static Time close_once_loaded(Screen *screen, Time now)
{
    if (!solo_game_is_loading(((LoadingScreen *)screen)->game))
        screen_close(screen);
    return now;
}

static void draw_loading(Screen *screen, ScreenOutput *output, Time now)
{
    (void)now;
    const Playhead *playhead = &((LoadingScreen *)screen)->game->playhead;
    output->hud.panel = (Panel){.title = "Catching up", .selected = PANEL_NO_SELECTION};
    if (playhead->recording)
        panel_add(&output->hud.panel,
                  shortf("%s of %s", ticks_as_clock(playhead->ticks).text,
                         ticks_as_clock(playhead->recording->ticks).text)
                      .text,
                  "");
    SET_TEXT(output->hud.status.reminder,
             message_key(ui_bindings(screen->ui), ACTION_QUIT, " back").text);
}

void loading_screen_open(SoloGame *game)
{
    static const ScreenType type = {.level = SCREEN_MODAL,
                                    .handle = handle_loading,
                                    .after_input = close_once_loaded,
                                    .draw = draw_loading};
    screen_close_above(game->top);
    LoadingScreen *loading = screen_push(game->ui, &type, sizeof *loading);
    if (loading)
        loading->game = game;
}

static bool is_any_input(const UiInput *input)
{
    (void)input;
    return true;
}

static void draw_away(Screen *screen, ScreenOutput *output, Time now)
{
    (void)screen, (void)now;
    output->hud.panel = (Panel){.title = "Paused", .selected = PANEL_NO_SELECTION};
    panel_add(&output->hud.panel, "Any key goes on", "");
}

void away_screen_open(SoloGame *game)
{
    static const ScreenType type = {
        .level = SCREEN_PAUSING, .is_dismissed_by = is_any_input, .draw = draw_away};
    screen_close_above(game->top);
    screen_push(game->ui, &type, sizeof(Screen));
}

typedef struct {
    Screen screen;
    DeathCause cause;
} DeathScreen;

/* Only Enter and the use key close it, since a fight ends with other keys held down. */
static bool handle_death(Screen *screen, const UiInput *input)
{
    const bool closes = input_is_enter(input) || input_is(input, ACTION_USE);
    if (closes)
        screen_close(screen);
    return closes;
}

static void draw_death(Screen *screen, ScreenOutput *output, Time now)
{
    (void)now;
    const DeathCause *cause = &((DeathScreen *)screen)->cause;
    Panel *panel = &output->hud.panel;
    *panel = (Panel){.title = "Your lantern went out", .selected = PANEL_NO_SELECTION};
    panel_add(panel, cause->what.text, "");
    panel_add(panel, "", "");
    panel_add(panel, "Enter: back to the checkpoint", "");
    panel_note(panel, cause->advice);
}

void death_screen_open(SoloGame *game)
{
    static const ScreenType type = {
        .level = SCREEN_PAUSING, .handle = handle_death, .draw = draw_death};
    const DamageSource source = match_solo_player(solo_match(game))->hurt_by;
    DeathScreen *death = screen_push(game->ui, &type, sizeof *death);
    if (death)
        death->cause = message_death_cause(source, SOLO_PLAYER);
}
