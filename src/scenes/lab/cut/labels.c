#include "scenes/lab/cut/labels.h"

constexpr int PLACES_AN_END = 8;
constexpr int MOST_CIRCLES_MINDED = 60;

constexpr double STRIDE = 30.0;
constexpr int LABEL_COST = 10; // of hiding a label, in fruit

void labels_add(Labels *labels, Label label) {
    labels->labels[labels->count++] = label;
}

static int count_hidden(Box box, const Circle *circles, int count, const Lens *lens) {
    int hidden = 0;
    for (int i = 0; count <= MOST_CIRCLES_MINDED && i < count; i++) {
        hidden += box_contains(box_inset(box, -circles[i].radius * lens->scale),
                               lens_point(lens, circles[i].centre));
    }
    return hidden;
}

static int count_overlaps(Box box, const Box *others, int count) {
    int overlaps = 0;
    for (int i = 0; i < count; i++) {
        Box reach = box_around(box_centre(box), box.width + others[i].width + 6,
                               box.height + others[i].height + 6);
        overlaps += box_contains(reach, box_centre(others[i]));
    }
    return overlaps;
}

// Places alternate between the two ends of the line, working inward.
static Vec2 place_on(Segment line, int place) {
    Vec2 end = place % 2 ? line.from : line.to, other = place % 2 ? line.to : line.from;
    int strides = place / 2;
    return vec2_along(end, vec2_unit(vec2_sub(other, end)), STRIDE * strides);
}

void labels_draw(const Labels *labels, Canvas *canvas, CutScene scene, const Lens *lens,
                 Box board) {
    Box placed[COUNT_OF(labels->labels)] = {};
    for (int i = 0; i < labels->count; i++) {
        const Label *label = &labels->labels[labels->count - 1 - i];
        double least = INFINITY;
        for (int place = 0; place < 2 * PLACES_AN_END && least > 0; place++) {
            Box box =
                console_tag_box(canvas, label->words.text, place_on(label->line, place), board);
            int cost = LABEL_COST * count_overlaps(box, placed, i) +
                       count_hidden(box, scene.fruit, scene.fruit_count, lens) +
                       count_hidden(box, scene.bombs, scene.bomb_count, lens);
            placed[i] = cost < least ? box : placed[i];
            least = lesser(least, cost);
        }
        console_draw_tag(canvas, label->words.text, placed[i], label->colour);
    }
}
