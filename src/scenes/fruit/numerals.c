#include "scenes/fruit/numerals.h"

#include <string.h>

#include "draw/sprite.h"

// In the picture's units.
#define CELL_WIDTH 56.0
#define CELL_HEIGHT 76.0
#define MIDDLE 36.0 // from the top
#define FIGURE_HEIGHT 56.0

static const char cells[] = "0123456789+-:";
static const Art strip = {.svg = "fruit/numerals.svg", .width = 728};

void numerals_prepare(Canvas *canvas) {
    sprite_prepare(canvas, &strip);
}

static double advance(char character) {
    return character == ':' ? 21 : 44;
}

void numerals_draw(Canvas *canvas, const char *text, Vec2 at, double height, Align align,
                   Colour colour) {
    static const Vec2 shares[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    SDL_Texture *texture = sprite_prepare(canvas, &strip).texture;
    Colour top = colour_mix(colour, rgb(0xfff4d0), 0.75);
    double x = 0;
    for (const char *character = text; *character; character++) {
        x -= advance(*character) * (int)align / 2;
    }
    for (const char *character = text; *character; character++) {
        double cell = (double)(strchr(cells, *character) - cells);
        Vertex corners[4];
        for (int i = 0; i < 4; i++) {
            Vec2 corner = vec2(x + advance(*character) / 2 + (shares[i].x - 0.5) * CELL_WIDTH,
                               shares[i].y * CELL_HEIGHT - MIDDLE);
            corners[i] = (Vertex){vec2_along(at, corner, height / FIGURE_HEIGHT),
                                  i < 2 ? top : colour,
                                  {(cell + shares[i].x) / (COUNT_OF(cells) - 1), shares[i].y}};
        }
        canvas_quad(canvas, texture, corners);
        x += advance(*character);
    }
}
