/*
 * A header line that a map can do without, being read. Other games have words like these, and their
 * maps play without them, so no fault is an error. Each function returns false after a warning.
 */
#ifndef CUB3D_SCENE_CLAUSE_H
#define CUB3D_SCENE_CLAUSE_H

#include "scene/header/identifier.h"

typedef struct {
    Header *header;
    Reporter *reporter;
    SourceLoc line;
    const Identifier *identifier;
    Span rest;
} Clause;

/* Each warns of `part`, and shows the right form. The first returns the entry, or NULL. */
Diagnostic *clause_report(const Clause *clause, Span part, const char *cause);
bool clause_skip(const Clause *clause, Span part, const char *cause);

/* `earlier` is where the same was said before; its line is 0 if nowhere. */
bool clause_is_first(const Clause *clause, SourceLoc earlier);

bool clause_take_symbol(Clause *clause, unsigned char *symbol);

/* The rest of the line is its path. */
bool clause_read_image(const Clause *clause, Element *element);

/* Gives a character that has no meaning yet that one, and any image that the rest of the line
 * names. */
bool clause_declare(const Clause *clause, unsigned char symbol, TileKind kind, bool needs_image);

#endif
