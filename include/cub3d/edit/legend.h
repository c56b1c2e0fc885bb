/* Between a document's symbols and their definitions. It picks symbols, and writes their lines. */
#ifndef CUB3D_EDIT_LEGEND_H
#define CUB3D_EDIT_LEGEND_H

#include "cub3d/edit/document.h"
#include "cub3d/edit/tile_def.h"

TileDef legend_def(const Document *document, unsigned char symbol);

typedef struct {
    Role of[SYMBOL_LIMIT];
} Roles;

Roles legend_roles(const Document *document);

/* A symbol with that definition, which is declared if there is none yet. 0 if none is free. */
unsigned char legend_symbol_for(Document *document, const TileDef *def);

/* Turns the plain wall into a declared one that looks like it, and so can differ from the rest. */
bool legend_declare_plain_wall(const Document *document, TileDef *def);

/* Gives every tile with that symbol the property as `def` has it, or lacks it. */
void legend_copy_property(Document *document, unsigned char symbol, const TileDef *def,
                          Property property);

/*
 * Removes the lines of symbols that no tile has: those that the editor wrote, or else the author's
 * too. Returns how many lines that is.
 */
int legend_prune(Document *document, bool includes_authors);

#endif
