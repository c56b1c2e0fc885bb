/* Asks for a line of text, over the screen below. */
#ifndef CUB3D_UI_PROMPT_H
#define CUB3D_UI_PROMPT_H

#include "cub3d/ui/screen.h"

enum {
    PROMPT_TEXT_SIZE = 512
};

typedef struct Prompt Prompt;

typedef struct {
    const char *title, *note;
    const char *verb; /* for what Enter does */
    /*
     * For Enter, with the text trimmed. The prompt has closed, so this may open other screens.
     * Returns an empty string, or why the text will not do, with which the prompt opens again.
     */
    ShortString (*submit)(Prompt *prompt, const char *text, Time now);
    void *context; /* these two are for `submit` */
    int id;
    size_t max_bytes;   /* 0 for as many as fit */
    int max_characters; /* likewise */
    bool is_suggestion; /* the first character that is typed replaces the text */
} PromptSpec;

/* A prompt that needs more than `context` is a struct that begins with this. */
struct Prompt {
    Screen screen;
    size_t screen_size;
    PromptSpec spec;
    char text[PROMPT_TEXT_SIZE];
    size_t cursor;
    ShortString refusal; /* of the text as it stands */
};

/* As screen_push. Text that is too long to edit whole is refused on the status line, with NULL. */
void *prompt_push(Ui *ui, const PromptSpec *spec, Span text, size_t size);

#endif
