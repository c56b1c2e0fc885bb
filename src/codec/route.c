/*
 * Putting strokes in an order that selects each pen once and keeps the cursor's moves short.
 *
 * A change of pen takes up to 36 bytes and a move about 5, so it pays to carry a pen to every place
 * that needs it. Its way is built by cheapest insertion: each stroke goes into the leg, from one
 * stroke to the next, that it lengthens least.
 */
#include "config.h"

#include "codec/route.h"

#include <stdlib.h>

#include "codec/lanes.h"
#include "codec/writer.h"
#include "cub3d/base/numbers.h"

enum {
    MAX_LEGS = 128, /* a pen with more strokes makes several trips, so that time stays linear */
    NOWHERE = -1,
    NO_LEG = -100, /* as a length, it makes any insertion look long */
};

/* Leg 0 leaves from the cursor, and leg n from the nth stroke. The last ends NOWHERE. */
typedef struct {
    int16_t from_x[MAX_LEGS], from_y[MAX_LEGS];
    int16_t to_x[MAX_LEGS], to_y[MAX_LEGS];
    int16_t address[MAX_LEGS]; /* the length from anywhere */
    int16_t length[MAX_LEGS];
    int next[MAX_LEGS];
} Trip;

struct Router {
    Trip trip;
    Stroke by_pen[];
};

Router *router_create(Size size)
{
    return calloc(1, sizeof(Router) + size_area(size) * sizeof(Stroke));
}

void router_destroy(Router *router)
{
    free(router);
}

/* Of the commands that move by these counts. A comparison that holds is -1. */
static inline Shorts command_lengths(Shorts counts)
{
    return 3 - (counts > 1) - (counts > 9) - (counts > 99);
}

/* Nearly writer_distance, for eight moves. LF and BS go down and left at a byte a step. */
static inline Shorts distances(Shorts right, Shorts down, Shorts address)
{
    const Shorts rows = shorts_max(down, -down);
    const Shorts cols = shorts_max(right, -right);
    const Shorts vertical = shorts_min(command_lengths(rows), rows | ((down < 0) & 3));
    const Shorts horizontal = shorts_min(command_lengths(cols), cols | ((right > 0) & 7));
    return shorts_min(vertical + horizontal, address);
}

static void insert(Trip *trip, int leg, const Stroke *stroke)
{
    const int address = writer_distance((Point){CURSOR_UNKNOWN, CURSOR_UNKNOWN}, stroke->start);
    int16_t there[MAX_LEGS];
    int16_t onward[MAX_LEGS];
    Shorts numbers = {0, 1, 2, 3, 4, 5, 6, 7};
    Shorts best = shorts_of(INT16_MAX);
    for (int i = 0; i < leg; i += SHORT_LANES, numbers += SHORT_LANES) {
        const Shorts in = distances(shorts_of(stroke->start.x) - shorts_load(trip->from_x + i),
                                    shorts_of(stroke->start.y) - shorts_load(trip->from_y + i),
                                    shorts_of(address));
        const Shorts out = distances(shorts_load(trip->to_x + i) - shorts_of(stroke->exit),
                                     shorts_load(trip->to_y + i) - shorts_of(stroke->start.y),
                                     shorts_load(trip->address + i));
        memcpy(there + i, &in, sizeof in);
        memcpy(onward + i, &out, sizeof out);
        best = shorts_min(best, (in + out - shorts_load(trip->length + i)) * MAX_LEGS + numbers);
    }
    const unsigned cut = (unsigned)shorts_least(best) % MAX_LEGS;
    trip->from_x[leg] = (int16_t)stroke->exit;
    trip->from_y[leg] = (int16_t)stroke->start.y;
    trip->to_x[leg] = trip->to_x[cut];
    trip->to_y[leg] = trip->to_y[cut];
    trip->address[leg] = trip->address[cut];
    trip->length[leg] = onward[cut];
    trip->next[leg] = trip->next[cut];
    trip->to_x[cut] = (int16_t)stroke->start.x;
    trip->to_y[cut] = (int16_t)stroke->start.y;
    trip->address[cut] = (int16_t)address;
    trip->length[cut] = there[cut];
    trip->next[cut] = leg;
}

/* Copies the strokes to `out` in their new order, and returns the bytes of the moves. */
static int make_trip(Trip *trip, Strokes strokes, Point cursor, Stroke *out)
{
    for (int leg = 0; leg < MAX_LEGS; leg++)
        trip->length[leg] = NO_LEG;
    trip->from_x[0] = (int16_t)cursor.x;
    trip->from_y[0] = (int16_t)cursor.y;
    trip->address[0] = trip->length[0] = 0;
    trip->next[0] = NOWHERE;
    for (int i = 0; i < strokes.count; i++)
        insert(trip, i + 1, &strokes.items[i]);

    int bytes = 0;
    for (int before = 0, leg = trip->next[0]; leg != NOWHERE; before = leg, leg = trip->next[leg]) {
        *out = strokes.items[leg - 1];
        out++->travel = (trip->length[before] + trip->length[leg]) / 2;
        bytes += trip->length[before];
    }
    return bytes;
}

/* A counting sort, which keeps each pen's strokes in the order of the rows. */
static void sort_by_pen(Strokes strokes, Stroke *sorted)
{
    int places[MAX_PENS + 1] = {0};
    for (int i = 0; i < strokes.count; i++)
        places[strokes.items[i].pen + 1]++;
    for (int pen = 1; pen < MAX_PENS; pen++)
        places[pen] += places[pen - 1];
    for (int i = 0; i < strokes.count; i++)
        sorted[places[strokes.items[i].pen]++] = strokes.items[i];
}

int route_strokes(Router *router, Strokes strokes, Point cursor)
{
    sort_by_pen(strokes, router->by_pen);
    int bytes = 0;
    for (int first = 0; first < strokes.count;) {
        Strokes group = {router->by_pen + first, 1};
        const int most = min_int(strokes.count - first, MAX_LEGS - 1);
        while (group.count < most && group.items[group.count].pen == group.items[0].pen)
            group.count++;
        bytes += make_trip(&router->trip, group, cursor, strokes.items + first);
        first += group.count;
        cursor = (Point){strokes.items[first - 1].exit, strokes.items[first - 1].start.y};
    }
    return bytes;
}
