#include "scenes/fruit/numerals.h"

#include <string.h>

#include "draw/sprite.h"

// In the picture's units.
constexpr double CELL_WIDTH = 56.0;
constexpr double CELL_HEIGHT = 76.0;
constexpr double MIDDLE = 36.0; // from the top
constexpr double FIGURE_HEIGHT = 56.0;

static const char CELLS[] = "0123456789+-:";
static const Art STRIP = {.svg = "fruit/numerals.svg", .width = 728};

void numerals_prepare(Canvas *canvas) {
    sprite_prepare(canvas, &STRIP);
}

static double advance(char character) {
    return character == ':' ? 21 : 44;
}

void numerals_draw(Canvas *canvas, const char *text, Vec2 at, double height, Align align,
                   Colour colour) {
    SDL_Texture *texture = sprite_prepare(canvas, &STRIP).texture;
    Colour top = colour_mix(colour, rgb(0xfff4d0), 0.75);
    double x = 0;
    for (const char *character = text; *character; character++) {
        x -= advance(*character) * (int)align / 2;
    }
    Pen saved = canvas->pen;
    canvas_translate(canvas, at);
    canvas_scale(canvas, height / FIGURE_HEIGHT, height / FIGURE_HEIGHT);
    for (const char *character = text; *character; character++) {
        Box cell = {x + (advance(*character) - CELL_WIDTH) / 2, -MIDDLE, CELL_WIDTH, CELL_HEIGHT};
        Box uv = {.width = 1.0 / (COUNT_OF(CELLS) - 1), .height = 1};
        uv.x = (double)(strchr(CELLS, *character) - CELLS) * uv.width;
        canvas_box(canvas, texture, cell, uv, top, colour);
        x += advance(*character);
    }
    canvas->pen = saved;
}
