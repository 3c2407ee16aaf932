#include "assist/cut/roll.h"

static Vec2 normal_at(double angle) {
    return vec2_unit(vec2(1 - angle, 1 - fabs(1 - angle)));
}

Level cut_roll_level(Roll roll, double angle) {
    Vec2 normal = normal_at(angle);
    return (Level){normal, vec2_dot(roll.pivot, normal) + roll.reach};
}

// Adds `weight` over the arc of normals along which `offset` reaches `reach` or farther.
static void mark_arc(Marks *marks, Vec2 offset, double reach, int weight) {
    Vec2 normals[2];
    if (!cut_roll_tangents(offset, reach, normals)) {
        marks->depth += reach < 0 ? weight : 0;
        return;
    }
    double start = cut_pseudo_angle(normals[0]);
    double end = cut_pseudo_angle(normals[1]);
    marks->depth += (start > end) * weight;
    cut_marks_add(marks, start, weight);
    cut_marks_add(marks, end, -weight);
}

void cut_roll_mark(CutTable *table, Roll roll, double from, double to) {
    Vec2 first = normal_at(from);
    Vec2 last = normal_at(to);
    // How far the unit circle bulges past the chord between them, or a little more.
    double bulge = (1 - vec2_dot(first, last)) / 2;

    Marks marks = table->marks;
    cut_marks_begin(&marks, from, to);
    for (int i = 0; i < table->count; i++) {
        Vec2 offset = vec2_sub(table->circles[i].centre, roll.pivot);
        double radius = table->circles[i].radius;
        int weight = table->weights[i];

        // Over a narrow range, most circles are met throughout or not at all.
        double middle = fabs(vec2_dot(offset, vec2_add(first, last)) / 2 - roll.reach);
        double sway = fabs(vec2_dot(offset, vec2_sub(first, last))) / 2 +
                      (fabs(offset.x) + fabs(offset.y)) * bulge;
        if (fabs(middle - radius) > sway) {
            marks.depth += (middle < radius) * weight;
        } else {
            mark_arc(&marks, offset, roll.reach - radius, weight);
            mark_arc(&marks, offset, roll.reach + radius, -weight);
        }
    }
    table->marks = marks;
}
