/* The characters that strokes are written in, and what those cost and gain. */
#ifndef CUB3D_CODEC_GLYPH_SELECT_H
#define CUB3D_CODEC_GLYPH_SELECT_H

#include "codec/stroke.h"
#include "codec/writer.h"

/*
 * Chooses a character for each cell of the strokes, which have been routed, and fills in their
 * `exit`, `bytes`, `gain` and `worth`. `glyphs` has one for each cell of the screen.
 */
void glyph_select_strokes(Strokes strokes, const Writer *writer, const CostModel *model,
                          const Pens *pens, const ErrorMap *errors, uint16_t *glyphs);

/* Writes a stroke in the glyphs chosen for it, with the current pen. */
void glyph_write_stroke(const Stroke *stroke, Writer *writer, const uint16_t *glyphs);

#endif
