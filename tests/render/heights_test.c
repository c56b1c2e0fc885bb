/* The picture of ground and roofs, against a slow ray tracer on random maps. */
#include "config.h"

#include <math.h>

#include "cub3d/base/buffer.h"
#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"
#include "render/reference_tracer.h"
#include "support/fixture.h"
#include "support/scratch.h"
#include "support/suite.h"

enum {
    SIDE = 9,
    WIDTH = 56,
    HEIGHT = 46,
    POSES = 3,
    FOV = 80,
    MIN_JUDGED = POSES * 9 * WIDTH * HEIGHT / 10, /* a tenth of the pixels at both scales */
};

/* Light only dims a colour, so a surface is known by which channels it has. */
enum {
    RED = 4,
    GREEN = 2,
    BLUE = 1,
};

static Rgba hue(int channels)
{
    return RGBA_OPAQUE | rgb_make(channels & RED ? 200 : 0, channels & GREEN ? 200 : 0,
                                  channels & BLUE ? 200 : 0);
}

static int channels_of(Rgba pixel)
{
    const int most = max_int(rgb_red(pixel), max_int(rgb_green(pixel), rgb_blue(pixel)));
    return (2 * rgb_red(pixel) > most) * RED | (2 * rgb_green(pixel) > most) * GREEN |
           (2 * rgb_blue(pixel) > most) * BLUE;
}

/* Walls and the ground each have two halves, which show whether their images lie in place. */
static Rgba wall_pixel(int x, int y)
{
    (void)x;
    return hue(y < 32 ? RED : RED | GREEN);
}

static Rgba ground_pixel(int x, int y)
{
    (void)y;
    return hue(x < 32 ? GREEN : GREEN | BLUE);
}

static Rgba sky_pixel(int x, int y)
{
    (void)x, (void)y;
    return hue(RED | GREEN | BLUE);
}

static Rgba picture_pixel(int x, int y)
{
    (void)x, (void)y;
    return hue(RED | BLUE);
}

static int expected_channels(Sample sample)
{
    switch (sample.material) {
    case MATERIAL_WALL:
        return sample.at[2] - floor(sample.at[2]) > 0.5 ? RED : RED | GREEN;
    case MATERIAL_GROUND:
        return sample.at[0] - floor(sample.at[0]) < 0.5 ? GREEN : GREEN | BLUE;
    case MATERIAL_ROOF:
        return BLUE;
    case MATERIAL_PICTURE:
        return RED | BLUE;
    default:
        return RED | GREEN | BLUE;
    }
}

static Material material_of(int channels)
{
    static const Material materials[] = {[RED] = MATERIAL_WALL,
                                         [RED | GREEN] = MATERIAL_WALL,
                                         [GREEN] = MATERIAL_GROUND,
                                         [BLUE] = MATERIAL_ROOF,
                                         [GREEN | BLUE] = MATERIAL_GROUND,
                                         [RED | BLUE] = MATERIAL_PICTURE,
                                         [RED | GREEN | BLUE] = MATERIAL_SKY};
    return materials[channels];
}

static void write_header(Random *random, Buffer *text)
{
    static const char *const walls[] = {"north.png", "south.png", "west.png", "east.png"};
    for (int i = 0; i < COUNT_OF(walls); i++)
        fixture_write_texture(walls[i], 64, wall_pixel);
    fixture_write_texture("ground.png", 64, ground_pixel);
    fixture_write_texture("sky.png", 1, sky_pixel);
    fixture_write_texture("picture.png", 1, picture_pixel);
    buffer_printf(text,
                  "NO north.png\nSO south.png\nWE west.png\nEA east.png\nF ground.png\n"
                  "C 0,0,200\nSKY sky.png\nDO picture.png\nSPRITE * picture.png\nHEIGHT * 0.6\n"
                  "FENCE + picture.png\nHEIGHT + 0.4\nWALL ~ north.png\nHEIGHT ~ 0.2\n"
                  "GROUND ~ 0\nWALL T north.png\nHEIGHT T 3\nGROUND T 0\n");
    for (int symbol = 'e'; symbol <= 'l'; symbol++) {
        const double ground = random_between(random, -10, 14) / 10.0;
        const double headroom = random_between(random, symbol == 'l' ? 2 : 8, 22) / 10.0;
        buffer_printf(text, "GROUND %c %.1f\n", symbol, ground);
        if (symbol > 'h')
            buffer_printf(text, "ROOF %c %.1f\n", symbol, ground + headroom);
    }
}

/* A door gets a wall on each side, and a fence has none, so that each is one straight slab. */
static Game random_game(Random *random)
{
    char rows[SIDE][SIDE + 2] = {0};
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int x = i % SIDE;
        const int y = i / SIDE;
        static const char kinds[] = "0000efghijklefghijkl1T~**";
        rows[y][x] = kinds[random_below(random, COUNT_OF(kinds) - 1)];
        if (x % (SIDE - 1) == 0 || y % (SIDE - 1) == 0)
            rows[y][x] = '1';
        else if (x > 1 && y > 1 && random_below(random, 2))
            rows[y][x] = (char)(random_below(random, 2) ? rows[y - 1][x] : rows[y][x - 1]);
    }
    rows[2][1] = rows[2][3] = '1';
    rows[2][2] = 'D';
    rows[5][6] = rows[7][6] = rows[6][5] = rows[6][7] = (char)('e' + random_below(random, 8));
    rows[6][6] = '+';
    rows[4][4] = 'N';
    Buffer text = {0};
    write_header(random, &text);
    for (int y = 0; y < SIDE; y++)
        buffer_printf(&text, "%s\n", rows[y]);
    scratch_write("random.cub", buffer_text(&text));
    buffer_free(&text);
    return fixture_load_game("random.cub");
}

static Point random_floor(Random *random, const Scene *scene)
{
    for (;;) {
        const int x = random_below(random, SIDE);
        const Point tile = {x, random_below(random, SIDE)};
        if (scene_type_at(scene, tile)->kind == TILE_FLOOR && scene_allows_step(scene, tile, tile))
            return tile;
    }
}

/* Sprites fade out at arm's length, so the eye keeps toward the middle of a tile of its own. */
static View random_view(Random *random, const Game *game)
{
    const Scene *scene = game->world.scene;
    const Point tile = random_floor(random, scene);
    Pose pose = {point_center(tile), random_below(random, ANGLE_FULL) | 1};
    pose.position.x += random_between(random, -FIXED_ONE / 8, FIXED_ONE / 8);
    pose.position.y += random_between(random, -FIXED_ONE / 8, FIXED_ONE / 8);
    View view = fixture_view(game, pose);
    view.camera.fov = FOV;
    view.elevation = height_to_fixed(scene_sector_at(scene, tile)->ground) + 99;
    for (int i = 0; i < 4; i++) {
        const Point place = random_floor(random, scene);
        if (!point_equals(place, tile))
            view.billboards[view.billboard_count++] =
                (Billboard){point_center(place), scene->legend['*'].texture, .shrink = 0.4F,
                            .lift = height_in_tiles(scene_sector_at(scene, place)->ground)};
    }
    return view;
}

typedef struct {
    int judged, wrong;
    Point first_wrong;
} Verdict;

/* Samples at the corners of half pixels, with one pixel more all round. */
typedef Sample Samples[2 * HEIGHT + 5][2 * WIDTH + 5];

static Sample sample_at(const Model *model, double x, double y)
{
    const double focal = (double)WIDTH / 2.0 / tan((double)FOV * M_PI / 360);
    return model_sample(model, (x - (double)WIDTH / 2.0) / focal,
                        ((double)HEIGHT / 2.0 - y + 1e-6) / focal);
}

/* Whether a pixel holds a sliver, of some surface seen edge on, that fell between its samples. */
static bool has_sliver(const Model *model, Point at, Sample middle)
{
    enum {
        STEPS = 16
    };
    for (int y = 0; y <= STEPS; y++) {
        for (int x = 0; x <= STEPS; x++) {
            const Sample sample =
                sample_at(model, at.x + x / (double)STEPS, at.y + y / (double)STEPS);
            if (sample.material != middle.material || sample.is_level != middle.is_level ||
                fabs(sample.distance - middle.distance) > 0.2)
                return true;
        }
    }
    return false;
}

static void take_samples(const Model *model, Samples samples)
{
    for (int y = 0; y < 2 * HEIGHT + 5; y++)
        for (int x = 0; x < 2 * WIDTH + 5; x++)
            samples[y][x] = sample_at(model, x / 2.0 - 1, y / 2.0 - 1);
}

/* A pixel is judged if one surface fills it and its neighbours, which filters may reach into. */
static void judge(const Model *model, Samples samples, Point at, Rgba pixel, Verdict *verdict)
{
    const Sample middle = samples[2 * at.y + 3][2 * at.x + 3];
    /* A wall's top has its image's mean colour, and so has anything far off. */
    bool has_pattern =
        middle.distance < 3 && !(middle.is_level && middle.material == MATERIAL_WALL);
    for (int i = 0; i < 7 * 7; i++) {
        const Sample near = samples[2 * at.y + i / 7][2 * at.x + i % 7];
        if (near.material != middle.material ||
            (near.material == MATERIAL_PICTURE && near.distance < 0.61))
            return;
        has_pattern &= expected_channels(near) == expected_channels(middle) &&
                       near.is_level == middle.is_level &&
                       fabs(near.distance - middle.distance) < 0.2;
    }
    const int channels = channels_of(pixel);
    const bool is_right = has_pattern ? channels == expected_channels(middle)
                                      : material_of(channels) == middle.material;
    verdict->judged++;
    if (!is_right && !has_sliver(model, at, middle) && verdict->wrong++ == 0)
        verdict->first_wrong = at;
}

START_TEST(agrees_with_a_ray_tracer)
{
    static Model model;
    static Samples samples;
    Random random = {(uint64_t)_i};
    Game game = random_game(&random);
    Renderer *renderer = renderer_create(SHADING_FULL);
    Image image = {0};
    Verdict verdict = {0};
    for (int pose = 0; pose < POSES; pose++) {
        const View view = random_view(&random, &game);
        model_build(&model, &view);
        take_samples(&model, samples);
        for (int finer = 0; finer < 2; finer++) {
            const Supersample scale = finer ? (Supersample){4, 2} : (Supersample){1, 1};
            ck_assert(renderer && image_resize(&image, WIDTH * scale.across, HEIGHT * scale.down));
            view_render(renderer, &view, scale, &image);
            for (int y = 0; y < image.height; y++)
                for (int x = 0; x < image.width; x++)
                    judge(&model, samples, (Point){x / scale.across, y / scale.down},
                          image_row(&image, y)[x], &verdict);
            ck_assert_msg(verdict.wrong == 0, "%d pixels differ from %d,%d in pose %d, scale %d",
                          verdict.wrong, verdict.first_wrong.x, verdict.first_wrong.y, pose, finer);
        }
    }
    ck_assert_int_gt(verdict.judged, MIN_JUDGED);
    image_free(&image);
    renderer_destroy(renderer);
    fixture_free_game(&game);
}
END_TEST

static int brightness_at(const Game *game, double x, double degrees, Point pixel)
{
    Image image = {0};
    ck_assert(image_resize(&image, WIDTH, HEIGHT));
    const View view = fixture_view(game, fixture_pose(x, 1.5, degrees));
    fixture_render(&view, &image);
    const int luma = rgb_luma(image_row(&image, pixel.y)[pixel.x]);
    image_free(&image);
    return luma;
}

START_TEST(daylight_fades_under_a_roof)
{
    Game game = fixture_game("ROOF r 1\n111111111111\n1E000rrrrrr1\n111111111111\n");
    const Point floor = {WIDTH / 2, HEIGHT - 1}; /* a tile ahead */
    const int yard = brightness_at(&game, 2.5, 0, floor);
    const int porch = brightness_at(&game, 4.5, 0, floor);
    const int room = brightness_at(&game, 7.5, 0, floor);
    ck_assert_int_eq(yard, rgb_luma(FIXTURE_FLOOR));
    ck_assert(porch < yard && room < porch);
    ck_assert_double_eq_tol((double)room / yard, 0.62, 0.03);
    fixture_free_game(&game);
}
END_TEST

START_TEST(high_ground_casts_a_shadow)
{
    int lumas[2];
    for (int is_high = 0; is_high < 2; is_high++) {
        Buffer text = {0};
        buffer_printf(&text,
                      "AMBIENT 60,60,60\nLIGHT l 255,255,255 8\nGROUND a %s\n"
                      "11111111\n1E00a0l1\n11111111\n",
                      is_high ? "1" : "0.2");
        Game game = fixture_game(buffer_text(&text));
        lumas[is_high] = brightness_at(&game, 1.5, 0, (Point){WIDTH / 2, HEIGHT - 1});
        buffer_free(&text);
        fixture_free_game(&game);
    }
    ck_assert_int_gt(lumas[0], 2L * lumas[1]);
}
END_TEST

static Rgb color_ahead(const Game *game, double y, int row)
{
    Image image = {0};
    ck_assert(image_resize(&image, WIDTH, HEIGHT));
    const View view = fixture_view(game, fixture_pose(1.5, y, 0));
    fixture_render(&view, &image);
    const Rgb color = image_row(&image, row)[WIDTH / 2] & RGB_MASK;
    image_free(&image);
    return color;
}

START_TEST(a_secret_is_as_tall_as_its_wall_and_a_roof_closes_the_gap_over_a_door)
{
    Buffer text = {0};
    buffer_printf(&text,
                  "HEIGHT 1 2\nSECRET ? east.png\n%s11111111\n10000?01\n1E000111\n"
                  "10000D01\n11111111\n",
                  _i ? "ROOF D 1\n" : "");
    Game game = fixture_game(buffer_text(&text));
    const int row = 10; /* 1.4 high where the wall is */
    const Rgb wall = color_ahead(&game, 2.5, row);
    ck_assert_uint_eq(color_ahead(&game, 1.5, row), wall);
    ck_assert((color_ahead(&game, 3.5, row) == wall) == _i);
    buffer_free(&text);
    fixture_free_game(&game);
}
END_TEST

void suite_add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, agrees_with_a_ray_tracer, 0, 24);
    tcase_add_test(tests, daylight_fades_under_a_roof);
    tcase_add_test(tests, high_ground_casts_a_shadow);
    tcase_add_loop_test(
        tests, a_secret_is_as_tall_as_its_wall_and_a_roof_closes_the_gap_over_a_door, 0, 2);
}
