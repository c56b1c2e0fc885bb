/* Messages between the server's processes. */
#include "config.h"

#include "server/channel.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    READ_SIZE = 16 << 10,
    MAX_BACKLOG = 4,         /* messages of the largest size */
    KEPT_CAPACITY = 1 << 20, /* an empty buffer that has grown past this is freed */
};

typedef struct {
    uint32_t type, length;
} Prefix;

bool socket_pair(int type, int ends[2])
{
    if (socketpair(AF_UNIX, type, 0, ends) != 0)
        return false;
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    return true;
}

Channel channel_open(int socket, size_t max_message)
{
    return (Channel){.socket = socket, .max_message = max_message};
}

void channel_close(Channel *channel)
{
    if (channel->socket >= 0)
        close(channel->socket);
    buffer_free(&channel->inbox);
    buffer_free(&channel->outbox);
    *channel = (Channel){.socket = -1, .is_closed = true};
}

/* Removes the `*count` bytes at the front, and sets that to 0. */
static void drop_front(Buffer *buffer, size_t *count)
{
    if (*count == 0)
        return;
    buffer->length -= *count;
    memmove(buffer->data, buffer->data + *count, buffer->length);
    *count = 0;
    if (buffer->length == 0 && buffer->capacity > KEPT_CAPACITY)
        buffer_free(buffer);
}

static bool is_error(ssize_t result)
{
    return result < 0 && errno != EAGAIN && errno != EINTR;
}

/* After an error the output is dropped, but what the other end sent can still be read. */
void channel_flush(Channel *channel)
{
    const size_t unsent = channel->outbox.length - channel->sent;
    if (unsent == 0 || channel->is_closed)
        return;
    const ssize_t written =
        send(channel->socket, channel->outbox.data + channel->sent, unsent, MSG_NOSIGNAL);
    channel->sent += is_error(written) ? unsent : written > 0 ? (size_t)written : 0;
    if (2 * channel->sent >= channel->outbox.length)
        drop_front(&channel->outbox, &channel->sent);
}

void channel_send(Channel *channel, unsigned type, const void *head, size_t head_size, Span body)
{
    channel->is_closed |= body.length > channel->max_message - head_size;
    if (channel->is_closed)
        return;
    const Prefix prefix = {type, (uint32_t)(head_size + body.length)};
    buffer_append(&channel->outbox, &prefix, sizeof prefix);
    buffer_append(&channel->outbox, head, head_size);
    buffer_append(&channel->outbox, body.start, body.length);
    channel->is_closed |= channel->outbox.failed || channel->outbox.length - channel->sent >
                                                        MAX_BACKLOG * channel->max_message;
    channel_flush(channel);
}

void channel_fill(Channel *channel)
{
    drop_front(&channel->inbox, &channel->taken);
    /* A sender that never stops must not hold the reader here. */
    for (ssize_t count = READ_SIZE;
         count == READ_SIZE && !channel->is_closed &&
         channel->inbox.length <= channel->max_message + sizeof(Prefix);) {
        char *space = buffer_reserve(&channel->inbox, READ_SIZE);
        count = space ? read(channel->socket, space, READ_SIZE) : 0;
        channel->is_closed = count == 0 || is_error(count);
        if (count > 0)
            buffer_commit(&channel->inbox, (size_t)count);
    }
}

bool channel_take(Channel *channel, Message *message)
{
    Prefix prefix;
    const size_t left = channel->inbox.length - channel->taken;
    if (left < sizeof prefix)
        return false;
    memcpy(&prefix, channel->inbox.data + channel->taken, sizeof prefix);
    channel->is_closed |= prefix.length > channel->max_message;
    if (left - sizeof prefix < prefix.length)
        return false;
    *message = (Message){prefix.type,
                         {channel->inbox.data + channel->taken + sizeof prefix, prefix.length}};
    channel->taken += sizeof prefix + prefix.length;
    return true;
}

bool message_read(Message *message, void *head, size_t head_size)
{
    if (message->bytes.length < head_size)
        return false;
    memcpy(head, message->bytes.start, head_size);
    message->bytes = span_skip(message->bytes, head_size);
    return true;
}

typedef union {
    struct cmsghdr header;
    char space[CMSG_SPACE(MAX_PASSED_FDS * sizeof(int))];
} ControlMessage;

static struct msghdr message_header(struct iovec *head, ControlMessage *control, int count)
{
    memset(control, 0, sizeof *control);
    return (struct msghdr){.msg_iov = head,
                           .msg_iovlen = 1,
                           .msg_control = control,
                           .msg_controllen = CMSG_LEN((size_t)count * sizeof(int))};
}

bool send_fds(int socket, const void *head, size_t head_size, const int *fds, int count)
{
    ControlMessage control;
    struct iovec part = {(void *)head, head_size};
    const struct msghdr message = message_header(&part, &control, count);
    control.header.cmsg_len = message.msg_controllen;
    control.header.cmsg_level = SOL_SOCKET;
    control.header.cmsg_type = SCM_RIGHTS;
    memcpy(CMSG_DATA(&control.header), fds, (size_t)count * sizeof *fds);
    return sendmsg(socket, &message, MSG_NOSIGNAL) == (ssize_t)head_size;
}

bool recv_fds(int socket, void *head, size_t head_size, int *fds, int count)
{
    ControlMessage control;
    struct iovec part = {head, head_size};
    struct msghdr message = message_header(&part, &control, count);
    const ssize_t length = recvmsg(socket, &message, 0);
    if (length < 0 || control.header.cmsg_type != SCM_RIGHTS)
        return false;
    const int received = (int)((control.header.cmsg_len - CMSG_LEN(0)) / sizeof(int));
    memcpy(fds, CMSG_DATA(&control.header), (size_t)received * sizeof *fds);
    if (received == count && length == (ssize_t)head_size)
        return true;
    for (int i = 0; i < received; i++)
        close(fds[i]);
    return false;
}
