/* The one text field. */
#include "config.h"

#include "cub3d/ui/text_field.h"

#include <limits.h>
#include <string.h>

#include "cub3d/base/text.h"

TextField text_field_of(const char *text, int max_characters)
{
    TextField field = {.value = shortf("%s", text), .max_characters = max_characters};
    field.cursor = strlen(field.value.text);
    return field;
}

/* Where the character before the cursor starts. */
static size_t previous_character(const TextEdit *field)
{
    size_t start = 0;
    for (Span rest = {field->text, *field->cursor}; rest.length > 0;)
        start = (size_t)(text_next(&rest).bytes.start - field->text);
    return start;
}

static size_t next_character(const TextEdit *field)
{
    Span rest = span_of(field->text + *field->cursor);
    return *field->cursor + (rest.length > 0 ? text_next(&rest).bytes.length : 0);
}

static void erase(const TextEdit *field, size_t start, size_t end)
{
    char *text = field->text;
    memmove(text + start, text + end, strlen(text + end) + 1);
    *field->cursor = start;
}

/* What cannot be shown is dropped, and so is what does not fit. */
static void insert(const TextEdit *field, Key character)
{
    char bytes[MB_LEN_MAX];
    char *text = field->text;
    const size_t size = wcrtomb(bytes, (wchar_t)character, &(mbstate_t){0});
    if (size == (size_t)-1 || text_next(&(Span){bytes, size}).width < 0 ||
        text_length(span_of(text)) >= field->max_characters || strlen(text) + size >= field->size)
        return;
    memmove(text + *field->cursor + size, text + *field->cursor, strlen(text + *field->cursor) + 1);
    memcpy(text + *field->cursor, bytes, size);
    *field->cursor += size;
}

static bool edit(const TextEdit *field, const KeyEvent *key)
{
    switch (key->key) {
    case KEY_BACKSPACE:
        erase(field, previous_character(field), *field->cursor);
        return true;
    case KEY_DELETE:
        erase(field, *field->cursor, next_character(field));
        return true;
    case KEY_LEFT:
    case KEY_RIGHT:
        *field->cursor = key->key == KEY_LEFT ? previous_character(field) : next_character(field);
        return true;
    case KEY_HOME:
    case KEY_END:
        *field->cursor = key->key == KEY_HOME ? 0 : strlen(field->text);
        return true;
    default:
        if (key->text)
            insert(field, key->text);
        return key->text != 0;
    }
}

bool text_edit_handle(TextEdit field, const UiInput *input)
{
    if (input_is_paste(input)) {
        insert(&field, input->event->key.text);
        return true;
    }
    if (!input->key)
        return false;
    /* A release, or a deferred press, is of a key that has already had its effect. */
    const TextEdit unused = {(char[1]){""}, 1, &(size_t){0}, 0};
    return edit(input->is_down ? &field : &unused, input->key);
}

bool text_field_handle(TextField *field, const UiInput *input)
{
    return text_edit_handle((TextEdit){field->value.text, sizeof field->value.text, &field->cursor,
                                       field->max_characters},
                            input);
}

ShortString text_field_show(const TextField *field)
{
    return shortf("%.*s_%s", (int)field->cursor, field->value.text,
                  field->value.text + field->cursor);
}
