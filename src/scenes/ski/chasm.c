#include "core/rng.h"
#include "draw/shapes.h"
#include "scenes/ski/mesh.h"
#include "scenes/ski/shot.h"

enum { LEDGES = 12, FAR_COLUMNS = 7, ICICLES = 3 };

// Metres below the brink. The last is beyond the foot of any window.
static const double LEDGE_DEPTHS[LEDGES] = {0.5, 2, 4.5, 7, 11, 15, 21, 28, 38, 52, 75, 400};

#define ABYSS rgb(0x120f2e)
#define ICE rgb(0x6fb4e8)

static Colour at_depth(Colour colour, double depth) {
    return colour_mix(colour, ABYSS, 0.92 * (1 - exp(-depth / 11)));
}

// The far wall, in upright facets of ice that sink into the dark.
void chasm_draw_depths(const Shot *shot, const Chasm *chasm) {
    static const double depths[] = {0, 4, 10, 22, 400};
    Rng rng = rng_seeded((uint64_t)chasm->from, 0);
    Vertex columns[FAR_COLUMNS][COUNT_OF(depths)];
    Vertex rim[FAR_COLUMNS];
    for (int column = 0; column < FAR_COLUMNS; column++) {
        double across = column / (FAR_COLUMNS - 1.0);
        double x = lerp(chasm->from - 0.5, chasm->to + 0.5, across);
        double sag = 1 + sin(across * PI) * rng_range(&rng, 3, 5.5);
        Colour ice = colour_mix(colour_lit(ICE, shot->daylight.snow_shade), shot->daylight.forest,
                                column % 2 ? 0.55 : 0.25);
        for (int i = 0; i < COUNT_OF(depths); i++) {
            columns[column][i] =
                vertex(shot_snow(shot, x, -sag - depths[i]), at_depth(ice, 2 * depths[i] + sag));
        }
        rim[column] = columns[column][0];
        if (column > 0) {
            mesh_fill(shot->canvas, columns[column - 1], columns[column], COUNT_OF(depths));
        }
    }
    mesh_feather(shot->canvas, rim, FAR_COLUMNS, -1);
}

// `inward` is 1 for the near cliff, which faces the light, and -1 for the far one.
static void draw_cliff(const Shot *shot, double x, double inward) {
    Rng rng = rng_seeded((uint64_t)x, 1);
    Vec2 brink = shot_snow(shot, x, 0);
    double scale = shot->lens.scale;
    Colour ice = colour_lit(ICE, daylight_snow(&shot->daylight, inward > 0 ? 0.1 : 0.7));
    Colour stone = colour_mix(shot->daylight.forest, shot->daylight.snow_shade, 0.3);
    double slope = tan(shot_slant(shot, x));
    Vertex back[LEDGES];
    Vertex edge[LEDGES];
    Vertex lit_edge[LEDGES];
    Vertex face[LEDGES];
    for (int i = 0; i < LEDGES; i++) {
        double depth = LEDGE_DEPTHS[i];
        double girth = progress(depth, 0.3, 5);
        double behind = girth * (rng_range(&rng, 1.2, 2.4) + (i % 2 ? 0 : 1));
        double jut = girth * rng_range(&rng, 0.1, 1.1);
        double ridge = lerp(-behind, 0, rng_range(&rng, 0.3, 0.8));
        back[i] = vertex(
            vec2_along(brink, vec2(-inward * behind, depth - inward * behind * slope / 2), scale),
            at_depth(stone, depth * 0.3));
        edge[i] = vertex(vec2_along(brink, vec2(inward * ridge, depth + girth), scale),
                         at_depth(stone, depth * 0.5));
        lit_edge[i] = vertex(edge[i].at, at_depth(ice, depth * 0.6));
        face[i] = vertex(vec2_along(brink, vec2(inward * (0.1 + jut), depth), scale),
                         at_depth(ice, depth));
    }
    mesh_fill(shot->canvas, back, edge, LEDGES);
    mesh_fill(shot->canvas, lit_edge, face, LEDGES);
    mesh_feather(shot->canvas, back, LEDGES, inward);
    mesh_feather(shot->canvas, lit_edge, LEDGES, inward);
    mesh_feather(shot->canvas, face, LEDGES, -inward);
}

static void draw_cornice(const Shot *shot, double x, double inward) {
    double scale = shot->lens.scale;
    for (int i = 0; i < ICICLES; i++) {
        Vec2 root = shot_snow(shot, x + inward * (0.3 - 0.55 * i), -0.5);
        shape_polygon(shot->canvas,
                      (Vec2[]){vec2_along(root, vec2(-0.26, 0), scale),
                               vec2_along(root, vec2(0.26, 0), scale),
                               vec2_along(root, vec2(0, i == 1 ? 2.6 : 1.6), scale)},
                      3, daylight_snow(&shot->daylight, 0.15));
    }
    shape_line(shot->canvas, shot_snow(shot, x - inward * 1.8, -0.42),
               shot_snow(shot, x + inward * 0.25, -0.42), 0.8 * scale, shot->daylight.snow);
}

void chasm_draw_cliffs(const Shot *shot, const Chasm *chasm) {
    draw_cliff(shot, chasm->from, 1);
    draw_cliff(shot, chasm->to, -1);
    draw_cornice(shot, chasm->from, 1);
    draw_cornice(shot, chasm->to, -1);
    if (shot->game->rider.carried_to == chasm->to) { // a ride has become a bridge
        shape_line(shot->canvas, shot_snow(shot, chasm->from, -0.2),
                   shot_snow(shot, chasm->to, -0.2), 0.35 * shot->lens.scale, GOLD);
    }
}
