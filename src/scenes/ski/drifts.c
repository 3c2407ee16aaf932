#include "scenes/ski/landscape.h"

#include "draw/mesh.h"

constexpr int MOST_COLUMNS = 128;

// The snow is a stack of drifts. Each is lightest along its crest and sinks into shade behind the
// next. Depths are metres below the surface.
typedef struct {
    double depth, swell, wavelength;
    double crest_shade, foot_shade;
} Drift;

static const Drift DRIFTS[] = {
    {0, 0, 1, 0, 0},          {0.5, 0.15, 31, 0.13, 0.58},
    {6, 3.2, 74, 0.2, 0.82},  {16, 5.5, 118, 0.46, 1.05},
    {33, 8, 170, 0.76, 1.15},
};

constexpr double LAST_DRIFT_DEPTH = 30.0;

typedef struct {
    int count;
    double x[MOST_COLUMNS];
    Vec2 surface[MOST_COLUMNS]; // on the stage
} Columns;

// Columns keep their places on the mountain, or its outline would crawl as it scrolls.
static void survey(Columns *columns, const Lens *lens, const Terrain *terrain, Span span) {
    double step = 2;
    while ((span.to - span.from) / step > MOST_COLUMNS - 3 || step * lens->scale < 10) {
        step *= 2;
    }
    double first = floor(span.from / step);
    columns->count = (int)(ceil(span.to / step) - first) + 1;
    for (int i = 0; i < columns->count; i++) {
        double x = clamp((first + i) * step, span.from, span.to);
        columns->x[i] = x;
        columns->surface[i] = lens_point(lens, vec2(x, terrain_height(terrain, x)));
    }
}

static void trace_crest(const Drift *drift, const Columns *columns, const Daylight *daylight,
                        double scale, Vertex *crest) {
    for (int i = 0; i < columns->count; i++) {
        double phase = columns->x[i] * TAU / drift->wavelength + drift->depth;
        double depth = drift->depth + drift->swell * (0.75 * sin(phase) + 0.25 * sin(phase * 2.3));
        crest[i] = vertex(vec2(columns->surface[i].x, columns->surface[i].y + depth * scale),
                          daylight_snow(daylight, drift->crest_shade));
    }
}

void landscape_snow(Canvas *canvas, const Daylight *daylight, const Lens *lens,
                    const Terrain *terrain, Span span) {
    if (span.to <= span.from) {
        return;
    }
    Columns columns;
    survey(&columns, lens, terrain, span);
    Box all = mesh_window(canvas);
    Vertex crests[COUNT_OF(DRIFTS)][MOST_COLUMNS];
    for (int row = 0; row < COUNT_OF(DRIFTS); row++) {
        trace_crest(&DRIFTS[row], &columns, daylight, lens->scale, crests[row]);
    }
    for (int row = 0; row < COUNT_OF(DRIFTS); row++) {
        const Drift *drift = &DRIFTS[row];
        Vertex foot[MOST_COLUMNS];
        for (int i = 0; i < columns.count; i++) {
            Vec2 at = crests[row][i].at;
            double shade = drift->foot_shade;
            if (row + 1 < COUNT_OF(DRIFTS)) {
                // A drift's edge comes and goes, as the shade behind it deepens and clears.
                double edge = 0.55 + 0.6 * sin(columns.x[i] * 0.047 + row * 2.1);
                shade = lerp(lesser(drift[1].crest_shade, shade), shade, clamp(edge, 0, 1));
                at = crests[row + 1][i].at;
            } else {
                double below = greater(all.y + all.height - at.y, 0);
                shade = lerp(drift->crest_shade, shade,
                             progress(below, 0, LAST_DRIFT_DEPTH * lens->scale));
                at.y += below;
            }
            foot[i] = vertex(at, daylight_snow(daylight, shade));
        }
        mesh_fill(canvas, crests[row], foot, columns.count);
    }
    for (int row = 0; row < COUNT_OF(DRIFTS); row++) {
        mesh_feather(canvas, crests[row], columns.count, -1);
    }
}
