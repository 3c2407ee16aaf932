#include "core/rng.h"
#include "scenes/ski/art.h"
#include "scenes/ski/backdrop.h"
#include "scenes/ski/mesh.h"

enum { MOST_COLUMNS = 96 };

#define TREE_HEIGHT 2.4 // of its width

// A wooded hillside, with mist in the valley before it.
typedef struct {
    double crest, swell; // its mean y, and how far it strays from that
    double fall;         // it descends to the right, as the rider's mountain does
    double tree;         // a tree's width
    double pace;         // units for each metre travelled
    double recoil;       // how much it shrinks as the camera draws back
    double haze;
} Forest;

static const Forest FORESTS[] = {
    {486, 26, 0.03, 12, 1.1, 0.06, 0.62},
    {552, 34, 0.07, 19, 2.4, 0.13, 0.38},
    {642, 40, 0.11, 31, 4.8, 0.22, 0.14},
};

// A forest as it is seen now. Places `along` it are in its own units, which scroll.
typedef struct {
    const Forest *forest;
    double scroll, scale;
    Colour colour;
} Hillside;

static Hillside hillside_seen(const Forest *forest, const Daylight *daylight, Vantage vantage) {
    // By way of the peaks' shade, as a straight mix of forest and mist would be grey.
    Colour near = colour_mix(daylight->forest, daylight->peak_shade, forest->haze);
    Colour far = colour_mix(daylight->peak_shade, daylight->mist, forest->haze);
    return (Hillside){forest, vantage.x * forest->pace, pow(vantage.zoom, -forest->recoil),
                      colour_mix(near, far, forest->haze)};
}

static double along_at(const Hillside *hillside, double stage_x) {
    return hillside->scroll + (stage_x - STAGE_WIDTH / 2) / hillside->scale;
}

static Vec2 crest_at(const Hillside *hillside, double along) {
    const Forest *forest = hillside->forest;
    double phase = along / (forest->swell * 5.5) + forest->crest;
    double swell = 0.7 * sin(phase) + 0.3 * sin(phase * 2.37);
    double x = (along - hillside->scroll) * hillside->scale;
    return vec2(STAGE_WIDTH / 2 + x, forest->crest + forest->fall * clamp(x, -700, 700) +
                                         swell * forest->swell * hillside->scale);
}

static void draw_trees(const Outlook *outlook, const Hillside *hillside) {
    Box all = outlook->canvas->stage.visible;
    Colour sunlit = colour_mix(hillside->colour, outlook->daylight->peak, 0.1);
    double width = hillside->forest->tree;
    double spacing = width * 0.52;
    int64_t last = (int64_t)ceil(along_at(hillside, all.x + all.width) / spacing) + 1;
    for (int64_t cell = (int64_t)floor(along_at(hillside, all.x) / spacing) - 2; cell <= last;
         cell++) {
        Rng rng = rng_seeded((uint64_t)cell, (uint64_t)width);
        double thickness = 0.55 + 0.45 * sin((double)cell * 0.19) + 0.3 * sin((double)cell * 0.071);
        if (rng_chance(&rng, thickness * 1.3)) {
            Vec2 foot = crest_at(hillside, ((double)cell + 0.8 * rng_unit(&rng)) * spacing);
            double size = width * hillside->scale * (rng_range(&rng, 0.5, 0.9) + 0.2 * thickness);
            foot.y += size * 0.3;
            if (foot.y - TREE_HEIGHT * size < outlook_cover(outlook, foot.x, foot.x)) {
                art_stand(outlook->canvas, PICTURE_FAR_PINE,
                          (Upright){foot, size, 0, sunlit, hillside->colour});
            }
        }
    }
}

// Paints from the crest down to the crest of `nearer`, or with none to the foot of the window.
static void draw_slope(const Outlook *outlook, const Hillside *hillside, const Hillside *nearer,
                       Colour mist) {
    Box all = outlook->canvas->stage.visible;
    double step = greater(52, all.width / hillside->scale / (MOST_COLUMNS - 3));
    double first = floor(along_at(hillside, all.x) / step) * step;
    int count = (int)(all.width / hillside->scale / step) + 3;
    Vertex crest[MOST_COLUMNS];
    Vertex foot[MOST_COLUMNS];
    for (int i = 0; i < count; i++) {
        Vec2 at = crest_at(hillside, first + i * step);
        double y = nearer ? crest_at(nearer, along_at(nearer, at.x)).y + 3 : all.y + all.height;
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
        const Hillside *nearer = i + 1 < COUNT_OF(FORESTS) ? &hillsides[i + 1] : NULL;
        draw_trees(outlook, &hillsides[i]);
        draw_slope(outlook, &hillsides[i], nearer,
                   colour_mix(daylight->mist, daylight->snow_shade, 0.3 * i));
    }
}
