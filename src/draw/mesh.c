#include "draw/mesh.h"

#include "draw/outline.h"

Box mesh_window(const Canvas *canvas) {
    return box_inset(canvas->stage.visible, -2 / canvas->stage.scale);
}

void mesh_blend(Canvas *canvas, const Vertex *one, const Vertex *other, int count) {
    for (int i = 1; i < count; i++) {
        canvas_quad(canvas, nullptr, (Vertex[]){one[i - 1], one[i], other[i], other[i - 1]});
    }
}

void mesh_fill(Canvas *canvas, const Vertex *one, const Vertex *other, int count) {
    Blend blend = canvas->pen.blend;
    canvas->pen.blend = BLEND_REPLACE;
    mesh_blend(canvas, one, other, count);
    canvas->pen.blend = blend;
}

void mesh_feather(Canvas *canvas, const Vertex *line, int count, double side) {
    double width = side * 1.2 * canvas_pixel(canvas);
    Vertex outer[2] = {};
    for (int i = 0; i < count; i++) {
        Vec2 mitre = outline_mitre(line[greater_int(i - 1, 0)].at, line[i].at,
                                   line[lesser_int(i + 1, count - 1)].at);
        outer[0] = outer[1];
        outer[1] = vertex(vec2_along(line[i].at, mitre, width), colour_faded(line[i].colour, 0));
        if (i > 0) {
            mesh_blend(canvas, &line[i - 1], outer, 2);
        }
    }
}
