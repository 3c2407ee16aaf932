// Signs of life far below: hamlets whose windows light up at dusk, and a cableway.
#include "core/rng.h"
#include "draw/shapes.h"
#include "scenes/ski/art.h"
#include "scenes/ski/hillside.h"

constexpr int HAMLET_CHALETS = 4;
constexpr int CABLE_POINTS = 9;
constexpr int SPANS = 4;
constexpr int SPANS_APART = 9;

constexpr double HAMLET_SPACING = 47.0; // tree widths
constexpr double SPAN = 300.0;
constexpr double PYLON_HEIGHT = 108.0;

static void draw_chalets(const Outlook *outlook, const Hillside *hillside, Picture picture,
                         Colour tint) {
    double tree = hillside->forest->tree;
    Cells cells = hillside_cells(hillside, outlook->canvas, HAMLET_SPACING * tree);
    for (int64_t cell = cells.first; cell <= cells.last; cell++) {
        Rng rng = rng_seeded((uint64_t)cell, (uint64_t)tree + 1);
        double along = ((double)cell + 0.6 * rng_unit(&rng)) * HAMLET_SPACING * tree;
        for (int i = 0; i < HAMLET_CHALETS; i++) {
            along += rng_range(&rng, 0.9, 2) * tree;
            Vec2 foot = hillside_crest(hillside, along);
            double width = rng_range(&rng, 0.85, 1.35) * tree * hillside->scale;
            foot.y += width * 0.16;
            art_stand(outlook->canvas, picture, (Upright){foot, width, 0, tint, tint});
        }
    }
}

void valley_draw_hamlets(const Outlook *outlook, const Hillside *hillside) {
    const Daylight *daylight = outlook->daylight;
    Colour lamps = colour_faded(WHITE, 0.45 + 0.55 * progress(daylight->dark, 0.05, 0.5));
    draw_chalets(outlook, hillside, PICTURE_CHALET, hillside->colour);
    draw_chalets(outlook, hillside, PICTURE_CHALET_ROOF,
                 colour_mix(hillside->colour, daylight_snow(daylight, 0.3), 0.6));
    draw_chalets(outlook, hillside, PICTURE_CHALET_WINDOWS, lamps);
}

// ---- The cableway: a few spans, which come out of the trees and go back into them ----

static int span_of(int64_t pylon) {
    return (int)((pylon % SPANS_APART + SPANS_APART) % SPANS_APART);
}

static Vec2 pylon_top(const Hillside *hillside, int64_t pylon) {
    Vec2 top = hillside_crest(hillside, (double)pylon * SPAN);
    top.y -= (span_of(pylon) % SPANS == 0 ? -26 : PYLON_HEIGHT - 6) * hillside->scale;
    return top;
}

static Vec2 cable_at(const Hillside *hillside, int64_t pylon, double share) {
    Vec2 at = vec2_lerp(pylon_top(hillside, pylon), pylon_top(hillside, pylon + 1), share);
    at.y += 60 * share * (1 - share) * hillside->scale;
    return at;
}

static void draw_span(const Outlook *outlook, const Hillside *hillside, int64_t pylon) {
    Canvas *canvas = outlook->canvas;
    Vec2 cable[CABLE_POINTS];
    for (int i = 0; i < CABLE_POINTS; i++) {
        cable[i] = cable_at(hillside, pylon, i / (CABLE_POINTS - 1.0));
    }
    shape_path(canvas, cable, CABLE_POINTS, 1.1, hillside->colour);
    if (span_of(pylon) > 0) {
        art_draw(canvas, PICTURE_PYLON,
                 vec2_along(cable[0], vec2(0, PYLON_HEIGHT / 2 - 2), hillside->scale),
                 34 * hillside->scale, 0, hillside->colour);
    }
    Vec2 hook = cable_at(hillside, pylon, 1 - fmod(outlook->vantage.seconds / 14 + 0.4, 1));
    art_draw(canvas, PICTURE_GONDOLA, vec2_along(hook, vec2(0, 11), hillside->scale),
             16 * hillside->scale, 0, colour_faded(outlook->daylight->snow, 0.6));
}

void valley_draw_cableway(const Outlook *outlook, const Hillside *hillside) {
    Cells cells = hillside_cells(hillside, outlook->canvas, SPAN);
    for (int64_t pylon = cells.first; pylon <= cells.last; pylon++) {
        if (span_of(pylon) < SPANS) {
            draw_span(outlook, hillside, pylon);
        }
    }
}
