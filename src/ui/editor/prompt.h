/* Asks for a line of text, over the screen below. */
#ifndef CUB3D_UI_EDITOR_PROMPT_H
#define CUB3D_UI_EDITOR_PROMPT_H

#include "cub3d/ui/screen.h"

enum {
    PROMPT_SIZE = PANEL_NOTE_SIZE
};

typedef struct {
    const char *title, *advice;
    size_t size; /* the most bytes, with the NUL; at most PROMPT_SIZE */
    /* Called once the prompt has closed. Returns NULL, or a complaint with which it opens again. */
    const char *(*on_answer)(void *context, int id, const char *text, Time now);
    void *context;
    int id;
} Prompt;

/* Text that is too long to edit whole is refused on the status line. */
void prompt_ask(Ui *ui, const Prompt *prompt, Span text);

#endif
