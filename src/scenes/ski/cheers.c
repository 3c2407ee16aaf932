#include "scenes/ski/cheers.h"

#include <string.h>

#include "draw/ease.h"
#include "draw/shapes.h"
#include "draw/text.h"
#include "scenes/ski/mounts.h"
#include "scenes/words.h"

constexpr double LIFE = 1.9;
constexpr double TAG_HEIGHT = 34.0;
constexpr double ROW_HEIGHT = 41.0;
constexpr double SLANT = 0.24; // of a tag's ends
constexpr double BIG_AIR_SECONDS = 2.2;

static const struct {
    Colour top, bottom, lettering;
} TONES[] = {
    [CHEER_PLAIN] = {RGB(0xffffff), RGB(0xfff4e0), RGB(0x2e2758)},
    [CHEER_PROUD] = {RGB(0xffdc6e), RGB(0xffb23a), RGB(0x4a2410)},
    [CHEER_SORRY] = {RGB(0xf2584a), RGB(0xd23a3c), RGB(0xffffff)},
};

static void announce(Cheers *cheers, Cheer cheer) {
    memmove(&cheers->stack[1], &cheers->stack[0], sizeof(Cheer) * (MOST_CHEERS - 1));
    cheers->stack[0] = cheer;
}

static void announce_landing(Cheers *cheers, const SkiEvent *event) {
    static const char *const flips[] = {"ski.big_air", "ski.flip_1", "ski.flip_2", "ski.flip_3",
                                        "ski.flip_many"};
    const Jump *jump = &event->jump;
    if (jump->grade == LANDING_CRASH) {
        return;
    }
    if (jump->grade == LANDING_STUMBLE || jump->risky) {
        announce(cheers,
                 (Cheer){.phrase = jump->risky ? "ski.hard" : "ski.stumble", .tone = CHEER_SORRY});
    } else if (jump->flips > 0 && jump->grade == LANDING_PERFECT) {
        announce(cheers, (Cheer){.phrase = "ski.perfect", .tone = CHEER_PROUD});
    }
    if (jump->flips > 0 || (jump->airtime > BIG_AIR_SECONDS && event->points > 0)) {
        announce(cheers, (Cheer){.phrase = flips[lesser_int(jump->flips, COUNT_OF(flips) - 1)],
                                 .number = jump->flips,
                                 .points = event->points});
    }
}

// Its `phrase` is null for an event that goes unsaid.
static Cheer cheer_for(const SkiGame *game, const SkiEvent *event) {
    static const Cheer plain[SKI_EVENT_END + 1] = {
        [SKI_EVENT_CRASH] = {.phrase = "ski.crash", .tone = CHEER_SORRY},
        [SKI_EVENT_ROCK_SMASHED] = {.phrase = "ski.smash"},
        [SKI_EVENT_CHASM_CLEARED] = {.phrase = "ski.chasm"},
        [SKI_EVENT_SECTION] = {.phrase = "ski.section"},
    };
    Cheer cheer = plain[event->kind];
    if (event->kind == SKI_EVENT_RIDE_ON) {
        cheer = (Cheer){.phrase = RIDE_MOUNTS[event->ride].phrase, .tone = CHEER_PROUD};
    } else if (event->kind == SKI_EVENT_END && game->end == SKI_END_FINISH) {
        cheer = (Cheer){.phrase = "ski.finish", .tone = CHEER_PROUD};
    } else if (game->end != SKI_PLAYING) {
        cheer.phrase = nullptr;
    }
    cheer.number = event->count + 1;
    cheer.points = event->points;
    return cheer;
}

void cheers_tick(Cheers *cheers, const SkiGame *game, const SkiEvents *events) {
    cheers->flip_age += TICK_SECONDS;
    for (int i = 0; i < events->count; i++) {
        if (events->list[i].kind == SKI_EVENT_FLIP) {
            cheers->flip_age = 0;
        }
        Cheer cheer = cheer_for(game, &events->list[i]);
        if (cheer.phrase) {
            announce(cheers, cheer);
        } else if (events->list[i].kind == SKI_EVENT_LANDING && game->end == SKI_PLAYING) {
            announce_landing(cheers, &events->list[i]);
        }
    }
    for (int i = 0; i < MOST_CHEERS; i++) {
        Cheer *cheer = &cheers->stack[i];
        cheer->row = cheer->age == 0 ? i : ease_follow(cheer->row, i, 0.06);
        cheer->age += TICK_SECONDS;
    }
}

static void draw_tag(Canvas *canvas, double from, double to, Colour top, Colour bottom) {
    shape_slanted_box(canvas, (Box){from, -TAG_HEIGHT / 2, to - from, TAG_HEIGHT},
                      SLANT * TAG_HEIGHT / 2, top, bottom);
}

// A slanted tag with the points on its end. It ends at `at`, if the window has room.
static void draw_cheer(const Shot *shot, const Language *language, const Cheer *cheer, Vec2 at) {
    const double padding = 15;
    Canvas *canvas = shot->canvas;
    Snippet points = words_figure("+%d", cheer->points);
    Phrase phrase = LANGUAGE_FILL(language, cheer->phrase, words_number(cheer->number).text);
    TextStyle style = {.size = TEXT_BODY, .colour = TONES[cheer->tone].lettering};
    double seam = text_width(canvas, phrase.text, style) + 2 * padding;
    double end =
        seam + (cheer->points > 0 ? text_width(canvas, points.text, style) + 2 * padding : 0);

    Pen saved = canvas->pen;
    double slide = -70 * (1 - ease_pop(cheer->age / 0.28)) -
                   90 * square(progress(cheer->age, LIFE - 0.3, LIFE));
    canvas_translate(canvas,
                     vec2(greater(at.x - end, canvas->stage.visible.x + 14) + slide, at.y + 3));
    canvas->pen.opacity *= ease_in_and_out(cheer->age, LIFE, 0.08, 0.22);
    Colour shade = colour_faded(shot->daylight.forest, 0.4);
    draw_tag(canvas, -3, end, shade, shade);
    canvas_translate(canvas, vec2(0, -3));
    draw_tag(canvas, 0, seam, TONES[cheer->tone].top, TONES[cheer->tone].bottom);
    if (cheer->points > 0) {
        draw_tag(canvas, seam - 1, end, rgb(0x453a80), rgb(0x2e2758));
    }
    text_draw(canvas, phrase.text, vec2(padding, 0), style);
    if (cheer->points > 0) {
        style.colour = GOLD;
        text_draw(canvas, points.text, vec2(seam + padding, 0), style);
    }
    canvas->pen = saved;
}

// The turns so far, beside a rider who has yet to land them.
static void draw_turns(const Cheers *cheers, const Shot *shot, Vec2 rider) {
    Canvas *canvas = shot->canvas;
    Pen saved = canvas->pen;
    double size = lerp(0.4, 0.9, ease_pop(cheers->flip_age / 0.22));
    canvas_translate(canvas,
                     vec2_along(lens_point(&shot->lens, rider), vec2(3.6, -4.6), shot->stature));
    canvas_scale(canvas, size, size);
    canvas->pen.opacity *= ease_in_and_out(cheers->flip_age, 0.8, 0.05, 0.25);
    Snippet degrees = words_figure("%d°", 360 * shot->game->rider.turns);
    TextStyle style = {.size = TEXT_BODY, .colour = TONES[CHEER_PROUD].lettering};
    draw_tag(canvas, -11, text_width(canvas, degrees.text, style) + 9, TONES[CHEER_PROUD].top,
             TONES[CHEER_PROUD].bottom);
    text_draw(canvas, degrees.text, vec2(0, 0), style);
    canvas->pen = saved;
}

void cheers_draw(const Cheers *cheers, const Shot *shot, const Language *language, Vec2 rider) {
    RiderState state = shot->game->rider.state;
    Vec2 top = vec2(shot->lens.at.x + 20, lesser(shot->lens.at.y + 85, 545));
    for (int i = MOST_CHEERS - 1; i >= 0; i--) {
        const Cheer *cheer = &cheers->stack[i];
        if (cheer->phrase && cheer->age < LIFE) {
            draw_cheer(shot, language, cheer,
                       vec2_along(top, vec2(-SLANT, 1), cheer->row * ROW_HEIGHT));
        }
    }
    if (state == RIDER_FLYING && shot->game->rider.turns > 0) {
        draw_turns(cheers, shot, rider);
    }
    if (state == RIDER_TUMBLING && shot->game->end == SKI_PLAYING) {
        Cheer hint = {.phrase = "ski.get_up", .age = shot->game->rider.state_time};
        draw_cheer(shot, language, &hint, vec2(top.x + 60, shot->lens.at.y - 115));
    }
}
