#include "scenes/fruit/contour.h"

constexpr double SECTOR = TAU / CONTOUR_CORNERS;
constexpr double MARGIN = 1.5; // pixels, for filtering

static bool painted(const Image *image, int x, int y) {
    return x >= 0 && x < image->width && y >= 0 && y < image->height &&
           image->pixels[y * image->width + x] >> 24 != 0;
}

static bool on_edge(const Image *image, int x, int y) {
    return painted(image, x, y) && !(painted(image, x - 1, y) && painted(image, x + 1, y) &&
                                     painted(image, x, y - 1) && painted(image, x, y + 1));
}

// Each sector is closed by a line across it, and a corner is as far out as either of its two needs.
Contour contour_trace(const Image *image) {
    double depths[CONTOUR_CORNERS] = {};
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            if (on_edge(image, x, y)) {
                Vec2 at = vec2(x + 0.5 - image->width / 2.0, y + 0.5 - image->height / 2.0);
                int sector = (int)lround((vec2_angle(at) + TAU) / SECTOR) % CONTOUR_CORNERS;
                depths[sector] =
                    greater(depths[sector], vec2_dot(at, vec2_polar(sector * SECTOR, 1)));
            }
        }
    }
    Contour contour;
    for (int i = 0; i < CONTOUR_CORNERS; i++) {
        double depth = greater(depths[i], depths[(i + 1) % CONTOUR_CORNERS]) + MARGIN;
        contour.corners[i] =
            vec2_polar((i + 0.5) * SECTOR, lesser(depth / image->width, 0.5) / cos(SECTOR / 2));
    }
    return contour;
}
