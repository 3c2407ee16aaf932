#include "scenes/fruit/lettering.h"

#include <inttypes.h>
#include <stdio.h>

Numeral numeral(int64_t number) {
    Numeral result;
    snprintf(result.text, sizeof result.text, "%" PRId64, number);
    return result;
}

Numeral numeral_signed(int number) {
    Numeral result;
    snprintf(result.text, sizeof result.text, "%+d", number);
    return result;
}

void lettering_draw(Canvas *canvas, const char *text, Vec2 at, double scale, TextStyle style) {
    enum { COPIES = 6 };
    Pen saved = canvas->pen;
    canvas_translate(canvas, at);
    canvas_scale(canvas, scale, scale);

    // The font has no heavier weight and no outline, so both are copies set in a ring.
    TextStyle outline = style;
    outline.colour = rgb(0x34140e);
    double weight = 0.022 * style.size;
    double width = 1.4 + 2.4 * weight;
    for (int i = 0; i < COPIES; i++) {
        Vec2 offset = vec2_polar(TAU * (i + 0.5) / COPIES, width);
        offset.y *= offset.y > 0 ? 1.3 : 1; // thicker below, as if raised
        text_draw(canvas, text, offset, outline);
    }
    style.foot = style.colour;
    style.colour = colour_mix(style.colour, rgb(0xfffcec), 0.7);
    for (int i = 0; i < COPIES; i += 2) {
        text_draw(canvas, text, vec2_polar(TAU * (i + 0.5) / COPIES, weight), style);
    }
    canvas->pen = saved;
}
