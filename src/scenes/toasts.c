#include "scenes/toasts.h"

#include <string.h>

#include "draw/ease.h"
#include "draw/shapes.h"
#include "draw/text.h"

static double life_of(const Toast *toast) {
    return clamp(1.4 + 0.05 * (double)strlen(toast->words.text), 2, 7);
}

void toasts_add(Toasts *toasts, Icon icon, const char *text) {
    for (int i = 0; i < toasts->count; i++) {
        if (strcmp(toasts->waiting[i].words.text, text) == 0) {
            return;
        }
    }
    if (toasts->count < MOST_TOASTS) {
        Toast *toast = &toasts->waiting[toasts->count++];
        SDL_utf8strlcpy(toast->words.text, text, sizeof toast->words.text);
        toast->icon = icon;
    }
}

void toasts_tick(Toasts *toasts) {
    if (toasts->count > 0 && ++toasts->age * TICK_SECONDS > life_of(&toasts->waiting[0])) {
        toasts->count--;
        toasts->age = 0;
        memmove(toasts->waiting, toasts->waiting + 1, sizeof(Toast) * toasts->count);
    }
}

void toast_draw_line(Canvas *canvas, Icon icon, const char *text, double y, double presence) {
    TextStyle style = {.size = TEXT_BODY, .colour = CREAM, .most_width = STAGE_WIDTH - 140};
    double indent = icon == ICON_NONE ? 0 : 34;
    double width = text_width(canvas, text, style) + indent + 48;
    Box pill = box_around(vec2(STAGE_WIDTH / 2, y + 14 * (1 - presence)), width, 46);

    Pen saved = canvas->pen;
    canvas->pen.opacity *= presence;
    shape_box(canvas, pill, 23, colour_faded(INK, 0.84));
    shape_outline(canvas, pill, 23, 1.3, colour_faded(CREAM, 0.18));
    icon_draw(canvas, icon, vec2(pill.x + 34, box_centre(pill).y), 24, GOLD);
    text_draw(canvas, text, vec2(pill.x + 24 + indent, box_centre(pill).y), style);
    canvas->pen = saved;
}

void toasts_draw(const Toasts *toasts, Canvas *canvas) {
    if (toasts->count > 0) {
        const Toast *toast = &toasts->waiting[0];
        toast_draw_line(canvas, toast->icon, toast->words.text, STAGE_HEIGHT - 36,
                        ease_in_and_out(toasts->age * TICK_SECONDS, life_of(toast), 0.2, 0.3));
    }
}
