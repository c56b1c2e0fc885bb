/* Puts a View and a Hud on the terminal, whenever they differ from the last frame. */
#ifndef CUB3D_CLIENT_PRESENTER_H
#define CUB3D_CLIENT_PRESENTER_H

#include "cub3d/render/frame.h"
#include "cub3d/term/display.h"
#include "cub3d/ui/screen.h"

typedef struct {
    Display display;
    Frame frame;
    Glyphs plain_glyphs; /* when finer blocks are not in use */
    bool is_unshaded;
    Notice notice; /* on the screen now */
    Time notice_changes_at;
    View view; /* of the last frame */
    Hud hud;   /* likewise */
} Presenter;

/* Close it either way. Its display's `failure` says why it could not be opened, or has stopped. */
void presenter_open(Presenter *presenter, Terminal *terminal, LookChoice look,
                    DisplaySettings settings, Time now);
void presenter_close(Presenter *presenter);

/* Where even half blocks were ruled out, finer ones are too. */
static inline UiCaps presenter_caps(const Presenter *presenter)
{
    return (UiCaps){.has_mouse = presenter->display.terminal->capabilities.mouse,
                    .has_finer_blocks = presenter->plain_glyphs == GLYPHS_LOWER ||
                                        presenter->plain_glyphs == GLYPHS_UPPER};
}

/*
 * Paints if there is something new and the link can take it. Returns when to call again. `warning`,
 * if it has a cause, is shown over the picture.
 */
Time presenter_update(Presenter *presenter, ScreenOutput *output, const Settings *settings,
                      Notice warning, Time now);

#endif
