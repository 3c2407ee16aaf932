#include "scenes/fruit/blast.h"

#include "draw/ease.h"
#include "draw/shapes.h"
#include "scenes/fruit/specks.h"

#define GLARE_SECONDS 0.26

double blast_beat(FruitMode mode) {
    return fruit_modes[mode].bomb_cost > 0 ? 0.22 : 0.55;
}

bool blast_pending(const Blast *blast) {
    return blast->age < blast->beat;
}

bool blast_tick(Blast *blast) {
    bool pending = blast_pending(blast);
    blast->age += TICK_SECONDS;
    return pending && !blast_pending(blast);
}

double blast_gloom(const Blast *blast) {
    return blast->beat > 0 ? ease_in_and_out(blast->age, blast->beat + 0.6, 0.15, 0.6) : 0;
}

// They break out one after another, spread by the golden angle.
static void draw_beams(Canvas *canvas, Vec2 centre, double strain) {
    enum { BEAMS = 9 };
    Colour light = rgb(0xfff0c8);
    Colour clear = colour_faded(rgb(0xff9838), 0);
    for (int i = 0; i < BEAMS; i++) {
        double length = (520 + 110 * (i % 4)) * ease_out(strain * 3 - 2.4 * i / BEAMS);
        double angle = 0.6 + 2.4 * i + 0.15 * strain;
        Knot beam[] = {{centre, 3, light},
                       {vec2_add(centre, vec2_polar(angle, length)), length * 0.11, clear}};
        shape_ribbon(canvas, beam, COUNT_OF(beam));
    }
}

static void draw_swelling(const Blast *blast, Canvas *canvas, bool flashes) {
    double strain = blast->age / blast->beat;
    Vec2 centre = blast->bomb.circle.centre;
    double swell = 1 + 0.28 * square(strain) + 0.03 * sin(blast->age * 90);
    Pen saved = canvas->pen;
    if (flashes) {
        canvas->pen.blend = BLEND_ADD;
        draw_beams(canvas, centre, strain);
        canvas->pen = saved;
    }
    Figure bomb = blast->bomb;
    bomb.circle.centre = vec2(0, 0);
    canvas_translate(canvas, centre);
    canvas_scale(canvas, swell, swell);
    figure_draw(canvas, bomb);
    canvas->pen.blend = BLEND_ADD;
    sprite_draw(canvas, &speck_glow, bomb.circle.centre, 3 * bomb.circle.radius, 0,
                colour_faded(rgb(0xffb060), flashes ? strain : 0));
    canvas->pen = saved;
}

void blast_draw(const Blast *blast, Canvas *canvas, bool flashes) {
    double glare = square(progress(blast->age - blast->beat, GLARE_SECONDS, 0));
    if (blast_pending(blast)) {
        draw_swelling(blast, canvas, flashes);
    } else if (blast->beat > 0 && glare > 0 && flashes) {
        Colour light = colour_mix(colour_faded(rgb(0xff7010), 0), rgb(0xfff0c8), glare);
shape_wash(canvas, canvas->stage.visible, light, light);
    }
}
