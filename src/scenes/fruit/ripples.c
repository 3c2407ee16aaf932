#include "scenes/fruit/ripples.h"

#include "draw/ease.h"
#include "scenes/fruit/specks.h"

constexpr double LIFE = 0.32;

void ripples_add(Ripples *ripples, Circle reach, Colour colour) {
    ripples->all[ripples->next] = (Ripple){reach, colour, LIFE};
    ripples->next = (ripples->next + 1) % MOST_RIPPLES;
}

void ripples_tick(Ripples *ripples) {
    for (int i = 0; i < MOST_RIPPLES; i++) {
        ripples->all[i].left = approach(ripples->all[i].left, 0, TICK_SECONDS);
    }
}

void ripples_draw(const Ripples *ripples, Canvas *canvas, double seconds_ago) {
    for (const Ripple *ripple = ripples->all; ripple < ripples->all + MOST_RIPPLES; ripple++) {
        if (ripple->left > 0) {
            double left = progress(ripple->left + seconds_ago, 0, LIFE);
            Circle front = ripple->reach;
            front.radius *= lerp(0.3, 1, ease_out(1 - left));
            Colour colour = colour_faded(ripple->colour, 0.8 * left);
            Haze wake = {front, front.radius * (1 - 0.3 * left), colour,
                         .sides = (int)(3 * sqrt(ripple->reach.radius))};
            Haze edge = wake;
            edge.clear_radius = front.radius + 2.5;
            specks_draw_haze(canvas, wake);
            specks_draw_haze(canvas, edge);
        }
    }
}
