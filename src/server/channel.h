/* Messages between the server's processes. Neither end ever waits for the other. */
#ifndef CUB3D_SERVER_CHANNEL_H
#define CUB3D_SERVER_CHANNEL_H

#include "cub3d/base/buffer.h"

/* Over a stream socket. It closes if a message is too large, or if several pile up unsent. */
typedef struct {
    int socket;
    bool is_closed;
    size_t max_message;
    Buffer inbox, outbox;
    size_t taken; /* bytes of the inbox that channel_take has given out */
    size_t sent;  /* bytes of the outbox that the socket has taken */
} Channel;

typedef struct {
    unsigned type;
    Span bytes; /* valid until the next channel_fill; not aligned */
} Message;

/* Neither end blocks. `type` is SOCK_STREAM for a Channel, and SOCK_DGRAM for send_fds. */
bool socket_pair(int type, int ends[2]);

Channel channel_open(int socket, size_t max_message);
void channel_close(Channel *channel);

/* A message is a fixed `head`, and then a `body` of any length. */
void channel_send(Channel *channel, unsigned type, const void *head, size_t head_size, Span body);
void channel_flush(Channel *channel);

static inline bool channel_is_backed_up(const Channel *channel)
{
    return channel->outbox.length > 0;
}

/* channel_fill reads what has arrived. channel_take gives the next whole message, or false. */
void channel_fill(Channel *channel);
bool channel_take(Channel *channel, Message *message);

/* Takes the head off a message, and leaves the body. False if it is too short. */
bool message_read(Message *message, void *head, size_t head_size);

enum {
    MAX_PASSED_FDS = 4
};

/* Passes one struct and `count` descriptors. recv_fds is false if no such message is waiting. */
bool send_fds(int socket, const void *head, size_t head_size, const int *fds, int count);
bool recv_fds(int socket, void *head, size_t head_size, int *fds, int count);

#endif
