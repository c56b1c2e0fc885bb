/*
 * The stack of screens, and what they share. A screen reads no file and no clock: it is given input
 * and the time, and reaches maps and storage through the interfaces in Ui.
 */
#ifndef CUB3D_UI_SCREEN_H
#define CUB3D_UI_SCREEN_H

#include "cub3d/defs/sound.h"
#include "cub3d/input/controls.h"
#include "cub3d/match/map.h"
#include "cub3d/render/frame.h"
#include "cub3d/store/profile.h"

typedef struct Screen Screen;

/* What the terminal and the program around the screens allow. */
typedef struct {
    bool has_mouse, has_finer_blocks, has_screenshots, has_sound;
    bool has_lobby; /* leaving a game leads back to it */
} UiCaps;

/* The way from a menu into the level editor. {0} where no file may be edited. */
typedef struct {
    void (*start)(void *context);
    void *context;
} EditorLauncher;

typedef struct {
    Profile *profile;
    MapLoader *maps;
    UiCaps caps;
    EditorLauncher editor;
    Random random;
    Day today;

    Screen *top;           /* NULL once the player has left the last screen */
    Screen *closed;        /* freed once the input in hand is dealt with */
    Controls press_filter; /* only to tell a press from its repeats */
    Time last_input;
    Layout key_layout; /* of the frame at the last key, whose press may be deferred */

    Buffer alert; /* an error, on the status line until it is cleared */
    Buffer news;  /* shown there in its place for a while */
    Time news_until;
    const char *why_silent; /* even with the sound on; NULL if nothing is known to be wrong */
    Time sound_answer_until;
    bool was_muted; /* at the last draw */
    bool has_minimap;
    int watchers; /* how many other people can see this player's game */
    bool wants_screenshot;
    ShortString share_text;  /* of the last daily maze or descent, to print on the way out */
    SaveId left_save;        /* of the run that was left last */
    ShortString fatal_error; /* unless it is empty, the screens have stopped for this reason */
    bool out_of_memory;
} Ui;

typedef struct {
    const Event *event;  /* NULL for a press that was deferred until it proved to be no repeat */
    const KeyEvent *key; /* NULL unless it is a key */
    Action action;
    bool is_press; /* the moment for an action that happens once */
    bool is_down;  /* a press or a repeat, for an action that goes on */
    const Layout *layout;
    Time now;
} UiInput;

static inline bool input_is(const UiInput *input, Action action)
{
    return input->is_press && input->action == action;
}

static inline bool input_is_enter(const UiInput *input)
{
    return input->is_press && input->key->key == KEY_ENTER;
}

/* Whether a button of the mouse has gone down, or its wheel has turned. */
static inline bool input_is_click(const UiInput *input)
{
    return input->event && input->event->kind == EVENT_MOUSE &&
           input->event->mouse.phase == MOUSE_PRESSED;
}

static inline bool input_is_paste(const UiInput *input)
{
    return input->event && input->event->kind == EVENT_PASTE;
}

/* Whether it steers or fights, and so means that the player wants to play on. */
static inline bool input_is_play(const UiInput *input)
{
    return input->action != ACTION_NONE && input->action < ACTION_MINIMAP;
}

/* What the screens draw, each over those below it. */
typedef struct {
    View view;
    Hud hud;
    SoundList sounds; /* new since the last draw; the view's camera hears them */
    Time next_change; /* with no further input */
    /* For the help: which actions do anything here, and a note. */
    bool is_offered[ACTION_COUNT];
    char help_note[PANEL_NOTE_SIZE];
    /* For a picture from a server: its number, and when the next should be here. Otherwise 0. */
    int64_t snapshot_number;
    Time next_snapshot;
} ScreenOutput;

/* What a screen does to those below it. Each level includes the one before. */
typedef enum {
    SCREEN_OVERLAY, /* nothing: they get the input that it does not take */
    SCREEN_PAUSING, /* they are not updated */
    SCREEN_MODAL,   /* they get no input */
    SCREEN_OPAQUE,  /* they are not drawn */
} ScreenLevel;

/* Any function may be NULL. */
typedef struct {
    ScreenLevel level;
    /* Whether a key or a click closes it, and then has its usual effect. `is_press` is not set. */
    bool (*is_dismissed_by)(const UiInput *input);
    /* True if the screen has taken the input. */
    bool (*handle)(Screen *screen, const UiInput *input);
    /* For Ctrl-S, whatever screens are above it. */
    void (*on_save_key)(Screen *screen, Time now);
    /* Brings it up to now. */
    void (*update)(Screen *screen, Time now);
    /*
     * For slow work, such as loading a map, which a later key often makes needless. It is called
     * once all waiting input is handled, paused or not. Returns when to call again.
     */
    Time (*after_input)(Screen *screen, Time now);
    void (*draw)(Screen *screen, ScreenOutput *output, Time now);
    /* Updates stop, or start: as a screen above opens or closes, or the program is suspended. */
    void (*pause)(Screen *screen);
    void (*resume)(Screen *screen, Time now);
    /* Frees what the screen holds. */
    void (*destroy)(Screen *screen);
} ScreenType;

/* Each kind of screen is a struct that begins with this. */
struct Screen {
    const ScreenType *type;
    Ui *ui;
    Screen *below, *above;
    bool is_running; /* it has been resumed, and not paused since */
    bool is_closed;
};

/* Allocates a zeroed screen of `size` bytes on top. NULL if out of memory, which ends the Ui. */
void *screen_push(Ui *ui, const ScreenType *type, size_t size);

/* Also closes the screens above. Its memory lasts until the call into the Ui returns. */
void screen_close(Screen *screen);
void screen_close_above(Screen *screen);

bool screen_is_paused(const Screen *screen);

/* Puts news on the status line for a few seconds. */
void ui_tell(Ui *ui, const char *news, Time now);

/* The same, until the next key. */
void ui_tell_until_key(Ui *ui, const char *news);

static inline const Bindings *ui_bindings(const Ui *ui)
{
    return &ui->profile->settings.bindings;
}

static inline bool ui_uses_mouse(const Ui *ui)
{
    return ui->caps.has_mouse && settings_is_on(&ui->profile->settings, SETTING_MOUSE);
}

/* Stops the screens after a match has failed. An empty `floor_error` means out of memory. */
void ui_fail(Ui *ui, ShortString floor_error);

/* A screen whose panel is a list that Enter pages through, if it does not fit. */
typedef struct {
    Screen screen;
    int page_start;
} PagedScreen;

/* Turns the page if the input asks for that, and returns whether it did. */
static inline bool paged_screen_handle(PagedScreen *paged, const UiInput *input)
{
    const bool turns = input_is_enter(input) && input->layout->panel.is_cut;
    if (turns)
        paged->page_start = input->layout->panel.next_page;
    return turns;
}

/* An empty panel at the screen's page. */
static inline Panel paged_screen_panel(const PagedScreen *paged, const char *title)
{
    Panel panel = {
        .selected = PANEL_NO_SELECTION, .page_start = paged->page_start, .has_pages = true};
    SET_TEXT(panel.title, title);
    return panel;
}

#endif
