/* Chooses the compression to offer a client, from the algorithms in its own first packet. */
#ifndef CUB3D_SERVER_SSH_KEXINIT_H
#define CUB3D_SERVER_SSH_KEXINIT_H

#include "cub3d/base/span.h"

/* Lists of algorithms, in static memory. */
typedef struct {
    const char *from_client, *to_client;
} CompressionOffer;

/*
 * `received` is all that the client has sent so far. The client's order of preference decides, and
 * most put "none" first, so one that lists zlib is offered only that. Any other is offered every
 * algorithm. False if the first packet is incomplete; `offer` is always filled in.
 */
bool kexinit_choose_compression(Span received, CompressionOffer *offer);

#endif
