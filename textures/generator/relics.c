/* The relics, and the stand that holds one. */
#include "config.h"

#include "catalog.h"
#include "emblem.h"

static void stand(Drawing *d)
{
    draw_taper(d, MIDDLE, 46, 60, 5, 7, 0xa8a0c8);
    draw_taper(d, MIDDLE, 58, SIDE, 10, 14, 0x8078a8);
    draw_taper(d, MIDDLE, 43, 48, 15, 9, GOLD);
    draw_oval(d, MIDDLE, 43, 14, 2, 0x9040c0);
    draw_outline(d, 1, INK);
}

static void fork_relic(Drawing *d)
{
    DRAW_PATH(d, 6, WOOD, {32, 60}, {32, 30});
    DRAW_PATH(d, 5, WOOD, {12, 30}, {32, 46}, {52, 30});
    for (int x = 12; x <= 52; x += 20)
        emblem_flame(d, x, x == MIDDLE ? 24 : 28, 8);
    draw_outline(d, 2, INK);
}

static void needle(Drawing *d)
{
    DRAW_POLYGON(d, STEEL, {5, 59}, {44, 10}, {54, 19});
    draw_disc(d, 49, 14, 10, STEEL);
    draw_disc(d, 49, 14, 4, TRANSPARENT);
    DRAW_PATH(d, 4, RED, {50, 16}, {58, 34}, {46, 44}, {54, 57});
    draw_outline(d, 2, INK);
}

static void mirror(Drawing *d)
{
    draw_box(d, 28, 40, 8, 21, DARK_GOLD);
    draw_oval(d, 32, 24, 19, 21, GOLD);
    draw_oval(d, 32, 24, 14, 16, ICE);
    DRAW_PATH(d, 4, WHITE, {25, 28}, {37, 14});
    draw_outline(d, 2, INK);
}

static void sandglass(Drawing *d)
{
    draw_taper(d, 32, 8, 32, 18, 3, ICE);
    draw_taper(d, 32, 32, 56, 3, 18, ICE);
    draw_taper(d, 32, 18, 32, 11, 2, GOLD);
    draw_spike(d, 32, 42, 56, 17, GOLD);
    draw_box(d, 10, 4, 44, 6, WOOD);
    draw_box(d, 10, 54, 44, 6, WOOD);
    draw_outline(d, 2, INK);
}

static void tripod(Drawing *d)
{
    DRAW_PATH(d, 6, WOOD, {10, 58}, {32, 22}, {54, 58});
    DRAW_PATH(d, 6, WOOD, {32, 22}, {32, 58});
    draw_box(d, 18, 6, 28, 19, DARK_GOLD);
    draw_disc(d, 32, 15, 7, WHITE_HOT);
    draw_outline(d, 2, INK);
}

static void ember(Drawing *d)
{
    draw_oval(d, 32, 46, 25, 14, 0x584048);
    draw_oval(d, 32, 44, 17, 9, RED);
    emblem_flame(d, 32, 36, 13);
    draw_outline(d, 2, INK);
}

static void purse(Drawing *d)
{
    draw_taper(d, 32, 6, 22, 15, 6, 0xa04890);
    draw_oval(d, 32, 41, 24, 20, 0xa04890);
    draw_box(d, 22, 18, 20, 5, GOLD);
    draw_disc(d, 32, 42, 11, GOLD);
    draw_outline(d, 2, INK);
}

static void pick(Drawing *d)
{
    DRAW_PATH(d, 7, WOOD, {32, 14}, {32, 57});
    DRAW_POLYGON(d, ICE, {3, 30}, {14, 11}, {32, 4}, {50, 11}, {61, 30}, {46, 20}, {18, 20});
    draw_outline(d, 2, INK);
}

static void knuckle(Drawing *d)
{
    DRAW_PATH(d, 8, DARK_GOLD, {12, 32}, {18, 50}, {46, 50}, {52, 32});
    for (int x = 13; x <= 51; x += 19) {
        draw_disc(d, x, 24, 11, GOLD);
        draw_disc(d, x, 24, 5, TRANSPARENT);
    }
    draw_outline(d, 2, INK);
}

static void slippers(Drawing *d)
{
    draw_dome(d, 38, 50, 23, 24, 0xb090e0);
    draw_box(d, 6, 38, 30, 12, 0xb090e0);
    draw_box(d, 4, 49, 57, 6, 0x604898);
    draw_disc(d, 44, 25, 9, WHITE);
    draw_outline(d, 2, INK);
}

static void glass(Drawing *d)
{
    emblem_heart(d, 0xffb0d8);
    DRAW_PATH(d, 3, 0x803868, {32, 18}, {26, 30}, {37, 37}, {31, 52});
    draw_disc(d, 17, 20, 4, WHITE);
    draw_outline(d, 2, INK);
}

static void flint(Drawing *d)
{
    DRAW_POLYGON(d, 0x788098, {5, 52}, {14, 30}, {34, 26}, {46, 44}, {34, 60});
    DRAW_POLYGON(d, STEEL, {14, 30}, {34, 26}, {26, 44});
    draw_star(d, (Point){44, 20}, 6, 18, 7, ORANGE);
    draw_disc(d, 44, 20, 5, WHITE_HOT);
    draw_outline(d, 2, INK);
}

static void frost(Drawing *d)
{
    draw_disc(d, 32, 32, 28, STEEL);
    draw_disc(d, 32, 32, 23, 0x3078e0);
    draw_star(d, (Point){32, 32}, 6, 22, 7, WHITE);
    draw_outline(d, 2, INK);
}

static void coil(Drawing *d)
{
    for (int y = 30; y <= 54; y += 12)
        draw_line(d, (Point){14, y + 3}, (Point){50, y - 3}, 8, 0xe07838);
    DRAW_POLYGON(d, 0x80ffe0, {40, 3}, {18, 26}, {30, 26}, {24, 46}, {48, 18}, {35, 18});
    draw_outline(d, 2, INK);
}

static void chisel(Drawing *d)
{
    DRAW_PATH(d, 15, WOOD, {51, 13}, {37, 27});
    DRAW_POLYGON(d, STEEL, {30, 24}, {40, 34}, {18, 60}, {4, 46});
    DRAW_PATH(d, 4, WHITE, {6, 47}, {17, 58});
    draw_outline(d, 2, INK);
}

static void keg(Drawing *d)
{
    draw_oval(d, 30, 39, 22, 22, WOOD);
    draw_box(d, 11, 27, 38, 4, 0x484858);
    draw_box(d, 11, 47, 38, 4, 0x484858);
    draw_diamond(d, 30, 39, 8, 7, RED);
    DRAW_PATH(d, 3, WHITE, {30, 18}, {36, 10}, {46, 12});
    draw_star(d, (Point){50, 13}, 6, 11, 5, GOLD);
    draw_outline(d, 2, INK);
}

static void jar(Drawing *d)
{
    draw_arch(d, 32, 12, 60, 21, 0x307868);
    draw_box(d, 19, 5, 26, 10, WOOD);
    draw_star(d, (Point){24, 44}, 4, 12, 6, 0xa0ffb0);
    draw_star(d, (Point){40, 30}, 4, 11, 5, WHITE);
    draw_outline(d, 2, INK);
}

static void fang(Drawing *d)
{
    DRAW_POLYGON(d, WHITE, {10, 8}, {44, 5}, {46, 28}, {26, 60}, {22, 32});
    draw_box(d, 9, 4, 37, 8, 0xc03050);
    draw_spike(d, 49, 36, 50, 7, RED);
    draw_disc(d, 49, 52, 8, RED);
    draw_outline(d, 2, INK);
}

static void funnel(Drawing *d)
{
    draw_taper(d, 32, 10, 34, 27, 5, STEEL);
    draw_box(d, 27, 32, 10, 14, STEEL);
    draw_oval(d, 32, 11, 26, 6, 0xffa010);
    draw_disc(d, 32, 55, 6, 0xffa010);
    draw_outline(d, 2, INK);
}

static void horn(Drawing *d)
{
    DRAW_POLYGON(d, 0xf0e0b0, {4, 22}, {18, 38}, {32, 34}, {42, 8}, {60, 34}, {38, 54}, {16, 52});
    DRAW_PATH(d, 7, DARK_GOLD, {43, 9}, {58, 33});
    DRAW_PATH(d, 5, DARK_GOLD, {25, 38}, {26, 52});
    draw_outline(d, 2, INK);
}

static void shell(Drawing *d)
{
    draw_box(d, 30, 46, 30, 11, 0x308878);
    draw_disc(d, 30, 32, 25, 0x80e0d0);
    DRAW_PATH(d, 4, 0x205858, {30, 32}, {37, 30}, {35, 21}, {22, 21}, {17, 34}, {27, 46}, {42, 44},
              {50, 32});
    draw_outline(d, 2, INK);
}

static void thorns(Drawing *d)
{
    draw_star(d, (Point){32, 32}, 9, 30, 18, 0x70b848);
    draw_disc(d, 32, 32, 11, TRANSPARENT);
    draw_disc(d, 45, 45, 8, RED);
    draw_outline(d, 2, INK);
}

static void watch(Drawing *d)
{
    draw_box(d, 26, 3, 12, 12, DARK_GOLD);
    draw_disc(d, 32, 36, 25, GOLD);
    draw_disc(d, 32, 36, 19, WHITE);
    DRAW_PATH(d, 4, INK, {32, 22}, {32, 36}, {42, 42});
    draw_outline(d, 2, INK);
}

static void phoenix(Drawing *d)
{
    DRAW_POLYGON(d, RED, {58, 4}, {54, 32}, {36, 50}, {14, 50}, {14, 28}, {32, 10});
    DRAW_POLYGON(d, ORANGE, {54, 8}, {44, 34}, {16, 48}, {28, 20});
    DRAW_PATH(d, 4, WHITE_HOT, {6, 58}, {44, 18});
    draw_outline(d, 2, INK);
}

static void comet(Drawing *d)
{
    DRAW_POLYGON(d, 0x8060e0, {60, 4}, {54, 30}, {30, 56}, {8, 34}, {34, 10});
    DRAW_POLYGON(d, 0xd0b8ff, {52, 12}, {28, 52}, {12, 36});
    draw_disc(d, 19, 45, 14, WHITE);
    draw_outline(d, 2, INK);
}

static void spur(Drawing *d)
{
    DRAW_PATH(d, 6, DARK_GOLD, {6, 12}, {22, 16}, {28, 32}, {22, 48}, {6, 52});
    draw_star(d, (Point){44, 32}, 8, 18, 8, STEEL);
    draw_disc(d, 44, 32, 4, DARK_GOLD);
    draw_outline(d, 2, INK);
}

static void lodestone(Drawing *d)
{
    draw_arch(d, 32, 5, 58, 25, RED);
    draw_box(d, 7, 45, 50, 13, STEEL);
    draw_arch(d, 32, 21, 60, 9, TRANSPARENT);
    draw_outline(d, 2, INK);
}

static void chart(Drawing *d)
{
    DRAW_POLYGON(d, 0xe8d8a0, {5, 12}, {23, 7}, {41, 13}, {59, 8}, {59, 52}, {41, 57}, {23, 51},
                 {5, 56});
    draw_box(d, 23, 5, 18, 54, shade(15));
    DRAW_PATH(d, 3, WOOD, {12, 46}, {22, 32}, {34, 40}, {44, 26});
    draw_star(d, (Point){47, 22}, 4, 10, 4, RED);
    draw_outline(d, 2, INK);
}

static void loaf(Drawing *d)
{
    draw_dome(d, 32, 46, 28, 28, 0xd89048);
    draw_box(d, 4, 45, 56, 8, WOOD);
    for (int x = 16; x <= 42; x += 13)
        draw_line(d, (Point){x, 37}, (Point){x + 6, 27}, 4, 0xffe8b8);
    draw_outline(d, 2, INK);
}

static void firefly(Drawing *d)
{
    draw_oval(d, 16, 25, 13, 8, ICE);
    draw_oval(d, 48, 25, 13, 8, ICE);
    draw_disc(d, 32, 44, 16, 0xc0f040);
    draw_disc(d, 32, 46, 9, WHITE_HOT);
    draw_oval(d, 32, 20, 8, 14, 0x705038);
    draw_outline(d, 2, INK);
}

static void spyglass(Drawing *d)
{
    DRAW_POLYGON(d, DARK_GOLD, {4, 52}, {22, 34}, {30, 42}, {12, 60});
    DRAW_POLYGON(d, 0xa04838, {16, 34}, {33, 17}, {47, 31}, {30, 48});
    DRAW_POLYGON(d, GOLD, {29, 16}, {41, 4}, {60, 23}, {48, 35});
    DRAW_PATH(d, 6, ICE, {43, 8}, {56, 21});
    draw_outline(d, 2, INK);
}

static void laurel(Drawing *d)
{
    static const Point leaves[] = {{22, 11}, {12, 22}, {10, 36}, {18, 49}};
    DRAW_PATH(d, 5, 0x407830, {22, 11}, {12, 22}, {10, 36}, {18, 49}, {32, 54});
    for (size_t i = 0; i < sizeof leaves / sizeof leaves[0]; i++)
        draw_diamond(d, leaves[i].x, leaves[i].y, 8, 9, i % 2 ? 0x70b848 : 0xa0e878);
    draw_mirror(d);
    draw_disc(d, 32, 53, 7, GOLD);
    draw_outline(d, 2, INK);
}

static void quiver(Drawing *d)
{
    static const Point feathers[] = {{39, 9}, {53, 11}, {55, 25}};
    for (size_t i = 0; i < sizeof feathers / sizeof feathers[0]; i++) {
        draw_line(d, (Point){26, 38}, feathers[i], 4, WHITE);
        draw_diamond(d, feathers[i].x, feathers[i].y, 7, 7, i % 2 ? GOLD : RED);
    }
    DRAW_POLYGON(d, 0xb06030, {3, 47}, {26, 20}, {44, 38}, {17, 61});
    DRAW_PATH(d, 5, GOLD, {27, 22}, {42, 37});
    draw_outline(d, 2, INK);
}

static void ingot(Drawing *d)
{
    DRAW_POLYGON(d, 0x586080, {42, 28}, {54, 14}, {61, 36}, {47, 52});
    DRAW_POLYGON(d, 0x8890b0, {9, 28}, {42, 28}, {47, 52}, {3, 52});
    DRAW_POLYGON(d, STEEL, {9, 28}, {24, 14}, {54, 14}, {42, 28});
    draw_outline(d, 2, INK);
}

static void rocket(Drawing *d)
{
    draw_star(d, (Point){15, 49}, 6, 14, 6, ORANGE);
    DRAW_POLYGON(d, RED, {14, 36}, {34, 16}, {48, 30}, {28, 50});
    DRAW_PATH(d, 5, WHITE, {25, 28}, {36, 39});
    DRAW_POLYGON(d, GOLD, {29, 13}, {60, 4}, {51, 35});
    draw_outline(d, 2, INK);
}

static void icicle(Drawing *d)
{
    DRAW_POLYGON(d, 0x58a0f0, {5, 10}, {23, 10}, {13, 42});
    DRAW_POLYGON(d, 0x58a0f0, {41, 10}, {59, 10}, {51, 36});
    DRAW_POLYGON(d, ICE, {20, 10}, {44, 10}, {32, 62});
    draw_box(d, 4, 5, 56, 8, WHITE);
    draw_outline(d, 2, INK);
}

static void tonic(Drawing *d)
{
    draw_box(d, 25, 10, 14, 16, STEEL);
    draw_taper(d, 32, 24, 59, 7, 26, STEEL);
    draw_taper(d, 32, 34, 59, 12, 26, 0x90e020);
    draw_disc(d, 27, 49, 4, WHITE_HOT);
    draw_box(d, 23, 4, 18, 8, WOOD);
    draw_outline(d, 2, INK);
}

static void buckler(Drawing *d)
{
    draw_box(d, 8, 6, 48, 22, STEEL);
    draw_bowl(d, 32, 27, 24, 33, STEEL);
    draw_box(d, 13, 11, 38, 17, 0x3860d0);
    draw_bowl(d, 32, 27, 19, 27, 0x3860d0);
    draw_disc(d, 32, 29, 9, GOLD);
    draw_outline(d, 2, INK);
}

static void fan(Drawing *d)
{
    DRAW_POLYGON(d, 0xff78a8, {32, 54}, {3, 28}, {12, 15}, {25, 8}, {39, 8}, {52, 15}, {61, 28});
    DRAW_POLYGON(d, WHITE, {32, 54}, {12, 15}, {25, 8});
    DRAW_POLYGON(d, WHITE, {32, 54}, {39, 8}, {52, 15});
    draw_disc(d, 32, 53, 6, GOLD);
    draw_outline(d, 2, INK);
}

static void chalice(Drawing *d)
{
    draw_box(d, 28, 34, 8, 18, DARK_GOLD);
    draw_taper(d, 32, 49, 60, 5, 18, GOLD);
    draw_bowl(d, 32, 11, 23, 28, GOLD);
    draw_oval(d, 32, 11, 22, 6, RED);
    draw_outline(d, 2, INK);
}

const Artwork RELIC_ART[] = {
    {"relic", stand, FORMAT_SQUARE},
    {"relics/fork", fork_relic, FORMAT_SQUARE},
    {"relics/needle", needle, FORMAT_SQUARE},
    {"relics/mirror", mirror, FORMAT_SQUARE},
    {"relics/sandglass", sandglass, FORMAT_SQUARE},
    {"relics/tripod", tripod, FORMAT_SQUARE},
    {"relics/ember", ember, FORMAT_SQUARE},
    {"relics/purse", purse, FORMAT_SQUARE},
    {"relics/pick", pick, FORMAT_SQUARE},
    {"relics/knuckle", knuckle, FORMAT_SQUARE},
    {"relics/slippers", slippers, FORMAT_SQUARE},
    {"relics/glass", glass, FORMAT_SQUARE},
    {"relics/flint", flint, FORMAT_SQUARE},
    {"relics/frost", frost, FORMAT_SQUARE},
    {"relics/coil", coil, FORMAT_SQUARE},
    {"relics/chisel", chisel, FORMAT_SQUARE},
    {"relics/keg", keg, FORMAT_SQUARE},
    {"relics/jar", jar, FORMAT_SQUARE},
    {"relics/fang", fang, FORMAT_SQUARE},
    {"relics/funnel", funnel, FORMAT_SQUARE},
    {"relics/horn", horn, FORMAT_SQUARE},
    {"relics/shell", shell, FORMAT_SQUARE},
    {"relics/thorns", thorns, FORMAT_SQUARE},
    {"relics/watch", watch, FORMAT_SQUARE},
    {"relics/phoenix", phoenix, FORMAT_SQUARE},
    {"relics/comet", comet, FORMAT_SQUARE},
    {"relics/spur", spur, FORMAT_SQUARE},
    {"relics/lodestone", lodestone, FORMAT_SQUARE},
    {"relics/chart", chart, FORMAT_SQUARE},
    {"relics/loaf", loaf, FORMAT_SQUARE},
    {"relics/firefly", firefly, FORMAT_SQUARE},
    {"relics/spyglass", spyglass, FORMAT_SQUARE},
    {"relics/laurel", laurel, FORMAT_SQUARE},
    {"relics/quiver", quiver, FORMAT_SQUARE},
    {"relics/ingot", ingot, FORMAT_SQUARE},
    {"relics/rocket", rocket, FORMAT_SQUARE},
    {"relics/icicle", icicle, FORMAT_SQUARE},
    {"relics/tonic", tonic, FORMAT_SQUARE},
    {"relics/buckler", buckler, FORMAT_SQUARE},
    {"relics/fan", fan, FORMAT_SQUARE},
    {"relics/chalice", chalice, FORMAT_SQUARE},
    {0},
};
