#include "scenes/fruit/lettering.h"

#include "draw/shapes.h"

constexpr Colour SEPIA = RGB(0x34140e);

// As if cut out with two slashes.
static void draw_tag(Canvas *canvas, Box box, Colour top, Colour foot) {
    shape_slanted_box(canvas, box, 0.2 * box.height, top, foot);
}

static Box room_for(Canvas *canvas, const char *text, Vec2 at, double size) {
    double width = text_width(canvas, text, (TextStyle){.size = size});
    return box_around(vec2(at.x, at.y + 0.03 * size), width + 1.1 * size, 1.26 * size);
}

void lettering_draw_loud(Canvas *canvas, const char *text, Vec2 at, double size, Colour colour) {
    Box tag = room_for(canvas, text, at, size);
    Box lip = {tag.x - 0.21 * tag.height, tag.y + tag.height - 0.5, tag.width, 0.1 * tag.height};
    Colour shade = colour_mix(colour, SEPIA, 0.65);
    draw_tag(canvas, lip, shade, shade);
    draw_tag(canvas, tag, colour_mix(colour, CREAM, 0.5), colour);

    // The font has no heavier weight, so this is two copies side by side.
    for (int side = -1; side <= 1; side += 2) {
        text_draw(canvas, text, vec2(at.x + side * 0.018 * size, at.y),
                  (TextStyle){size, SEPIA, .align = ALIGN_CENTRE});
    }
}

void lettering_draw_quiet(Canvas *canvas, const char *text, Vec2 at, double size, Colour colour) {
    draw_tag(canvas, room_for(canvas, text, at, size), colour_faded(SEPIA, 0.9),
             colour_faded(SEPIA, 0.9));
    text_draw(canvas, text, at, (TextStyle){size, colour, .align = ALIGN_CENTRE});
}
