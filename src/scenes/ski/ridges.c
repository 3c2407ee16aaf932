#include "core/rng.h"
#include "draw/mesh.h"
#include "draw/shapes.h"
#include "scenes/ski/backdrop.h"

constexpr int LEVELS = 7;
constexpr int MIST_COLUMNS = 7;

// A row of peaks that rise out of the mist.
typedef struct {
    double foot;
    double least_height, most_height;
    double spacing;
    double pace; // units for each metre travelled
    double haze;
    uint64_t stream;
} Ridge;

static const Ridge RIDGES[] = {
    {SKY_FOOT, 120, 235, 210, 0.14, 0.3, 11},
    {510, 110, 205, 270, 0.4, 0.02, 12},
};

// Three lines that run down from the summit, with their points on common levels.
typedef struct {
    Vec2 left[LEVELS], spine[LEVELS], right[LEVELS];
} Peak;

// What a face's colour depends on.
typedef struct {
    const Ridge *ridge;
    Colour mist, lit, shade;
} Palette;

static Peak shape_peak(Rng *rng, Vec2 summit, double height) {
    Peak peak = {{summit}, {summit}, {summit}};
    double drift = rng_range(rng, -0.12, 0.3);
    double spread = rng_range(rng, 0.9, 1.2);
    for (int i = 1; i < LEVELS; i++) {
        double level = i == LEVELS - 1 ? i : i + rng_range(rng, -0.3, 0.3);
        double drop = height * pow(level / (LEVELS - 1), 1.25);
        double step = summit.y + drop - peak.left[i - 1].y;
        // Crags and shoulders take turns, and the two sides are out of step.
        double left = rng_range(rng, 0.55, 0.9) + (i % 2 ? 0.1 : rng_range(rng, 0.3, 1));
        double right = rng_range(rng, 0.55, 0.9) + (i % 2 && i > 1 ? rng_range(rng, 0.3, 1) : 0.1);
        double zigzag = rng_range(rng, 0.25, 0.75) * (i % 2 ? -0.7 : 1);
        peak.left[i] = vec2_add(peak.left[i - 1], vec2(-left * spread * step, step));
        peak.right[i] = vec2_add(peak.right[i - 1], vec2(right * spread * step, step));
        peak.spine[i] = vec2_add(peak.spine[i - 1], vec2((drift + zigzag) * step, step));
    }
    return peak;
}

static Vertex in_mist(const Palette *palette, Vec2 at, Colour colour) {
    const Ridge *ridge = palette->ridge;
    double depth = progress(at.y, ridge->foot - ridge->most_height * 0.8, ridge->foot);
    return vertex(at, colour_mix(colour, palette->mist, lerp(ridge->haze, 1, depth * sqrt(depth))));
}

static void paint_line(const Palette *palette, const Vec2 *line, Colour colour,
                       Vertex painted[LEVELS]) {
    for (int i = 0; i < LEVELS; i++) {
        painted[i] = in_mist(palette, line[i], colour);
    }
}

// A gully runs down from a bend of the spine, and turns a sliver of one face to the other's light.
static void draw_gully(Canvas *canvas, const Palette *palette, const Peak *peak,
                       const Vec2 *outline, int level, Colour colour) {
    Vertex facet[] = {
        in_mist(palette, peak->spine[level], colour),
        in_mist(palette, vec2_lerp(peak->spine[level + 1], outline[level + 1], 0.42), colour),
        in_mist(palette, vec2_lerp(peak->spine[level + 2], outline[level + 2], 0.6), colour),
        in_mist(palette, vec2_lerp(peak->spine[level + 1], outline[level + 1], 0.2), colour),
    };
    shape_fan(canvas, facet, COUNT_OF(facet));
}

// How many of a face's levels are needed to reach the snow that hides the rest.
static int levels_seen(const Outlook *outlook, const Vec2 *left, const Vec2 *right) {
    double cover = outlook_cover(outlook, left[LEVELS - 1].x, right[LEVELS - 1].x);
    int count = 1;
    while (count < LEVELS && left[count - 1].y < cover) {
        count++;
    }
    return count;
}

static void draw_peak(const Outlook *outlook, const Palette *palette, const Peak *peak) {
    Canvas *canvas = outlook->canvas;
    int levels = levels_seen(outlook, peak->left, peak->right);
    Vertex left[LEVELS];
    Vertex dark_spine[LEVELS];
    Vertex lit_spine[LEVELS];
    Vertex right[LEVELS];
    paint_line(palette, peak->left, colour_mix(palette->shade, palette->lit, 0.14), left);
    paint_line(palette, peak->spine, palette->shade, dark_spine);
    paint_line(palette, peak->spine, palette->lit, lit_spine);
    paint_line(palette, peak->right, colour_mix(palette->lit, palette->shade, 0.16), right);
    mesh_fill(canvas, left, dark_spine, levels);
    mesh_fill(canvas, lit_spine, right, levels);
    mesh_feather(canvas, left, levels, 1);
    mesh_feather(canvas, dark_spine, levels, -1);
    mesh_feather(canvas, right, levels, -1);
    for (int level = 1; level <= 3 && level < levels; level += 2) {
        draw_gully(canvas, palette, peak, peak->right, level + 1,
                   colour_mix(palette->lit, palette->shade, 0.6));
        draw_gully(canvas, palette, peak, peak->left, level,
                   colour_mix(palette->shade, palette->lit, 0.4));
    }
}

static void draw_mist(const Outlook *outlook, double top, Colour top_colour, double foot) {
    Box all = outlook->window;
    Vertex tops[MIST_COLUMNS];
    Vertex feet[MIST_COLUMNS];
    for (int i = 0; i < MIST_COLUMNS; i++) {
        double x = all.x + all.width * i / (MIST_COLUMNS - 1);
        tops[i] = vertex(vec2(x, top), top_colour);
        feet[i] = vertex(vec2(x, foot), outlook->daylight->mist);
    }
    outlook_fill(outlook, tops, feet, MIST_COLUMNS);
}

static void draw_ridge(const Outlook *outlook, const Palette *palette) {
    const Ridge *ridge = palette->ridge;
    Box all = outlook->window;
    double scroll = outlook->vantage.x * ridge->pace;
    double reach = ridge->most_height * 1.5;
    int64_t first = (int64_t)floor((all.x + scroll - reach) / ridge->spacing);
    int64_t last = (int64_t)floor((all.x + all.width + scroll + reach) / ridge->spacing);
    // Every other peak is a lower one, and stands in front of its neighbours.
    for (int lower = 0; lower < 2; lower++) {
        for (int64_t cell = first + ((first ^ lower) & 1); cell <= last; cell += 2) {
            Rng rng = rng_seeded((uint64_t)cell, ridge->stream);
            double x = ((double)cell + 0.7 * rng_unit(&rng)) * ridge->spacing - scroll;
            double height = lerp(ridge->least_height, ridge->most_height,
                                 (lower ? 0 : 0.45) + 0.55 * rng_unit(&rng));
            Peak peak = shape_peak(&rng, vec2(x, ridge->foot - height), height);
            draw_peak(outlook, palette, &peak);
        }
    }
}

void ridges_draw(const Outlook *outlook) {
    const Daylight *daylight = outlook->daylight;
    Palette far = {&RIDGES[0], outlook_far_mist(outlook), daylight->peak, daylight->peak_shade};
    Palette near = {
        &RIDGES[1], daylight->mist,
        colour_mix(daylight->peak, colour_mix(daylight->peak_shade, daylight->sky, 0.5), 0.34),
        colour_mix(daylight->peak_shade, daylight->forest, 0.25)};
    draw_mist(outlook, far.ridge->foot, far.mist, near.ridge->foot);
    draw_mist(outlook, near.ridge->foot, near.mist, RIDGES_FOOT);
    draw_ridge(outlook, &far);
    draw_ridge(outlook, &near);
}
