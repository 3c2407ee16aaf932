#include "core/rng.h"
#include "draw/shapes.h"
#include "scenes/ski/mesh.h"
#include "scenes/ski/shot.h"

enum { LEDGES = 12, WALL_FACETS = 6, WALL_LEVELS = 5, ICICLES = 3 };

// Metres below the brink. The last is beyond the foot of any window.
static const double LEDGE_DEPTHS[LEDGES] = {0.5, 2, 4.5, 7, 11, 15, 21, 28, 38, 52, 75, 400};
static const double WALL_DEPTHS[WALL_LEVELS] = {0, 6, 16, 36, 400};

#define ABYSS rgb(0x14123a)
#define ICE rgb(0x8ccbf5)

static Colour at_depth(Colour colour, double depth) {
    return colour_mix(colour, ABYSS, 0.95 * (1 - exp(-depth / 16)));
}

// The back wall, in upright facets of ice that sink into the dark.
void chasm_draw_depths(const Shot *shot, const Chasm *chasm) {
    Rng rng = rng_seeded((uint64_t)chasm->from, 0);
    Vertex seams[2][WALL_LEVELS] = {0};
    for (int seam = 0; seam <= WALL_FACETS; seam++) {
        bool outermost = seam % WALL_FACETS == 0;
        double sag =
            CHASM_DIP * (seam % 2 ? rng_range(&rng, 0.45, 0.65) : rng_range(&rng, 0.75, 1));
        Colour ice = colour_mix(colour_lit(ICE, shot->daylight.snow_shade), shot->daylight.forest,
                                seam % 2 ? 0.6 : 0.25);
        for (int i = 0; i < WALL_LEVELS; i++) {
            double across = (seam + (outermost ? 0 : rng_range(&rng, -0.35, 0.35))) / WALL_FACETS;
            seams[0][i] = seams[1][i];
            seams[1][i].at =
                shot_snow(shot, lerp(chasm->from, chasm->to, across), -sag - WALL_DEPTHS[i]);
            seams[0][i].colour = seams[1][i].colour = at_depth(ice, 1.4 * WALL_DEPTHS[i]);
        }
        if (seam > 0) {
            mesh_fill(shot->canvas, seams[0], seams[1], WALL_LEVELS);
            mesh_feather(shot->canvas, seams[0], WALL_LEVELS, 1);
            mesh_feather(shot->canvas, (Vertex[]){seams[0][0], seams[1][0]}, 2, -1);
        }
    }
}

// `inward` is 1 for the near cliff, which faces the light, and -1 for the far one. They close in
// on each other with depth.
static void draw_cliff(const Shot *shot, double x, double inward, double gap) {
    Rng rng = rng_seeded((uint64_t)x, 1);
    Vec2 brink = shot_snow(shot, x, 0);
    Vec2 across = vec2(inward * shot->lens.scale, 0);
    Colour ice = colour_lit(ICE, daylight_snow(&shot->daylight, inward > 0 ? 0 : 0.8));
    Colour stone = colour_mix(shot->daylight.forest, shot->daylight.snow_shade, 0.5);
    Vertex back[LEDGES];
    Vertex edge[LEDGES];
    Vertex icy_edge[LEDGES];
    Vertex face[LEDGES];
    for (int i = 0; i < LEDGES; i++) {
        double depth = LEDGE_DEPTHS[i];
        double girth = progress(depth, 0.3, 5);
        double behind = girth * (rng_range(&rng, 0.4, 1.4) + (i % 2 ? 0 : 1.3));
        double jut = 0.36 * gap * (1 - exp(-depth / 30)) + girth * rng_range(&rng, 0, 1.2);
        double ridge = lerp(-behind, jut, rng_range(&rng, 0.25, 0.7));
        Vec2 level = vec2(brink.x, brink.y + depth * shot->lens.scale);
        back[i] = vertex(vec2_along(level, across, -behind), at_depth(stone, depth * 0.15));
        edge[i] = vertex(vec2_along(level, across, ridge), at_depth(stone, depth * 0.4));
        icy_edge[i] = vertex(edge[i].at, at_depth(ice, depth * 0.5));
        face[i] = vertex(vec2_along(level, across, jut), at_depth(ice, depth * 0.8));
    }
    mesh_fill(shot->canvas, back, edge, LEDGES);
    mesh_fill(shot->canvas, icy_edge, face, LEDGES);
    mesh_feather(shot->canvas, back, LEDGES, inward);
    mesh_feather(shot->canvas, icy_edge, LEDGES, inward);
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
    draw_cliff(shot, chasm->from, 1, chasm->to - chasm->from);
    draw_cliff(shot, chasm->to, -1, chasm->to - chasm->from);
    draw_cornice(shot, chasm->from, 1);
    draw_cornice(shot, chasm->to, -1);
    if (shot->game->rider.carried_to == chasm->to) { // a ride has become a bridge
        shape_line(shot->canvas, shot_snow(shot, chasm->from, -0.2),
                   shot_snow(shot, chasm->to, -0.2), 0.35 * shot->lens.scale, GOLD);
    }
}
