// Circles, segments, boxes and paths, and the distances between them.
#pragma once

#include "core/vec2.h"

typedef struct {
    Vec2 centre;
    double radius;
} Circle;

typedef struct {
    Vec2 from, to;
} Segment;

// (x, y) is the corner with the least of both.
typedef struct {
    double x, y, width, height;
} Box;

// How far along the segment, 0..1, it comes nearest to `point`.
double segment_nearest(Segment segment, Vec2 point);
double segment_distance(Segment segment, Vec2 point);

// Touching counts.
bool segment_meets_circle(Segment segment, Circle circle);

Box box_around(Vec2 centre, double width, double height);
Box box_inset(Box box, double margin);
Vec2 box_centre(Box box);
bool box_contains(Box box, Vec2 point);

// Drops the points at which a path bends least until `most` (2 or more) are left, and returns how
// many there are. The ends stay.
int path_thin(Vec2 *points, int count, int most);
