#include "draw/text.h"

#include <wchar.h>

#include "draw/glyphs.h"

constexpr int MOST_CHARACTERS = 512;
constexpr int LEAST_SIZE = 8;

constexpr double CAPITAL_HEIGHT = 0.7; // shares of the size
constexpr double LINE_HEIGHT = 1.38;
constexpr double DIGIT_CELL = 0.6;
constexpr double SHADOW_DROP = 0.06;

typedef struct {
    const wchar_t *characters;
    int count;
} Line;

static int pixel_size(const Canvas *canvas, double size) {
    return greater_int((int)lround(size * canvas->stage.scale), 1);
}

static Glyph styled_glyph(Canvas *canvas, wchar_t character, const TextStyle *style) {
    int size = pixel_size(canvas, style->size);
    Glyph glyph = glyph_find(canvas, character, size);
    if (style->counter && character >= L'0' && character <= L'9') {
        double cell = round(size * DIGIT_CELL);
        glyph.ink.x += round((cell - glyph.advance) / 2);
        glyph.advance = cell;
    }
    return glyph;
}

static double line_width(Canvas *canvas, Line line, const TextStyle *style) {
    double pixels = 0;
    for (int i = 0; i < line.count; i++) {
        pixels += styled_glyph(canvas, line.characters[i], style).advance;
    }
    return pixels / canvas->stage.scale;
}

// The pen is at the start of the baseline, and its unit is a glyph's pixel.
static void draw_glyphs(Canvas *canvas, Line line, const TextStyle *style) {
    double capital = pixel_size(canvas, style->size) * CAPITAL_HEIGHT;
    Colour foot = style->foot.alpha > 0 ? style->foot : style->colour;
    double x = 0;
    for (int i = 0; i < line.count; i++) {
        Glyph glyph = styled_glyph(canvas, line.characters[i], style);
        Box ink = glyph.ink;
        ink.x += x;
        if (ink.width > 0) {
            canvas_box(canvas, glyph_texture(canvas->glyphs), ink, glyph.uv,
                       colour_mix(style->colour, foot, progress(ink.y, -capital, 0)),
                       colour_mix(style->colour, foot, progress(ink.y + ink.height, -capital, 0)));
        }
        x += glyph.advance;
    }
}

// Shrinks the style's size if need be, and returns the width.
static double fit_line(Canvas *canvas, Line line, TextStyle *style) {
    double width = line_width(canvas, line, style);
    while (style->most_width > 0 && width > style->most_width && style->size > LEAST_SIZE) {
        double size = floor(lesser(style->size * style->most_width / width, style->size - 1));
        style->size = greater(size, LEAST_SIZE);
        width = line_width(canvas, line, style);
    }
    return width;
}

static double draw_line(Canvas *canvas, Line line, Vec2 at, TextStyle style) {
    double width = fit_line(canvas, line, &style);
    Pen saved = canvas->pen;
    canvas_translate(
        canvas, vec2(at.x - width * (int)style.align / 2, at.y + style.size * CAPITAL_HEIGHT / 2));
    canvas_scale(canvas, 1 / canvas->stage.scale, 1 / canvas->stage.scale);
    Pen *pen = &canvas->pen;
    if (fabs(pen->x_axis.x - 1) < 1e-6) { // at its own size, text is sharpest on whole pixels
        pen->origin = vec2(round(pen->origin.x), round(pen->origin.y));
    }
    if (style.shadow) {
        TextStyle shadow = {.size = style.size,
                            .colour = colour_faded(INK, 0.5 * style.colour.alpha),
                            .counter = style.counter};
        double drop = ceil(pixel_size(canvas, style.size) * SHADOW_DROP);
        canvas_translate(canvas, vec2(0, drop));
        draw_glyphs(canvas, line, &shadow);
        canvas_translate(canvas, vec2(0, -drop));
    }
    draw_glyphs(canvas, line, &style);
    canvas->pen = saved;
    return width;
}

static Line decode(Canvas *canvas, const char *text, wchar_t characters[MOST_CHARACTERS]) {
    return (Line){characters, glyph_decode(canvas->glyphs, text, characters, MOST_CHARACTERS)};
}

double text_draw(Canvas *canvas, const char *text, Vec2 at, TextStyle style) {
    wchar_t characters[MOST_CHARACTERS];
    return draw_line(canvas, decode(canvas, text, characters), at, style);
}

double text_width(Canvas *canvas, const char *text, TextStyle style) {
    wchar_t characters[MOST_CHARACTERS];
    return fit_line(canvas, decode(canvas, text, characters), &style);
}

// English breaks after a space. Chinese breaks anywhere, but keeps punctuation with its words.
static bool may_break_between(wchar_t before, wchar_t after) {
    const wchar_t first_chinese = 0x2e80;
    if (after == L' ' || wcschr(L"，。、：；！？）”", after) || wcschr(L"（“", before)) {
        return false;
    }
    return before == L' ' || before >= first_chinese || after >= first_chinese;
}

static int characters_that_fit(Canvas *canvas, Line line, double width, const TextStyle *style) {
    int last_break = 0;
    for (int i = 0; i < line.count; i++) {
        if (i > 0 && may_break_between(line.characters[i - 1], line.characters[i])) {
            last_break = i;
        }
        width -= line_width(canvas, (Line){&line.characters[i], 1}, style);
        if (width < 0 && i > 0 && line.characters[i] != L' ') {
            return last_break > 0 ? last_break : i;
        }
    }
    return line.count;
}

double text_paragraph(Canvas *canvas, const char *text, Vec2 at, double width, TextStyle style) {
    wchar_t characters[MOST_CHARACTERS];
    double height = 0;
    for (Line rest = decode(canvas, text, characters); rest.count > 0;) {
        int taken = characters_that_fit(canvas, rest, width, &style);
        Line line = {rest.characters, taken - (rest.characters[taken - 1] == L' ')};
        draw_line(canvas, line, vec2(at.x, at.y + height), style);
        height += style.size * LINE_HEIGHT;
        rest = (Line){rest.characters + taken, rest.count - taken};
    }
    return height;
}

void text_prepare(Canvas *canvas, const char *text, double size) {
    text_width(canvas, text, (TextStyle){.size = size});
    text_width(canvas, "0123456789", (TextStyle){.size = size});
}

bool text_drawable(Canvas *canvas, const char *text) {
    wchar_t characters[MOST_CHARACTERS];
    Line line = decode(canvas, text, characters);
    for (int i = 0; i < line.count; i++) {
        if (!glyph_exists(canvas->glyphs, characters[i])) {
            return false;
        }
    }
    return true;
}
