/* What one complete control sequence means. */
#ifndef CUB3D_INPUT_SEQUENCE_H
#define CUB3D_INPUT_SEQUENCE_H

#include "cub3d/base/span.h"
#include "cub3d/input/decoder.h"

/* `body` is what follows CSI, its final byte included. A key's phase is the kitty protocol's. */
SequenceKind sequence_read_csi(Span body, Event *event);

/* `final` is the byte that follows SS3. */
SequenceKind sequence_read_ss3(char final, Event *event);

/* `report` is the three bytes after CSI M, from a terminal that lacks the SGR form. */
Event sequence_read_old_mouse(const char report[3]);

/* A key that typed a character: a capital letter is its small one with Shift. */
Event sequence_read_character(Key character);

#endif
