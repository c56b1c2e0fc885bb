/* The cursor's tour of a frame's strokes: a list whose legs are tried eight at a time. */
#include "config.h"

#include "codec/tour.h"

#include <stdlib.h>

#include "codec/writer.h"
#include "cub3d/base/lanes.h"
#include "cub3d/base/numbers.h"

enum {
    MAX_LEGS = 64, /* that are tried, in the nearest rows, so that time stays linear */
    NO_LEG = 200,  /* added to an insertion, it makes it look long */
};

typedef struct {
    Stroke stroke; /* of no length at a pen's start */
    int previous, next;
} Stop;

/* The move that follows each stop. A pen's start has the same one as the stop before it. */
typedef enum {
    FROM_X,
    FROM_Y,
    TO_X,
    TO_Y,
    ADDRESS, /* the length from anywhere; 0 for the last leg, which goes nowhere */
    LENGTH,
    PEN,
    LEG_FIELDS,
} LegField;

struct Tour {
    Point cursor;
    int pens;
    int last;                 /* the stop that ends the tour */
    int starts[MAX_PENS + 1]; /* the first stop of each pen, and then the number of stops */
    int16_t *legs[LEG_FIELDS];
    Stop stops[];
};

Tour *tour_create(Size size)
{
    const size_t capacity = size_area(size) + MAX_PENS + SHORT_LANES;
    Tour *tour = calloc(1, sizeof *tour + capacity * (sizeof(Stop) + LEG_FIELDS * sizeof(int16_t)));
    for (size_t field = 0; tour && field < LEG_FIELDS; field++)
        tour->legs[field] = (int16_t *)(tour->stops + capacity) + field * capacity;
    return tour;
}

void tour_destroy(Tour *tour)
{
    free(tour);
}

void tour_begin(Tour *tour, Point cursor)
{
    tour->cursor = cursor;
    tour->pens = 0;
    tour->last = NOWHERE;
}

/* Of the commands that move by these counts. A comparison that holds is -1. */
static inline Shorts command_lengths(Shorts counts)
{
    return 3 - (counts > 1) - (counts > 9) - (counts > 99);
}

/* Nearly writer_distance, for eight moves. A step takes a byte down or left, and two up. */
static ALWAYS_INLINE Shorts distances(Shorts right, Shorts down, Shorts address)
{
    const Shorts rows = shorts_max(down, -down);
    const Shorts cols = shorts_max(right, -right);
    const Shorts vertical = shorts_min(command_lengths(rows), rows + (rows & (down < 0)));
    const Shorts horizontal = shorts_min(command_lengths(cols), cols | ((right > 0) & 7));
    return shorts_min(vertical + horizontal, address);
}

static inline int distance(int right, int down, int address)
{
    return distances(shorts_of(right), shorts_of(down), shorts_of(address))[0];
}

static bool is_pen_start(const Tour *tour, int stop)
{
    return tour->stops[stop].stroke.length == 0;
}

/* Works out the move that follows a stop, for all the stops that share it. */
static void measure_leg(Tour *tour, int stop)
{
    const Stop *stops = tour->stops;
    while (is_pen_start(tour, stop) && stops[stop].previous != NOWHERE)
        stop = stops[stop].previous;
    int end = stops[stop].next;
    while (end != NOWHERE && is_pen_start(tour, end))
        end = stops[end].next;

    const Stroke *stroke = &stops[stop].stroke;
    const Point from = stroke->length > 0 ? (Point){stroke->exit, stroke->start.y} : tour->cursor;
    const Point to = end != NOWHERE ? stops[end].stroke.start : from;
    const int address = end != NOWHERE ? writer_address_length(to) : 0;
    const int length = distance(to.x - from.x, to.y - from.y, address);
    for (; stop != end; stop = stops[stop].next) {
        tour->legs[FROM_X][stop] = (int16_t)from.x;
        tour->legs[FROM_Y][stop] = (int16_t)from.y;
        tour->legs[TO_X][stop] = (int16_t)to.x;
        tour->legs[TO_Y][stop] = (int16_t)to.y;
        tour->legs[ADDRESS][stop] = (int16_t)address;
        tour->legs[LENGTH][stop] = (int16_t)length;
    }
}

static void link_stops(Tour *tour, int first, int second)
{
    if (first != NOWHERE)
        tour->stops[first].next = second;
    if (second != NOWHERE)
        tour->stops[second].previous = first;
    else
        tour->last = first;
}

void tour_add_pen(Tour *tour)
{
    const int stop = tour->starts[tour->pens++];
    tour->starts[tour->pens] = stop + 1;
    tour->stops[stop] = (Stop){.next = NOWHERE};
    tour->legs[PEN][stop] = (int16_t)(tour->pens - 1);
    link_stops(tour, tour->last, stop);
    tour->last = stop;
    measure_leg(tour, stop);
}

static void insert(Tour *tour, int stop, int after)
{
    tour->legs[PEN][stop] = tour->legs[PEN][after];
    link_stops(tour, stop, tour->stops[after].next);
    link_stops(tour, after, stop);
    measure_leg(tour, after);
    measure_leg(tour, stop);
}

int tour_add_stroke(Tour *tour, const Stroke *stroke)
{
    const int stop = tour->starts[tour->pens];
    tour->stops[stop] = (Stop){*stroke, NOWHERE, NOWHERE};
    insert(tour, stop, tour_best_insertion(tour, stop, tour->pens - 1).after);
    tour->starts[tour->pens]++;
    return stop;
}

Insertion tour_current_insertion(const Tour *tour, int stop)
{
    int16_t *const *legs = tour->legs;
    const int previous = tour->stops[stop].previous;
    const int direct = distance(legs[TO_X][stop] - legs[FROM_X][previous],
                                legs[TO_Y][stop] - legs[FROM_Y][previous], legs[ADDRESS][stop]);
    return (Insertion){previous, legs[LENGTH][previous] + legs[LENGTH][stop] - direct};
}

void tour_move(Tour *tour, int stop, Insertion place)
{
    const int previous = tour->stops[stop].previous;
    if (place.after == previous)
        return;
    link_stops(tour, previous, tour->stops[stop].next);
    measure_leg(tour, previous);
    insert(tour, stop, place.after);
}

/* The first of the MAX_LEGS stops of a pen that lie around a row. */
static int first_near(const Tour *tour, int pen, int y)
{
    int low = tour->starts[pen];
    for (int high = tour->starts[pen + 1] - MAX_LEGS; low < high;) {
        const int middle = (low + high) / 2;
        if (tour->stops[middle + MAX_LEGS / 2].stroke.start.y <= y)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static inline Shorts legs_at(const Tour *tour, LegField field, int stop)
{
    return shorts_load(tour->legs[field] + stop);
}

/* A stroke that has come from another pen is not among this one's stops, and so is passed over. */
Insertion tour_best_insertion(const Tour *tour, int stop, int pen)
{
    const Stroke *stroke = &tour->stops[stop].stroke;
    const int first = first_near(tour, pen, stroke->start.y);
    const int count = min_int(tour->starts[pen + 1] - first, MAX_LEGS);
    const Shorts address = shorts_of(writer_address_length(stroke->start));
    const Shorts x = shorts_of(stroke->start.x);
    const Shorts y = shorts_of(stroke->start.y);
    const Shorts own_leg = shorts_of(clamp_int(stop - first, NOWHERE, MAX_LEGS));
    const Shorts leg_to_it =
        shorts_of(clamp_int(tour->stops[stop].previous - first, NOWHERE, MAX_LEGS));
    Shorts numbers = {0, 1, 2, 3, 4, 5, 6, 7};
    Shorts best = shorts_of(INT16_MAX);
    for (int i = first; i < first + count; i += SHORT_LANES, numbers += SHORT_LANES) {
        const Shorts in =
            distances(x - legs_at(tour, FROM_X, i), y - legs_at(tour, FROM_Y, i), address);
        const Shorts out = distances(legs_at(tour, TO_X, i) - shorts_of(stroke->exit),
                                     legs_at(tour, TO_Y, i) - y, legs_at(tour, ADDRESS, i));
        const Shorts is_leg = (legs_at(tour, PEN, i) == shorts_of(pen)) &
                              (numbers < shorts_of(count)) & (numbers != own_leg) &
                              (numbers != leg_to_it);
        const Shorts added = in + out - legs_at(tour, LENGTH, i) + (~is_leg & NO_LEG);
        best = shorts_min(best, added * MAX_LEGS + numbers);
    }
    const int least = shorts_least(best);
    const int number = (int)((unsigned)least % MAX_LEGS);
    const int bytes = (least - number) / MAX_LEGS;
    return (Insertion){bytes < NO_LEG / 2 ? first + number : NOWHERE, bytes};
}

void tour_list(const Tour *tour, Stroke *strokes)
{
    for (int stop = tour->pens > 0 ? 0 : NOWHERE; stop != NOWHERE; stop = tour->stops[stop].next) {
        if (is_pen_start(tour, stop))
            continue;
        *strokes = tour->stops[stop].stroke;
        strokes++->pen = tour->legs[PEN][stop];
    }
}
