/* Unencrypted ssh packets, for saying what no installed client can be made to say. */
#ifndef TESTS_SERVER_SSH_SSH_PACKET_H
#define TESTS_SERVER_SSH_SSH_PACKET_H

#include <stdint.h>

#include "cub3d/base/buffer.h"

/* Starts with an empty padding length and that message type. */
Buffer packet_start(uint8_t type);
void packet_add_number(Buffer *packet, uint32_t number);
void packet_add_text(Buffer *packet, const char *text);

/* Sends `packet` after its length, and frees it. */
void packet_send(int socket, Buffer *packet);

/* The next packet, without its length. The caller frees it. */
Buffer packet_receive(int socket);

/* A client's version line and SSH_MSG_KEXINIT, with those lists of compression algorithms. */
Buffer packet_greeting(const char *version, const char *from_client, const char *to_client);

#endif
