/* A question over the screen below, with a few answers to choose from. */
#ifndef CUB3D_UI_QUESTION_H
#define CUB3D_UI_QUESTION_H

#include "cub3d/ui/screen.h"

enum {
    QUESTION_MAX_ANSWERS = 3
};

typedef struct {
    const char *title;
    ShortString note;
    const char *long_note; /* in place of `note` unless NULL; it outlives the question */
    const char *answers[QUESTION_MAX_ANSWERS]; /* up to the first NULL */
    Action shortcut; /* gives the first answer, if it is not ACTION_NONE */
    /* Called once the question has closed, unless the player backs out of it. */
    void (*on_answer)(void *context, int answer, Time now);
    void *context;
} Question;

void question_ask(Ui *ui, const Question *question);

#endif
