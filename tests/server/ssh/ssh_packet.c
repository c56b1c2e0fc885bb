/* Unencrypted ssh packets. */
#include "config.h"

#include "server/ssh/ssh_packet.h"

#include <arpa/inet.h>
#include <sys/socket.h>

#include "cub3d/base/numbers.h"
#include "support/suite.h"

enum {
    MSG_KEXINIT = 20,
    COOKIE_SIZE = 16,
    BLOCK_SIZE = 8,
    LEAST_PADDING = 4,
};

Buffer packet_start(uint8_t type)
{
    Buffer packet = {0};
    buffer_append(&packet, (const uint8_t[]){0, type}, 2);
    return packet;
}

void packet_add_number(Buffer *packet, uint32_t number)
{
    buffer_append(packet, &(uint32_t){htonl(number)}, sizeof number);
}

void packet_add_text(Buffer *packet, const char *text)
{
    packet_add_number(packet, (uint32_t)strlen(text));
    buffer_append_text(packet, text);
}

static void append_with_length(Buffer *out, Buffer *packet)
{
    packet_add_number(out, (uint32_t)packet->length);
    buffer_append(out, packet->data, packet->length);
    ck_assert(!packet->failed && !out->failed);
    buffer_free(packet);
}

void packet_send(int socket, Buffer *packet)
{
    Buffer bytes = {0};
    append_with_length(&bytes, packet);
    ck_assert_int_eq(send(socket, bytes.data, bytes.length, MSG_NOSIGNAL), (ssize_t)bytes.length);
    buffer_free(&bytes);
}

Buffer packet_receive(int socket)
{
    uint32_t length = 0;
    ck_assert_int_eq(recv(socket, &length, sizeof length, MSG_WAITALL), sizeof length);
    length = ntohl(length);
    Buffer packet = {0};
    char *bytes = buffer_reserve(&packet, length);
    ck_assert_ptr_nonnull(bytes);
    ck_assert_int_eq(recv(socket, bytes, length, MSG_WAITALL), (ssize_t)length);
    buffer_commit(&packet, length);
    return packet;
}

Buffer packet_greeting(const char *version, const char *from_client, const char *to_client)
{
    static const char zeros[COOKIE_SIZE];
    const char *const lists[] = {
        "curve25519-sha256", "ssh-ed25519", "aes128-ctr", "aes128-ctr", "hmac-sha2-256",
        "hmac-sha2-256",     from_client,   to_client,    "",           ""};
    Buffer packet = packet_start(MSG_KEXINIT);
    buffer_append(&packet, zeros, COOKIE_SIZE);
    for (int i = 0; i < COUNT_OF(lists); i++)
        packet_add_text(&packet, lists[i]);
    buffer_append(&packet, zeros, 1 + sizeof(uint32_t)); /* no guess follows; a reserved number */
    const size_t padding = LEAST_PADDING + (BLOCK_SIZE - packet.length % BLOCK_SIZE) % BLOCK_SIZE;
    buffer_append(&packet, zeros, padding);
    packet.data[0] = (char)padding;
    Buffer greeting = {0};
    buffer_printf(&greeting, "%s\r\n", version);
    append_with_length(&greeting, &packet);
    return greeting;
}
