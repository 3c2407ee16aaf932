#include "core/rng.h"
#include "draw/mesh.h"
#include "draw/shapes.h"
#include "scenes/ski/art.h"
#include "scenes/ski/shot.h"

constexpr int LEDGES = 17;
constexpr int WALL_FACETS = 11;
constexpr int WALL_LEVELS = 5;

// Metres below the brink. The last is drawn at the foot of the window, however far down that is.
static const double LEDGE_DEPTHS[LEDGES] = {0.6, 2,  3.6, 5.5, 7.5, 10, 12.5, 15.5, 19,
                                            23,  28, 34,  42,  52,  66, 90,   120};
static const double WALL_DEPTHS[WALL_LEVELS] = {0, 4, 12, 30, 120};

constexpr Colour ABYSS = RGB(0x14123a);
constexpr Colour ICE = RGB(0x8ccbf5);

static Colour at_depth(Colour colour, double depth) {
    return colour_mix(colour, ABYSS, 0.95 * (1 - exp(-depth / 16)));
}

static void reach_foot(const Shot *shot, Vertex *last) {
    Box all = mesh_window(shot->canvas);
    last->at.y = greater(last->at.y, all.y + all.height);
}

// The back wall: spires of ice that catch the light and sink into the dark.
void chasm_draw_depths(const Shot *shot, const Chasm *chasm) {
    Rng rng = rng_seeded((uint64_t)chasm->from, 0);
    Colour lit = colour_lit(ICE, daylight_snow(&shot->daylight, 0.8));
    Vertex seams[2][WALL_LEVELS] = {};
    for (int seam = 0; seam <= WALL_FACETS; seam++) {
        double share = (double)seam / WALL_FACETS;
        double sag = CHASM_DIP * (0.25 + 0.45 * sin(share * PI) + (seam % 2 ? 0 : 0.18) +
                                  rng_range(&rng, 0, 0.12));
        Colour ice = colour_mix(lit, shot->daylight.forest, seam % 2 ? 0.5 : 0.28);
        for (int i = 0; i < WALL_LEVELS; i++) {
            double stray = seam % WALL_FACETS == 0 ? 0 : rng_range(&rng, -0.4, 0.4) / WALL_FACETS;
            seams[0][i] = seams[1][i];
            seams[1][i].at =
                shot_snow(shot, lerp(chasm->from, chasm->to, share + stray), -sag - WALL_DEPTHS[i]);
            seams[0][i].colour = seams[1][i].colour = at_depth(ice, 2.2 * WALL_DEPTHS[i]);
        }
        reach_foot(shot, &seams[1][WALL_LEVELS - 1]);
        if (seam > 0) {
            mesh_fill(shot->canvas, seams[0], seams[1], WALL_LEVELS);
            mesh_feather(shot->canvas, seams[0], WALL_LEVELS, 1);
            mesh_feather(shot->canvas, (Vertex[]){seams[0][0], seams[1][0]}, 2, -1);
        }
    }
}

// Stone under the snow, in facets like the peaks'. `inward` is 1 for the near cliff, which faces
// the light, and -1 for the far one. They close in on each other with depth.
static void draw_cliff(const Shot *shot, double x, double inward, double gap) {
    Rng rng = rng_seeded((uint64_t)x, 1);
    Vec2 brink = shot_snow(shot, x, 0);
    Vec2 across = vec2(inward * shot->lens.scale, 0);
    Colour stone = colour_mix(shot->daylight.forest, shot->daylight.snow_shade, 0.42);
    Colour lit = colour_mix(stone, daylight_snow(&shot->daylight, 0.5), inward > 0 ? 0.75 : 0.4);
    Vertex back[LEDGES];
    Vertex face[LEDGES];
    Vec2 ridge[LEDGES];
    for (int i = 0; i < LEDGES; i++) {
        double depth = LEDGE_DEPTHS[i];
        double girth = progress(depth, 0.6, 4);
        double behind = 1.9 + girth * rng_range(&rng, -0.5, 0.6) + 2.4 * tanh(depth / 14);
        double jut = 0.3 * gap * (1 - exp(-depth / 36)) + girth * rng_range(&rng, 0, 0.9);
        Vec2 level = vec2(brink.x, brink.y + depth * shot->lens.scale);
        back[i] = vertex(vec2_along(level, across, -behind), at_depth(stone, depth * 0.25));
        back[i].at.y += shot_snow(shot, x - inward * behind, 0).y - brink.y;
        face[i] = vertex(vec2_along(level, across, jut), at_depth(stone, depth * 0.7));
        ridge[i] = vec2_lerp(back[i].at, face[i].at, rng_range(&rng, 0.3, 0.75));
    }
    reach_foot(shot, &back[LEDGES - 1]);
    reach_foot(shot, &face[LEDGES - 1]);
    mesh_fill(shot->canvas, back, face, LEDGES);
    mesh_feather(shot->canvas, back, LEDGES, inward);
    mesh_feather(shot->canvas, face, LEDGES, -inward);
    for (int i = 1; i < LEDGES - 1; i++) {
        Colour shine = at_depth(lit, LEDGE_DEPTHS[i] * 0.9);
        shape_polygon(shot->canvas, (Vec2[]){face[i - 1].at, face[i].at, ridge[i], ridge[i - 1]}, 4,
                      colour_faded(shine, i % 2 ? rng_range(&rng, 0.7, 1) : 0.45));
        shape_polygon(shot->canvas, (Vec2[]){ridge[i - 1], ridge[i], back[i].at}, 3,
                      colour_faded(shine, rng_range(&rng, 0.08, 0.35)));
    }
}

// Sheared to the slope, so that its icicles hang straight down.
static void draw_cornice(const Shot *shot, double x, double inward) {
    const double width = 6.5;
    double middle = x - inward * 0.33 * width;
    Upright cornice = {shot_snow(shot, middle, -0.675 * width), inward * width * shot->lens.scale,
                       0, shot->daylight.snow, daylight_snow(&shot->daylight, 0.4)};
    art_skew(shot->canvas, PICTURE_CORNICE, cornice, vec2(1, tan(shot_slant(shot, middle))),
             vec2(0, -1));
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
