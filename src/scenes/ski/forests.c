#include "core/rng.h"
#include "draw/mesh.h"
#include "scenes/ski/art.h"
#include "scenes/ski/hillside.h"

constexpr int MOST_COLUMNS = 96;
enum { FAR, MIDDLE, NEAR };

static const Forest FORESTS[] = {
    [FAR] = {486, 26, 0.03, 14, 1.1, 0.06, 0.62},
    [MIDDLE] = {552, 34, 0.07, 23, 2.4, 0.13, 0.38},
    [NEAR] = {642, 40, 0.11, 38, 4.8, 0.22, 0.14},
};

static Hillside hillside_seen(const Forest *forest, const Daylight *daylight, Vantage vantage) {
    // By way of the peaks' shade, as a straight mix of forest and mist would be grey.
    Colour near = colour_mix(daylight->forest, daylight->peak_shade, forest->haze);
    Colour far = colour_mix(daylight->peak_shade, daylight->mist, forest->haze);
    return (Hillside){forest, vantage.x * forest->pace, pow(vantage.zoom, -forest->recoil),
                      colour_mix(near, far, forest->haze)};
}

Cells hillside_cells(const Hillside *hillside, const Canvas *canvas, double spacing) {
    Box all = canvas->stage.visible;
    return (Cells){(int64_t)floor(hillside_along(hillside, all.x) / spacing) - 2,
                   (int64_t)ceil(hillside_along(hillside, all.x + all.width) / spacing) + 1};
}

Vec2 hillside_crest(const Hillside *hillside, double along) {
    const Forest *forest = hillside->forest;
    double phase = along / (forest->swell * 5.5) + forest->crest;
    double swell = 0.7 * sin(phase) + 0.3 * sin(phase * 2.37);
    double x = (along - hillside->scroll) * hillside->scale;
    return vec2(STAGE_WIDTH / 2 + x, forest->crest + forest->fall * clamp(x, -700, 700) +
                                         swell * forest->swell * hillside->scale);
}

// The picture of a far pine fits in a triangle, which is half the pixels of a quad.
static void draw_trees(const Outlook *outlook, const Hillside *hillside) {
    Colour sunlit = colour_mix(hillside->colour, outlook->daylight->peak, 0.12);
    double width = hillside->forest->tree;
    double spacing = width * 0.42;
    Sprite pine = art_sprite(outlook->canvas, PICTURE_FAR_PINE, width);
    Cells cells = hillside_cells(hillside, outlook->canvas, spacing);
    for (int64_t cell = cells.first; cell <= cells.last; cell++) {
        Rng rng = rng_seeded((uint64_t)cell, (uint64_t)width);
        double thickness = 0.55 + 0.45 * sin((double)cell * 0.19) + 0.3 * sin((double)cell * 0.071);
        if (rng_chance(&rng, thickness * 1.3)) {
            Vec2 foot = hillside_crest(hillside, ((double)cell + 0.8 * rng_unit(&rng)) * spacing);
            double size = width * hillside->scale * (rng_range(&rng, 0.5, 0.9) + 0.2 * thickness);
            foot.y += size * 0.25;
            Vertex tip = {{foot.x, foot.y - size * pine.aspect}, sunlit, {0.5, 0}};
            if (tip.at.y < outlook_cover(outlook, foot.x, foot.x)) {
                canvas_triangle(outlook->canvas, pine.texture, tip,
                                (Vertex){{foot.x + size / 2, foot.y}, hillside->colour, {1, 1}},
                                (Vertex){{foot.x - size / 2, foot.y}, hillside->colour, {0, 1}});
            }
        }
    }
}

// Paints from the crest down to the crest of `nearer`, or with none to the foot of the window.
static void draw_slope(const Outlook *outlook, const Hillside *hillside, const Hillside *nearer,
                       Colour mist) {
    Box all = outlook->window;
    double step = greater(52, all.width / hillside->scale / (MOST_COLUMNS - 3));
    double first = floor(hillside_along(hillside, all.x) / step) * step;
    int count = (int)(all.width / hillside->scale / step) + 3;
    Vertex crest[MOST_COLUMNS];
    Vertex foot[MOST_COLUMNS];
    for (int i = 0; i < count; i++) {
        Vec2 at = hillside_crest(hillside, first + i * step);
        double y = nearer ? hillside_crest(nearer, hillside_along(nearer, at.x)).y + 3
                          : all.y + all.height;
        y = greater(y, at.y);
        crest[i] = vertex(at, hillside->colour);
        foot[i] = vertex(vec2(at.x, y),
                         colour_mix(hillside->colour, mist, 0.7 * progress(y - at.y, 0, 150)));
    }
    outlook_fill(outlook, crest, foot, count);
    mesh_feather(outlook->canvas, crest, count, -1);
}

void forests_draw(const Outlook *outlook) {
    const Daylight *daylight = outlook->daylight;
    Hillside hillsides[COUNT_OF(FORESTS)];
    for (int i = 0; i < COUNT_OF(FORESTS); i++) {
        hillsides[i] = hillside_seen(&FORESTS[i], daylight, outlook->vantage);
    }
    for (int i = 0; i < COUNT_OF(FORESTS); i++) {
        const Hillside *nearer = i + 1 < COUNT_OF(FORESTS) ? &hillsides[i + 1] : nullptr;
        if (i == MIDDLE) {
            valley_draw_cableway(outlook, &hillsides[i]);
        }
        draw_trees(outlook, &hillsides[i]);
        valley_draw_hamlets(outlook, &hillsides[i]);
        draw_slope(outlook, &hillsides[i], nearer,
                   colour_mix(daylight->mist, daylight->snow_shade, 0.3 * i));
    }
}
