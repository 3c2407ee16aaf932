#include "core/geometry.h"

#include <string.h>

double segment_nearest(Segment segment, Vec2 point) {
    Vec2 span = vec2_sub(segment.to, segment.from);
    double length_squared = vec2_dot(span, span);
    if (length_squared == 0) {
        return 0;
    }
    return clamp(vec2_dot(vec2_sub(point, segment.from), span) / length_squared, 0, 1);
}

double segment_distance(Segment segment, Vec2 point) {
    Vec2 nearest = vec2_lerp(segment.from, segment.to, segment_nearest(segment, point));
    return vec2_distance(nearest, point);
}

bool segment_meets_circle(Segment segment, Circle circle) {
    return segment_distance(segment, circle.centre) <= circle.radius;
}

Box box_around(Vec2 centre, double width, double height) {
    return (Box){centre.x - width / 2, centre.y - height / 2, width, height};
}

Box box_inset(Box box, double margin) {
    return box_around(box_centre(box), box.width - 2 * margin, box.height - 2 * margin);
}

Vec2 box_centre(Box box) {
    return vec2(box.x + box.width / 2, box.y + box.height / 2);
}

bool box_contains(Box box, Vec2 point) {
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

static int straightest_point(const Vec2 *points, int count) {
    int straightest = 1;
    double least_bend = INFINITY;
    for (int i = 1; i < count - 1; i++) {
        double bend = segment_distance((Segment){points[i - 1], points[i + 1]}, points[i]);
        if (bend < least_bend) {
            least_bend = bend;
            straightest = i;
        }
    }
    return straightest;
}

int path_thin(Vec2 *points, int count, int most) {
    for (; count > most; count--) {
        int dropped = straightest_point(points, count);
        memmove(&points[dropped], &points[dropped + 1], sizeof *points * (count - dropped - 1));
    }
    return count;
}
