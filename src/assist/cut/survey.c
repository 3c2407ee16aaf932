#include "assist/cut/survey.h"

#include <string.h>

constexpr int LEAST_CIRCLES = 64;
constexpr int FIRST_SLICES = 32;
constexpr int MOST_SLICES = 256;
constexpr int BINS_A_SLICE = 4;

constexpr double SLACK = 1e-5; // of the scene's extent: far more than single precision loses

typedef struct {
    CutTable *table;
    double extent;   // no rim is farther than this from the middle of the scene
    int slice_count; // in the half turn
    int bin_count;
} Survey;

// Heights along a slice's middle normal, measured in bins.
typedef struct {
    float x, y;         // the normal, scaled
    float density;      // bins to the unit
    float centre;       // the bin of the scene's middle
    float tilt, wobble; // sway = tilt × the distance sideways + wobble
} Ruler;

typedef struct {
    float height, sway, radius;
} Shadow;

static Survey survey_begin(CutTable *table) {
    Vec2 least = table->circles[0].centre;
    Vec2 most = least;
    double radius = 0;
    for (int i = 0; i < table->count; i++) {
        Circle circle = table->circles[i];
        least = vec2(lesser(least.x, circle.centre.x), lesser(least.y, circle.centre.y));
        most = vec2(greater(most.x, circle.centre.x), greater(most.y, circle.centre.y));
        radius = greater(radius, circle.radius);
    }
    double extent = vec2_distance(least, most) / 2 + radius + CUT_CLEARANCE;
    Vec2 middle = vec2_lerp(least, most, 0.5);
    for (int i = 0; i < table->count + PADDING; i++) {
        table->centred_xs[i] = (float)(table->xs[i] - middle.x);
        table->centred_ys[i] = (float)(table->ys[i] - middle.y);
    }
    return (Survey){table, extent, FIRST_SLICES, 0};
}

static Vec2 slice_normal(const Survey *survey, int slice) {
    return vec2_polar(PI * (slice + 0.5) / survey->slice_count, 1);
}

static Ruler slice_ruler(const Survey *survey, int slice) {
    double tilt = PI / 2 / survey->slice_count;
    double wobble = (square(tilt) / 2 + SLACK) * survey->extent;
    // The last bin is left for the ends of the highest shadows.
    double density = (survey->bin_count - 2) / (2 * (survey->extent * (1 + tilt) + wobble));
    Vec2 normal = vec2_scale(slice_normal(survey, slice), density);
    return (Ruler){(float)normal.x, (float)normal.y,
                   (float)density,  (float)(survey->bin_count - 1) / 2,
                   (float)tilt,     (float)(wobble * density)};
}

static inline Shadow shadow_of(const CutTable *table, int circle, Ruler ruler) {
    float x = table->centred_xs[circle];
    float y = table->centred_ys[circle];
    return (Shadow){x * ruler.x + y * ruler.y + ruler.centre,
                    fabsf(x * ruler.y - y * ruler.x) * ruler.tilt + ruler.wobble,
                    table->radii[circle] * ruler.density};
}

// A fruit counts in every bin that it may reach, and a bomb only in those that it always covers.
static int fill_bins(const Survey *survey, Ruler ruler) {
    const CutTable *table = survey->table;
    int *bins = table->bins;
    memset(bins, 0, survey->bin_count * sizeof *bins);
    for (int first = 0; first < table->count; first += BATCH) {
        int quads = cut_table_quads(table, first);
        const int *weights = table->weights + first;
        int starts[BATCH], ends[BATCH];
        for (int i = 0; i < quads * 4; i++) {
            Shadow shadow = shadow_of(table, first + i, ruler);
            float reach = shadow.radius + copysignf(shadow.sway, (float)weights[i]);
            int is_bomb = weights[i] < 0;
            starts[i] = (int)(shadow.height - reach) + is_bomb;
            ends[i] = greater_int((int)(shadow.height + reach) + 1 - is_bomb, starts[i]);
        }
        for (int i = 0; i < quads * 4; i++) {
            int weight = weights[i];
            bins[starts[i]] += weight;
            bins[ends[i]] -= weight;
        }
    }
    return cut_table_add_up_bins(table, survey->bin_count, 0);
}

// Keeps the slices that may hold a better line than the best along the likeliest one's normal.
static int keep_promising(const Survey *survey, Search *search, int *slices, int count) {
    int bounds[MOST_SLICES];
    int likeliest = 0;
    for (int i = 0; i < count; i++) {
        bounds[i] = fill_bins(survey, slice_ruler(survey, slices[i]));
        likeliest = bounds[i] > bounds[likeliest] ? i : likeliest;
    }
    cut_search_along(search, survey->table, slice_normal(survey, slices[likeliest]));
    int kept = 0;
    for (int i = 0; i < count; i++) {
        slices[kept] = slices[i];
        kept += bounds[i] > search->count;
    }
    return kept;
}

// Raises each circle's ceiling to the highest bin above `floor` that a tangent to it may lie in.
static void raise_ceilings(const Survey *survey, Ruler ruler, int floor, int *ceilings) {
    const CutTable *table = survey->table;
    fill_bins(survey, ruler);
    int first = 0;
    int last = survey->bin_count - 1;
    while (first < last && table->bins[first] <= floor) {
        first++;
    }
    while (first < last && table->bins[last] <= floor) {
        last--;
    }
    for (int i = 0; i < table->count; i++) {
        Shadow shadow = shadow_of(table, i, ruler);
        float rim = shadow.height + copysignf(shadow.radius, (float)table->weights[i]);
        int end = lesser_int((int)(rim + shadow.sway), last);
        for (int bin = greater_int((int)(rim - shadow.sway), first); bin <= end; bin++) {
            ceilings[i] = greater_int(ceilings[i], table->bins[bin]);
        }
    }
}

static void lower_ceilings(const Survey *survey, Search *search, const int *slices, int count) {
    const CutTable *table = survey->table;
    int *ceilings = table->part_ceilings;
    memset(ceilings, 0, table->count * sizeof *ceilings);
    for (int i = 0; i < count; i++) {
        raise_ceilings(survey, slice_ruler(survey, slices[i]), search->count, ceilings);
    }
    for (int i = 0; i < table->count; i++) {
        int ceiling = greater_int(ceilings[i], search->count);
        search->ceilings[i] = lesser_int(search->ceilings[i], ceiling);
    }
}

bool cut_survey_run(Search *search, CutTable *table) {
    if (table->count < LEAST_CIRCLES) {
        return false;
    }
    Survey survey = survey_begin(table);
    int slices[MOST_SLICES];
    int count = FIRST_SLICES;
    for (int i = 0; i < count; i++) {
        slices[i] = i;
    }
    for (;; count *= 2, survey.slice_count *= 2) {
        survey.bin_count = lesser_int(BINS_A_SLICE * survey.slice_count, 2 * table->bin_count);
        count = keep_promising(&survey, search, slices, count);
        if (count == 0 || 2 * count > MOST_SLICES || 2 * survey.slice_count > table->bin_count) {
            break;
        }
        for (int i = 2 * count - 1; i >= 0; i--) {
            slices[i] = 2 * slices[i / 2] + i % 2;
        }
    }
    if (2 * count > survey.slice_count) {
        return false;
    }
    lower_ceilings(&survey, search, slices, count);
    return true;
}
