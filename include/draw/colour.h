// Colours with straight alpha, and the palette that every screen shares.
#pragma once

#include <stdint.h>

#include "core/scalar.h"

typedef struct {
    float red, green, blue, alpha;
} Colour;

// RGB initialises a table; rgb() is the same in an expression.
// clang-format off
#define RGB(hex) {((hex) >> 16 & 255) / 255.0F, ((hex) >> 8 & 255) / 255.0F, ((hex) & 255) / 255.0F, 1}
// clang-format on
#define rgb(hex) ((Colour)RGB(hex))

constexpr Colour WHITE = RGB(0xffffff);
constexpr Colour INK = RGB(0x1d1424);    // panels and shadows
constexpr Colour CREAM = RGB(0xfff4e0);  // text
constexpr Colour GOLD = RGB(0xffc24b);   // scores and the chosen thing
constexpr Colour CORAL = RGB(0xff5f4f);  // danger
constexpr Colour LEAF = RGB(0x9bdc5a);   // success
constexpr Colour ASSIST = RGB(0x2fe6d6); // the assist's own colour; nothing else wears it

static inline Colour colour_faded(Colour colour, double opacity) {
    colour.alpha *= (float)opacity;
    return colour;
}

static inline Colour colour_mix(Colour from, Colour to, double t) {
    return (Colour){(float)lerp(from.red, to.red, t), (float)lerp(from.green, to.green, t),
                    (float)lerp(from.blue, to.blue, t), (float)lerp(from.alpha, to.alpha, t)};
}

// `colour` as it looks under `light`.
static inline Colour colour_lit(Colour colour, Colour light) {
    return (Colour){colour.red * light.red, colour.green * light.green, colour.blue * light.blue,
                    colour.alpha * light.alpha};
}

static inline uint8_t colour_byte(double channel) {
    return (uint8_t)(clamp(channel, 0, 1) * 255 + 0.5);
}

// As 0xAARRGGBB.
static inline uint32_t colour_pixel(Colour colour) {
    return (uint32_t)colour_byte(colour.alpha) << 24 | (uint32_t)colour_byte(colour.red) << 16 |
           (uint32_t)colour_byte(colour.green) << 8 | colour_byte(colour.blue);
}
