/* Reading ssh's length-prefixed fields (RFC 4251, section 5). */
#ifndef CUB3D_SERVER_SSH_SSH_FIELD_H
#define CUB3D_SERVER_SSH_SSH_FIELD_H

#include "cub3d/base/span.h"

enum {
    SSH_LENGTH_SIZE = 4
};

/* Takes the next field off `rest`, without its length. False if `rest` holds only part of one. */
static inline bool ssh_field_next(Span *rest, Span *field)
{
    if (rest->length < SSH_LENGTH_SIZE)
        return false;
    size_t length = 0;
    for (int i = 0; i < SSH_LENGTH_SIZE; i++)
        length = length << 8 | (unsigned char)rest->start[i];
    if (length > rest->length - SSH_LENGTH_SIZE)
        return false;
    *field = (Span){rest->start + SSH_LENGTH_SIZE, length};
    *rest = span_skip(*rest, SSH_LENGTH_SIZE + length);
    return true;
}

#endif
