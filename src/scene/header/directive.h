/*
 * Helpers for reading a directive: an optional header line, such as SKY or CREATURE. Other games
 * use the same words in other ways, so a bad directive is skipped with a warning and is never an
 * error. Each function that returns a bool returns false after such a warning.
 */
#ifndef CUB3D_SCENE_DIRECTIVE_H
#define CUB3D_SCENE_DIRECTIVE_H

#include "scene/header/identifier.h"

typedef struct {
    Header *header;
    Reporter *reporter;
    SourceLoc line;
    const Identifier *identifier;
    Span rest;
} Directive;

/*
 * Both warn that the line is skipped because of `part`, and show the directive's right form. The
 * first returns the diagnostic, or NULL; the second returns false.
 */
Diagnostic *directive_report(const Directive *directive, Span part, const char *cause);
bool directive_skip(const Directive *directive, Span part, const char *cause);

/*
 * Refuses a duplicate. `earlier` is the directive's previous use; its line is 0 if there is none.
 */
bool directive_is_first(const Directive *directive, SourceLoc earlier);

bool directive_take_symbol(Directive *directive, unsigned char *symbol);

/* Sets `element` to the image whose path is the rest of the line. */
bool directive_read_image(const Directive *directive, Element *element);

/*
 * Declares `symbol`, which must be new, as a tile of `kind`. The rest of the line, if any, is the
 * path of its image.
 */
bool directive_declare(const Directive *directive, unsigned char symbol, TileKind kind,
                       bool needs_image);

/*
 * Makes a character floor, unless another line declares it. Call it for a faulty line too, or each
 * of its cells would be an error that hid the cause.
 */
void directive_default_to_floor(const Directive *directive, unsigned char symbol);

bool directive_ends(const Directive *directive);

/* Drops any comment, so that neither it nor a misspelt keyword is looked for as a file. */
bool directive_ends_in_path_or_nothing(Directive *directive);

/* Leaves `element` alone if the line has no path. */
bool directive_read_optional_image(Directive *directive, Element *element);

bool directive_read_number(const Directive *directive, Span word, float low, float high,
                           float *number);

/* Appends the rest of the line to `text`, without any control character. */
bool directive_read_text(const Directive *directive, char *text, size_t size);

/* These ignore case, and any of the `names` may be NULL. The first gives an index, or -1. */
int directive_find_word(Span word, const char *const *names, int count);
void directive_suggest(Diagnostic *entry, Span word, const char *const *names, int count);
bool directive_take_choice(Directive *directive, const char *const *names, int count,
                           const char *cause, int *choice);

#endif
