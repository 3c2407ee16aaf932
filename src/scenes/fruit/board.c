#include "scenes/fruit/board.h"

#include "core/rng.h"
#include "draw/sprite.h"
#include "scenes/fruit/texture.h"

constexpr double PLANK_HEIGHT = 168.0;
constexpr double FIRST_SEAM = 108.0;
constexpr double COUNTER_TOP = STAGE_HEIGHT + 1;
constexpr double SAMPLE_GAP = 5.0; // grain runs along the planks, so it changes slowly that way

// The picture is nearly grey and takes its warmth from the lamp, so a light of another colour can
// turn it blue or violet at no cost.
constexpr Colour HEARTWOOD = RGB(0x544444);
constexpr Colour SAPWOOD = RGB(0xccc8c4);
constexpr Colour GLOOM = RGB(0x383048);
constexpr Colour LAMP = RGB(0xf29a54);

// 0 for the darkest wood and 1 for the palest. A plank is a slice through a log's rings, and the
// arches in its grain come from the saw's wandering nearer to the pith and away again.
static double grain(Vec2 at, int plank, double down) {
    double x = at.x + 4000 * texture_speck(plank, 1);
    double beside = down - PLANK_HEIGHT * (0.2 + 0.6 * texture_speck(plank, 2));
    double drift = texture_noise(x / 310, at.y / 46);
    double depth = 14 + 120 * texture_noise(x / 640, plank * 7);
    double fibre = texture_noise(x / 70, at.y / 1.7);
    double rings = sqrt(square(beside + 22 * drift) + square(depth)) / 8.5 + 0.22 * fibre;
    double season = rings - (int)rings;
    double latewood = square(season) * smooth_progress(season, 1, 0.84);
    double pore = progress(texture_noise(x / 11, at.y / 1.1), 0.7, 1);
    return 0.42 + 0.16 * texture_speck(plank, 3) + 0.2 * drift + 0.16 * fibre - 0.2 * pore -
           latewood * (0.24 + 0.4 * texture_speck((int)rings, plank));
}

// A groove between planks: the upper edge falls into shade and the lower catches the lamp.
static double seam_light(double down) {
    double up = PLANK_HEIGHT - down;
    return lerp(0.22, 1, smooth_progress(lesser(down, up), 0.5, 2.4)) *
           (1 + 0.3 * progress(down, 6, 2)) * (1 - 0.2 * square(progress(up, 16, 0)));
}

static double counter_light(double y) {
    double below = y - COUNTER_TOP;
    if (below < 0) {
        return 1 - 0.35 * square(progress(below, -50, 0));
    }
    return below < 44 ? 1.5 + 1.2 * progress(below, 5, 1) - below / 70
                      : 0.25 + 0.85 * progress(below, 44, 130);
}

static Colour lit_wood(Vec2 at, int plank, double down, double relief) {
    Colour wood = colour_mix(HEARTWOOD, SAPWOOD, grain(at, plank, down));
    double far = square((at.x - 590) / 720) + square((at.y - 290) / 520);
    Colour light = colour_mix(GLOOM, rgb(0xfff2e0), 1 / (1 + far * (0.9 + 1.3 * far)));
    return colour_mix(rgb(0), colour_lit(wood, light), relief);
}

static void paint_row(uint32_t *row, int width, const Stage *stage, double y) {
    int plank = (int)floor((y - FIRST_SEAM) / PLANK_HEIGHT);
    double down = y - FIRST_SEAM - plank * PLANK_HEIGHT;
    double relief = seam_light(down) * counter_light(y);
    int gap = (int)ceil(SAMPLE_GAP * stage->scale);
    uint32_t from = 0;
    for (int x = 0; x < width + gap; x += gap) {
        Vec2 at = vec2(stage->visible.x + x / stage->scale, y);
        uint32_t to = colour_pixel(lit_wood(at, plank, down, relief));
        for (int i = 0; x > 0 && i < lesser_int(gap, width + gap - x); i++) {
            // Red and blue are far enough apart in a pixel to be mixed at once.
            uint32_t share = 256 * i / gap;
            uint32_t outer = (from & 0xff00ff) * (256 - share) + (to & 0xff00ff) * share;
            uint32_t green = (from & 0xff00) * (256 - share) + (to & 0xff00) * share;
            row[x - gap + i] = (outer >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
        }
        from = to;
    }
}

// A knife's mark, in pixels, no steeper than about 60°: a dark groove over a pale lip.
static void paint_scar(Image *image, Vec2 from, Vec2 span, double width, double depth) {
    double slant = span.x / vec2_length(span);
    int reach = (int)(3 * width / slant) + 1;
    int last = lesser_int((int)(from.x + span.x), image->width - 1);
    for (int x = greater_int((int)from.x, 0); x <= last; x++) {
        double along = progress(x, from.x, from.x + span.x);
        double middle = from.y + span.y * along * (0.94 + 0.06 * along);
        double bite = depth * 4 * along * (1 - along);
        int foot = lesser_int((int)middle + reach, image->height - 1);
        for (int y = greater_int((int)middle - reach, 0); y <= foot; y++) {
            double aside = (y - middle) * slant / width;
            double relief = 0.8 * progress(fabs(aside - 1.3), 1, 0) - progress(fabs(aside), 1, 0);
            uint32_t *pixel = &image->pixels[y * image->width + x];
            *pixel = texture_brighten(*pixel, 1 + bite * relief);
        }
    }
}

// An iron nail's head, in pixels, sunk in a dent and lit from the upper left.
static void paint_nail(Image *image, Circle head) {
    int right = lesser_int((int)(head.centre.x + 2 * head.radius), image->width - 1);
    int foot = lesser_int((int)(head.centre.y + 2 * head.radius), image->height - 1);
    for (int y = greater_int((int)(head.centre.y - 2 * head.radius), 0); y <= foot; y++) {
        for (int x = greater_int((int)(head.centre.x - 2 * head.radius), 0); x <= right; x++) {
            Vec2 at = vec2_scale(vec2_sub(vec2(x, y), head.centre), 1 / head.radius);
            double far = vec2_length(at);
            double dent = 1 - 0.7 * square(progress(far, 2, 1));
            double dome = 0.5 + 1.3 * square(progress(vec2_distance(at, vec2(-0.3, -0.4)), 1.1, 0));
            uint32_t *pixel = &image->pixels[y * image->width + x];
            *pixel =
                texture_brighten(*pixel, lerp(dent, dome, progress(far, 1, 1 - 1 / head.radius)));
        }
    }
}

// Two to a plank, down each side of the stage.
static void paint_nails(Image *image, const Stage *stage) {
    for (int i = 0; i < 14; i++) {
        int row = i / 2;
        Vec2 at = vec2((i % 2 ? STAGE_WIDTH - 52 : 44) + 8 * texture_speck(i, 4),
                       FIRST_SEAM + PLANK_HEIGHT * (0.25 + 0.5 * row));
        at = vec2_sub(at, vec2(stage->visible.x, stage->visible.y));
        paint_nail(image, (Circle){vec2_scale(at, stage->scale), 7 * stage->scale});
    }
}

static void paint_board(Image *image, const Art *art, const Stage *stage) {
    for (int y = 0; y < image->height; y++) {
        paint_row(&image->pixels[y * image->width], image->width, stage,
                  stage->visible.y + (y + 0.5) / stage->scale);
    }
    paint_nails(image, stage);
    Rng rng = rng_seeded(art->variant, 0);
    for (int i = 0; i < 70; i++) {
        double x = rng_range(&rng, -80, STAGE_WIDTH - 80) - stage->visible.x;
        double y = rng_range(&rng, 40, STAGE_HEIGHT - 40) - stage->visible.y;
        double angle = rng_range(&rng, -1.05, 1.05);
        double size = square(square(rng_unit(&rng)));
        paint_scar(image, vec2_scale(vec2(x, y), stage->scale),
                   vec2_polar(angle, lerp(40, 300, size) * stage->scale),
                   greater(lerp(0.9, 1.9, size) * stage->scale, 1), lerp(0.2, 0.55, size));
    }
}

static const Art BOARD = {.paint = paint_board, .variant = 5};

void board_prepare(Canvas *canvas) {
    sprite_prepare(canvas, &BOARD);
}

void board_draw(Canvas *canvas, Colour light, Vec2 jolt) {
    light = colour_lit(LAMP, light);
    double reach = vec2_length(jolt);
    if (reach < 5 || canvas->software) {
        sprite_backdrop(canvas, &BOARD, light);
        return;
    }
    // Enlarged, so that no edge comes into view.
    Pen saved = canvas->pen;
    canvas->pen.blend = BLEND_REPLACE;
    canvas_translate(canvas, jolt);
    sprite_stretch(canvas, &BOARD, box_inset(canvas->stage.visible, -reach), light);
    canvas->pen = saved;
}

void board_clip_to_counter(Canvas *canvas) {
    Box above = canvas->stage.visible;
    above.height = lesser(above.height, COUNTER_TOP - above.y);
    canvas_clip(canvas, above);
}
