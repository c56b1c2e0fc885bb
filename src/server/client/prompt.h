/* A page over the lobby that asks for one line of text. */
#ifndef CUB3D_SERVER_CLIENT_PROMPT_H
#define CUB3D_SERVER_CLIENT_PROMPT_H

#include "cub3d/ui/text_field.h"

/* Its screen is a struct that begins with this. */
typedef struct Prompt Prompt;

typedef struct {
    const char *title, *note;
    const char *verb; /* for what Enter does */
    /* For Enter. It closes the screen, or returns why the text will not do. */
    ShortString (*submit)(Prompt *prompt, const char *text, Time now);
} PromptType;

struct Prompt {
    Screen screen;
    const PromptType *type;
    TextField field;
    bool is_suggestion;  /* the first character that is typed replaces the text */
    ShortString refusal; /* of the text as it stands */
};

/* As screen_push. */
void *prompt_push(Ui *ui, const PromptType *type, TextField field, size_t size);

#endif
