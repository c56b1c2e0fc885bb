/*
 * A header line that a map can do without, being read. Other games have words like these, and their
 * maps play without them, so no fault is an error. Each function returns false after a warning.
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

/* Each warns of `part`, and shows the right form. The first returns the entry, or NULL. */
Diagnostic *directive_report(const Directive *directive, Span part, const char *cause);
bool directive_skip(const Directive *directive, Span part, const char *cause);

/* `earlier` is where the same was said before; its line is 0 if nowhere. */
bool directive_is_first(const Directive *directive, SourceLoc earlier);

bool directive_take_symbol(Directive *directive, unsigned char *symbol);

/* The rest of the line is its path. */
bool directive_read_image(const Directive *directive, Element *element);

/* Gives a character that has no meaning yet that one, and any image that the rest of the line
 * names. */
bool directive_declare(const Directive *directive, unsigned char symbol, TileKind kind,
                       bool needs_image);

#endif
