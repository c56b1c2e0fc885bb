/* Reads and works the game's menus by the words on the screen. */
#include "config.h"

#include "released/menus.h"

#include <stdio.h>
#include <string.h>

#define SELECTED "│› "
#define END_OF_FRAME "\033[5n"

enum {
    MOST_PRESSES = 40,
    GHOST_TRIES = 4,
};

typedef struct {
    char text[512];
} Row;

typedef struct {
    const char *label, *value;
} Pair;

/* From `start` to the end of its line, or to the panel's edge. Empty for NULL. */
static Row row_from(const char *start)
{
    Row row = {""};
    if (start)
        snprintf(row.text, sizeof row.text, "%.*s", (int)strcspn(start, "\n"), start);
    char *edge = strstr(row.text, "│");
    if (edge)
        *edge = '\0';
    return row;
}

static Row selected_row(Pty *pty)
{
    const char *marker = strstr(pty_text(pty), SELECTED);
    return row_from(marker ? marker + strlen(SELECTED) : NULL);
}

static bool has_row(Pty *pty, const void *argument)
{
    const Pair *pair = argument;
    for (const char *at = pty_text(pty); (at = strstr(at, pair->label)); at++) {
        const Row row = row_from(at);
        if (strstr(row.text, pair->value))
            return true;
    }
    return false;
}

void menu_expect_row(Pty *pty, const char *label, const char *value)
{
    ck_assert_msg(pty_wait(pty, has_row, &(Pair){label, value}), "no \"%s ... %s\" in:\n%.1900s",
                  label, value, pty_text(pty));
}

/* A row that is read in the middle of a frame may be partly old. */
static bool shows_another_selection(Pty *pty, const void *before)
{
    const Buffer *output = &pty->transcript;
    const size_t length = strlen(END_OF_FRAME);
    const Row row = selected_row(pty);
    return row.text[0] && strcmp(row.text, before) != 0 && output->length >= length &&
           strcmp(output->data + output->length - length, END_OF_FRAME) == 0;
}

static void press_until_selected(Pty *pty, const char *key, Pair wanted)
{
    Row row = {""};
    for (int presses = 0;; presses++) {
        ck_assert_msg(presses < MOST_PRESSES && pty_wait(pty, shows_another_selection, row.text),
                      "the menu lacks \"%s ... %s\":\n%.1900s", wanted.label, wanted.value,
                      pty_text(pty));
        row = selected_row(pty);
        if (strncmp(row.text, wanted.label, strlen(wanted.label)) == 0 &&
            strstr(row.text, wanted.value))
            return;
        pty_type(pty, key);
    }
}

void menu_select(Pty *pty, const char *label)
{
    expect_text(pty, label);
    press_until_selected(pty, "\033[B", (Pair){label, ""});
}

void menu_choose(Pty *pty, const char *label)
{
    menu_select(pty, label);
    pty_type(pty, "\r");
}

void menu_set(Pty *pty, const char *label, const char *value)
{
    menu_select(pty, label);
    press_until_selected(pty, "\033[C", (Pair){label, value});
}

void menu_expect_saved_run(Pty *pty, const SavedRun *run)
{
    menu_set(pty, "Continue", run->offer);
    pty_type(pty, "\r");
    menu_expect_row(pty, run->clock, "Tab menu");
    pty_type(pty, "o");
    menu_expect_row(pty, run->title, run->compass);
    menu_expect_row(pty, run->title, run->clock);
    if (run->carried)
        expect_text(pty, run->carried);
}

void menu_expect_released_settings(Pty *pty)
{
    menu_choose(pty, "Settings");
    menu_expect_row(pty, "Difficulty", "hard");
    menu_expect_row(pty, "Glyphs", "finer");
    menu_expect_row(pty, "Field of view", "70°");
    menu_expect_row(pty, "Turn speed", "125%");
    menu_expect_row(pty, "Mouse", "off");
    menu_choose(pty, "Keys");
    menu_expect_row(pty, "Walk forward", "W, Up, I");
}

static bool shows_ghost_or_late_clock(Pty *pty, const void *unused)
{
    (void)unused;
    const char *text = pty_text(pty);
    return strchr(text, '@') || strstr(text, " 0:06 ") || strstr(text, " 0:1");
}

/* On a busy machine a short ghost may finish between two frames, so the run is tried again. */
void menu_expect_ghost(Pty *pty)
{
    for (int i = 0; i < GHOST_TRIES; i++) {
        menu_expect_row(pty, " 0:00 ", "Tab menu");
        pty_type(pty, "e");
        if (pty_wait(pty, shows_ghost_or_late_clock, NULL) && strchr(pty_text(pty), '@'))
            return;
        pty_type(pty, "\177");
    }
    ck_abort_msg("no ghost in:\n%.1900s", pty_text(pty));
}
