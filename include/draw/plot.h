// A plot with axes, units and a legend, to lay on a panel. It is a plain value that maps data onto
// the stage and back, so the code that hears clicks and the code that draws can share one.
//
//     Plot plot = {box, {"Angle (°)", 0, 60, 10}, axis_covering("Score", least, most)};
//     plot_draw_axes(canvas, &plot);
//     plot_draw_line(canvas, &plot, values, count, ink);
//     plot_draw_legend(canvas, &plot, &(Legend){"Score", ink}, 1);
#pragma once

#include "draw/canvas.h"

typedef struct {
    const char *title; // with its unit
    double least, most;
    double step;      // between labels; a factor, if logarithmic
    bool logarithmic; // and then `least` and `step` are powers of ten
} Axis;

typedef struct {
    Box box; // of the data. Titles, labels and the legend take 30 units above, 42 below, 50 left
    Axis x, y;
} Plot;

typedef enum { MARKER_NONE, MARKER_DISC, MARKER_DIAMOND, MARKER_SQUARE, MARKER_TRIANGLE } Marker;

// How a series looks. Dashes and markers tell series apart where colour cannot.
typedef struct {
    Colour colour;
    double dash; // 0 for a solid line
    Marker marker;
} Ink;

typedef struct {
    const char *label;
    Ink ink;
} Legend;

// An axis from one round number to another, with about `steps` steps of 1 or more.
Axis axis_covering(const char *title, double least, double most, int steps);

// Each holds its answer to the plot's range.
Vec2 plot_point(const Plot *plot, Vec2 value);
Vec2 plot_value(const Plot *plot, Vec2 point);

void plot_draw_axes(Canvas *canvas, const Plot *plot);
void plot_draw_legend(Canvas *canvas, const Plot *plot, const Legend *entries, int count);

// The area fades from the line down to the foot of the plot.
constexpr int PLOT_MOST_VALUES = 1024;
void plot_draw_line(Canvas *canvas, const Plot *plot, const Vec2 *values, int count, Ink ink);
void plot_draw_area(Canvas *canvas, const Plot *plot, const Vec2 *values, int count, Colour colour);

// Shades the whole height of the plot between two values of x.
void plot_draw_band(Canvas *canvas, const Plot *plot, double from, double to, Colour top,
                    Colour bottom);
// An upright line through the whole plot, with a handle to drag it by.
void plot_draw_needle(Canvas *canvas, const Plot *plot, double x, Colour colour);

// These work in stage units, so that a picture can match its plot. A swatch is a marker, or else a
// short line.
void ink_draw_path(Canvas *canvas, const Vec2 *points, int count, double width, Ink ink);
void ink_draw_marker(Canvas *canvas, Vec2 at, double radius, Ink ink);
void ink_draw_swatch(Canvas *canvas, Vec2 centre, Ink ink);
