/* A slow, distant link on loopback, with the deep queue that makes real ones lag. */
#include "config.h"

#include "support/relay.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cub3d/base/numbers.h"
#include "cub3d/term/clock.h"
#include "support/must.h"

enum {
    PACKET_BYTES = 1448,
    PACKET_OVERHEAD = 52, /* IP and TCP headers take the link's time too */
    QUEUE_PACKETS = 1500, /* about 2 MiB */
};

typedef struct {
    Time arrives;
    size_t length;
    char bytes[PACKET_BYTES];
} Packet;

typedef struct {
    int from, to;
    Time free_at;
    Packet queue[QUEUE_PACKETS];
    int first, count;
    bool has_closed;
} Lane;

static struct sockaddr_in loopback(int port)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

int loopback_listen(int *port)
{
    struct sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    must(listener >= 0 && bind(listener, (struct sockaddr *)&address, size) == 0 &&
             listen(listener, 1) == 0 &&
             getsockname(listener, (struct sockaddr *)&address, &size) == 0,
         "listening on loopback");
    *port = ntohs(address.sin_port);
    return listener;
}

int loopback_connect(int port)
{
    const struct sockaddr_in address = loopback(port);
    const int connection = socket(AF_INET, SOCK_STREAM, 0);
    must(connection >= 0, "socket");
    if (connect(connection, (const struct sockaddr *)&address, sizeof address) == 0)
        return connection;
    close(connection);
    return -1;
}

static void take_packet(Lane *lane, LinkShape shape)
{
    Packet *packet = &lane->queue[(lane->first + lane->count) % QUEUE_PACKETS];
    const ssize_t length = read(lane->from, packet->bytes, sizeof packet->bytes);
    lane->has_closed = length <= 0;
    if (lane->has_closed)
        return;
    const double bits = 8.0 * (double)(length + PACKET_OVERHEAD);
    lane->free_at =
        max_int64(lane->free_at, clock_now()) + (Time)(bits * SECOND / shape.bits_per_second);
    packet->arrives = lane->free_at + shape.round_trip / 2;
    packet->length = (size_t)length;
    lane->count++;
}

/* Returns when the next packet is due. */
static Time deliver(Lane *lane)
{
    for (; lane->count > 0; lane->count--, lane->first = (lane->first + 1) % QUEUE_PACKETS) {
        const Packet *packet = &lane->queue[lane->first];
        if (packet->arrives > clock_now())
            return packet->arrives;
        if (write(lane->to, packet->bytes, packet->length) < 0)
            _exit(EXIT_SUCCESS);
    }
    if (lane->has_closed)
        _exit(EXIT_SUCCESS);
    return NEVER;
}

static void carry(int client, int server, LinkShape shape)
{
    Lane *lanes = calloc(2, sizeof *lanes);
    must(lanes && client >= 0 && server >= 0, "starting the relay");
    lanes[0].from = lanes[1].to = client;
    lanes[0].to = lanes[1].from = server;
    for (int i = 0; i < 2; i++)
        setsockopt(lanes[i].to, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));

    for (;;) {
        const Time due = min_int64(deliver(&lanes[0]), deliver(&lanes[1]));
        Awaited watched[2];
        for (int i = 0; i < 2; i++) {
            const bool has_room = lanes[i].count < QUEUE_PACKETS && !lanes[i].has_closed;
            watched[i] = (Awaited){.descriptor = has_room ? lanes[i].from : -1};
        }
        clock_wait(watched, 2, due);
        for (int i = 0; i < 2; i++)
            if (watched[i].is_ready)
                take_packet(&lanes[i], shape);
    }
}

Relay relay_start(int target_port, LinkShape shape)
{
    Relay relay;
    const int listener = loopback_listen(&relay.port);
    relay.process = fork();
    must(relay.process >= 0, "fork");
    if (relay.process == 0) {
        const int client = accept(listener, NULL, NULL);
        carry(client, loopback_connect(target_port), shape);
    }
    close(listener);
    return relay;
}

void relay_stop(Relay relay)
{
    kill(relay.process, SIGKILL);
    waitpid(relay.process, NULL, 0);
}
