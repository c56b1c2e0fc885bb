/* The one text field: a line that is typed or pasted, in any script, and keeps its case. */
#ifndef CUB3D_UI_TEXT_FIELD_H
#define CUB3D_UI_TEXT_FIELD_H

#include "cub3d/ui/screen.h"

typedef struct {
    ShortString value;
    size_t cursor; /* in bytes */
    int max_characters;
} TextField;

/* The cursor is at the end. */
TextField text_field_of(const char *text, int max_characters);

/* Takes characters, pastes, Backspace, Delete, the arrows, Home and End; otherwise false. */
bool text_field_handle(TextField *field, const UiInput *input);

/* The same for text of any size, which someone else holds. */
typedef struct {
    char *text;
    size_t size; /* that it may take, with its NUL */
    size_t *cursor;
    int max_characters;
} TextEdit;

bool text_edit_handle(TextEdit field, const UiInput *input);

/* The text with a mark for the cursor. */
ShortString text_field_show(const TextField *field);

#endif
