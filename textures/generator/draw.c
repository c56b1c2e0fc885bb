/* Plain shapes. All is in whole units, y downwards, so every platform draws the same pixels. */
#include "config.h"

#include "draw.h"

#include <assert.h>

/* Shapes are tested in half samples, where the middle of a sample is a whole number. */
enum {
    FINE = 2 * SAMPLES_PER_UNIT,
    MAX_RAYS = 12,
};

static int middle_of(int sample)
{
    return 2 * sample + 1;
}

static int64_t square(int64_t value)
{
    return value * value;
}

void draw_box(Drawing *drawing, int x, int y, int width, int height, Paint paint)
{
    for (int row = y * SAMPLES_PER_UNIT; row < (y + height) * SAMPLES_PER_UNIT; row++)
        for (int col = x * SAMPLES_PER_UNIT; col < (x + width) * SAMPLES_PER_UNIT; col++)
            drawing_paint_sample(drawing, col, row, paint);
}

void draw_band(Drawing *drawing, int y, int height, Paint paint)
{
    draw_box(drawing, drawing->left / SAMPLES_PER_UNIT, y, SIDE, height, paint);
}

void draw_fill(Drawing *drawing, Paint paint)
{
    draw_band(drawing, 0, SIDE, paint);
}

void draw_gradient(Drawing *drawing, int y, int height, Rgb from, Rgb to)
{
    for (int i = 0; i < height; i++)
        draw_band(drawing, y + i, 1, rgb_mix(from, to, 256 * i / height));
}

/* The part of an oval that lies between two heights. */
static void slice_oval(Drawing *drawing, Point center, Point radii, int top, int bottom,
                       Paint paint)
{
    const int64_t limit = square((int64_t)radii.x * radii.y * FINE);
    const int end = (center.x + radii.x) * SAMPLES_PER_UNIT;
    for (int row = top * SAMPLES_PER_UNIT; row < bottom * SAMPLES_PER_UNIT; row++) {
        const int64_t down = middle_of(row) - center.y * FINE;
        for (int col = (center.x - radii.x) * SAMPLES_PER_UNIT; col < end; col++) {
            const int64_t across = middle_of(col) - center.x * FINE;
            if (square(across * radii.y) + square(down * radii.x) <= limit)
                drawing_paint_sample(drawing, col, row, paint);
        }
    }
}

void draw_dome(Drawing *drawing, int x, int y, int across, int down, Paint paint)
{
    slice_oval(drawing, (Point){x, y}, (Point){across, down}, y - down, y, paint);
}

void draw_bowl(Drawing *drawing, int x, int y, int across, int down, Paint paint)
{
    slice_oval(drawing, (Point){x, y}, (Point){across, down}, y, y + down, paint);
}

void draw_oval(Drawing *drawing, int x, int y, int across, int down, Paint paint)
{
    draw_dome(drawing, x, y, across, down, paint);
    draw_bowl(drawing, x, y, across, down, paint);
}

void draw_disc(Drawing *drawing, int x, int y, int radius, Paint paint)
{
    draw_oval(drawing, x, y, radius, radius, paint);
}

void draw_diamond(Drawing *drawing, int x, int y, int across, int down, Paint paint)
{
    DRAW_POLYGON(drawing, paint, {x, y - down}, {x + across, y}, {x, y + down}, {x - across, y});
}

void draw_arch(Drawing *drawing, int x, int top, int bottom, int across, Paint paint)
{
    draw_dome(drawing, x, top + across, across, across, paint);
    draw_box(drawing, x - across, top + across, 2 * across, bottom - top - across, paint);
}

void draw_spike(Drawing *drawing, int x, int tip, int base, int across, Paint paint)
{
    draw_taper(drawing, x, tip, base, 0, across, paint);
}

void draw_taper(Drawing *drawing, int x, int top, int bottom, int across_top, int across_bottom,
                Paint paint)
{
    DRAW_POLYGON(drawing, paint, {x - across_top, top}, {x + across_top, top},
                 {x + across_bottom, bottom}, {x - across_bottom, bottom});
}

/* Whether a spot lies within `reach` of the stroke from the origin to `end`. */
static bool near_stroke(Vec spot, Vec end, int64_t reach)
{
    const int64_t along = spot.x * end.x + spot.y * end.y;
    const int64_t length_squared = square(end.x) + square(end.y);
    if (along <= 0)
        return square(spot.x) + square(spot.y) <= square(reach);
    if (along >= length_squared)
        return square(spot.x - end.x) + square(spot.y - end.y) <= square(reach);
    return square(spot.x * end.y - spot.y * end.x) <= square(reach) * length_squared;
}

void draw_line(Drawing *drawing, Point from, Point to, int width, Paint paint)
{
    const Vec end = {(int64_t)(to.x - from.x) * FINE, (int64_t)(to.y - from.y) * FINE};
    const int bottom = (max_int(from.y, to.y) + width) * SAMPLES_PER_UNIT;
    const int right = (max_int(from.x, to.x) + width) * SAMPLES_PER_UNIT;
    for (int row = (min_int(from.y, to.y) - width) * SAMPLES_PER_UNIT; row < bottom; row++) {
        for (int col = (min_int(from.x, to.x) - width) * SAMPLES_PER_UNIT; col < right; col++) {
            const Vec spot = {middle_of(col) - from.x * FINE, middle_of(row) - from.y * FINE};
            if (near_stroke(spot, end, width * FINE / 2))
                drawing_paint_sample(drawing, col, row, paint);
        }
    }
}

/* A spot is inside if an odd number of edges pass to its right. */
static bool inside_polygon(const Point *corners, int count, int x, int y)
{
    bool inside = false;
    for (int i = 0; i < count; i++) {
        const Point a = corners[i];
        const Point b = corners[(i + 1) % count];
        if ((a.y * FINE > y) == (b.y * FINE > y))
            continue;
        const int side = (b.x - a.x) * (y - a.y * FINE) - (b.y - a.y) * (x - a.x * FINE);
        if (b.y > a.y ? side > 0 : side < 0)
            inside = !inside;
    }
    return inside;
}

void draw_polygon(Drawing *drawing, const Point *corners, int count, Paint paint)
{
    Point low = corners[0];
    Point high = corners[0];
    for (int i = 1; i < count; i++) {
        low = (Point){min_int(low.x, corners[i].x), min_int(low.y, corners[i].y)};
        high = (Point){max_int(high.x, corners[i].x), max_int(high.y, corners[i].y)};
    }
    low.x = max_int(low.x, drawing->left / SAMPLES_PER_UNIT);
    high.x = min_int(high.x, drawing->left / SAMPLES_PER_UNIT + SIDE);
    for (int row = low.y * SAMPLES_PER_UNIT; row < high.y * SAMPLES_PER_UNIT; row++)
        for (int col = low.x * SAMPLES_PER_UNIT; col < high.x * SAMPLES_PER_UNIT; col++)
            if (inside_polygon(corners, count, middle_of(col), middle_of(row)))
                drawing_paint_sample(drawing, col, row, paint);
}

void draw_path(Drawing *drawing, const Point *points, int count, int width, Paint paint)
{
    for (int i = 1; i < count; i++)
        draw_line(drawing, points[i - 1], points[i], width, paint);
}

void draw_star(Drawing *drawing, Point center, int rays, int outer, int inner, Paint paint)
{
    Point corners[2 * MAX_RAYS] = {0};
    assert(rays <= MAX_RAYS);
    for (int i = 0; i < 2 * rays; i++) {
        const Vec way = angle_direction(angle_wrap(ANGLE_HALF * i / rays - ANGLE_QUARTER));
        const int radius = i % 2 ? inner : outer;
        corners[i] = (Point){center.x + fixed_floor(way.x * radius + FIXED_HALF),
                             center.y + fixed_floor(way.y * radius + FIXED_HALF)};
    }
    draw_polygon(drawing, corners, 2 * rays, paint);
}

static bool is_gap(const Image *samples, int x, int y)
{
    return x >= 0 && x < DRAWING_SAMPLES && y >= 0 && y < DRAWING_SAMPLES &&
           rgba_alpha(image_row(samples, y)[x]) == 0;
}

static bool is_edge(const Image *samples, int x, int y)
{
    return !is_gap(samples, x, y) && (is_gap(samples, x - 1, y) || is_gap(samples, x + 1, y) ||
                                      is_gap(samples, x, y - 1) || is_gap(samples, x, y + 1));
}

/* A marked sample is still transparent, so that the rim does not grow a rim of its own. */
static void mark_gaps_near(Image *samples, int x, int y, int reach)
{
    for (int down = -reach; down <= reach; down++)
        for (int across = -reach; across <= reach; across++)
            if (square(across) + square(down) <= square(reach) &&
                is_gap(samples, x + across, y + down))
                image_row(samples, y + down)[x + across] = 1;
}

void draw_outline(Drawing *drawing, int width, Rgb color)
{
    Image *samples = &drawing->samples;
    for (int y = 0; y < DRAWING_SAMPLES; y++)
        for (int x = 0; x < DRAWING_SAMPLES; x++)
            if (is_edge(samples, x, y))
                mark_gaps_near(samples, x, y, width * SAMPLES_PER_UNIT);
    for (int i = 0; i < DRAWING_SAMPLES * DRAWING_SAMPLES; i++)
        if (samples->pixels[i] == 1)
            samples->pixels[i] = RGBA_OPAQUE | color;
}

void draw_flip(Drawing *drawing)
{
    for (int y = 0; y < DRAWING_SAMPLES; y++) {
        Rgba *row = image_row(&drawing->samples, y);
        for (int x = 0; x < DRAWING_SAMPLES / 2; x++) {
            const Rgba left = row[x];
            row[x] = row[DRAWING_SAMPLES - 1 - x];
            row[DRAWING_SAMPLES - 1 - x] = left;
        }
    }
}

void draw_mirror(Drawing *drawing)
{
    for (int y = 0; y < DRAWING_SAMPLES; y++) {
        Rgba *row = image_row(&drawing->samples, y);
        for (int x = 0; x < DRAWING_SAMPLES / 2; x++)
            row[DRAWING_SAMPLES - 1 - x] = row[x];
    }
}
