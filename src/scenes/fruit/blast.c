#include "scenes/fruit/blast.h"

#include "draw/ease.h"
#include "draw/shapes.h"
#include "scenes/fruit/specks.h"

constexpr double GLARE_SECONDS = 0.2;

double blast_beat(FruitMode mode) {
    return FRUIT_MODES[mode].bomb_cost > 0 ? 0.22 : 0.55;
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
    return blast->beat > 0 ? ease_in_and_out(blast->age, blast->beat + 0.3, 0.15, 0.3) : 0;
}

// They break out one after another, spread by the golden angle.
static void draw_beams(Canvas *canvas, double strain) {
    constexpr int BEAMS = 9;
    for (int i = 0; i < BEAMS; i++) {
        double length = (640 + 130 * (i % 4)) * ease_out(strain * 3 - 2.4 * i / BEAMS);
        specks_draw_beam(canvas, vec2_polar(0.6 + 2.4 * i + 0.15 * strain, length),
                         0.16 + 0.09 * (i % 3), rgb(0xffe0a8));
    }
}

static void draw_swelling(const Blast *blast, Canvas *canvas, bool flashes) {
    double strain = blast->age / blast->beat;
    double swell = 1 + 0.28 * square(strain) + 0.03 * sin(blast->age * 90);
    Pen saved = canvas->pen;
    Figure bomb = blast->bomb;
    canvas_translate(canvas, bomb.circle.centre);
    bomb.circle.centre = vec2(0, 0);
    canvas_scale(canvas, swell, swell);
    draw_beams(canvas, flashes ? strain : 0);
    figure_draw(canvas, bomb);
    canvas->pen.blend = BLEND_ADD;
    sprite_draw(canvas, &SPECK_GLOW, bomb.circle.centre, 3 * bomb.circle.radius, 0,
                colour_faded(rgb(0xffb060), flashes ? strain : 0));
    canvas->pen = saved;
}

void blast_draw(const Blast *blast, Canvas *canvas, bool flashes) {
    double glare = square(progress(blast->age - blast->beat, GLARE_SECONDS, 0));
    if (blast_pending(blast)) {
        draw_swelling(blast, canvas, flashes);
    } else if (blast->beat > 0 && glare > 0 && flashes) {
        Colour light = colour_faded(colour_mix(rgb(0xff5010), rgb(0xfff0d0), glare), glare);
        Pen saved = canvas->pen;
        canvas->pen.blend = BLEND_ADD;
        shape_wash(canvas, canvas->stage.visible, light, light);
        canvas->pen = saved;
    }
}
