// Ski's ViewType: keeps the parts of the picture in step with the round, and paints them in order.
#include "scenes/view.h"

#include <string.h>

#include "draw/mesh.h"
#include "draw/shapes.h"
#include "draw/text.h"
#include "scenes/ski/camera.h"
#include "scenes/ski/cheers.h"
#include "scenes/ski/effects.h"
#include "scenes/ski/guides.h"
#include "scenes/ski/puppet.h"
#include "scenes/ski/scoreboard.h"
#include "scenes/ski/soundtrack.h"
#include "scenes/ski/weather.h"

constexpr int MOST_CHASMS = COURSE_STRETCHES * STRETCH_CHASMS;
constexpr int VISTAS = 1009;

constexpr double DAY_SECONDS = 170.0;
constexpr double VISTA = 7919.0; // metres of backdrop between one seed's start and the next's
constexpr double STATURE =
    0.55; // the power of the zoom by which the rider and what it meets are enlarged
constexpr double OVERRUN = 22.0; // metres past the rider at which the avalanche is shown to stop

typedef struct {
    int ticks; // unlike the game's, they go on after the end
    Camera camera;
    Puppet rider, ghost;
    Effects effects;
    Weather weather;
    Guides guides;
    Cheers cheers;
    SkiScoreboard scoreboard;
} SkiView;

// Most runs are shorter than a day, so the seed picks which of its best hours a run sets out in.
static Daylight daylight_after(const SkiGame *game, double seconds) {
    static const double first_hours[] = {HOUR_NIGHT + 0.03, HOUR_DAWN, HOUR_DUSK - 0.11};
    return daylight_at(first_hours[game->seed % COUNT_OF(first_hours)] + seconds / DAY_SECONDS);
}

static void start(void *state, const Round *round) {
    SkiView *view = state;
    const SkiGame *game = &round->now.ski;
    view->ticks = game->ticks;
    camera_start(&view->camera, game);
    puppet_start(&view->rider, game);
    if (round->ghost.racing) {
        puppet_start(&view->ghost, &round->ghost.now);
    }
    effects_start(&view->effects, game);
    ski_scoreboard_start(&view->scoreboard, game);
}

static void tick(void *state, const Round *round, const Staging *staging) {
    SkiView *view = state;
    const SkiGame *game = &round->now.ski;
    const SkiEvents *events = &round->events.ski;
    view->ticks++;
    camera_tick(&view->camera, game);
    puppet_tick(&view->rider, &round->before.ski, game);
    if (round->ghost.racing) {
        puppet_tick(&view->ghost, &round->ghost.before, &round->ghost.now);
    }
    Daylight daylight = daylight_after(game, view->ticks * TICK_SECONDS);
    effects_tick(&view->effects, game, events, &daylight);
    weather_tick(&view->weather, game, &view->camera);
    guides_tick(&view->guides, round);
    cheers_tick(&view->cheers, game, events);
    ski_scoreboard_tick(&view->scoreboard, &round->before.ski, game);
    ski_soundtrack_tick(staging->audio, game, events);
}

static void prepare(Canvas *canvas, const Staging *staging) {
    const Language *language = staging->language;
    landscape_prepare(canvas);
    for (int i = 0; i < language->count; i++) {
        if (strncmp(language->entries[i].key, "ski.", strlen("ski.")) == 0) {
            text_prepare(canvas, language->entries[i].text, TEXT_BODY);
        }
    }
    text_prepare(canvas, "+×° ", TEXT_BODY);
    text_prepare(canvas, "", TEXT_HEADING);
    text_prepare(canvas, language_text(language, "ski.metres"), TEXT_LARGE);
    static const char *const small[] = {"ski.metres", "ski.ahead", "ski.behind", "ski.ghost"};
    for (int i = 0; i < COUNT_OF(small); i++) {
        text_prepare(canvas, language_text(language, small[i]), TEXT_SMALL);
    }
}

// ---- Drawing ----

// The chasms in sight, and the solid snow before, between and after them.
typedef struct {
    int count;
    const Chasm *chasms[MOST_CHASMS];
    Span solids[MOST_CHASMS + 1];
} Gaps;

static Gaps gaps_in(const Shot *shot) {
    const double margin = 30; // scenery keeps its distance from a chasm that is just out of sight
    Gaps gaps = {.solids = {{-INFINITY, INFINITY}}};
    for (int slot = 0; slot < COURSE_STRETCHES; slot++) {
        const Stretch *stretch = &shot->game->course.stretches[slot];
        for (int i = 0; i < stretch->chasm_count; i++) {
            const Chasm *chasm = &stretch->chasms[i];
            if (chasm->to > shot->seen.from - margin && chasm->from < shot->seen.to + margin) {
                gaps.chasms[gaps.count] = chasm;
                gaps.solids[gaps.count++].to = chasm->from;
                gaps.solids[gaps.count] = (Span){chasm->to, INFINITY};
            }
        }
    }
    return gaps;
}

static void draw_riders(const SkiView *view, const Round *round, const Shot *shot, int outfit) {
    if (round->ghost.racing) {
        Pen saved = shot->canvas->pen;
        shot->canvas->pen.opacity *= 0.8;
        puppet_draw(&view->ghost, shot, &round->ghost.before.rider, &round->ghost.now.rider,
                    OUTFIT_GHOST);
        shot->canvas->pen = saved;
    }
    puppet_draw(&view->rider, shot, &round->before.ski.rider, &shot->game->rider, outfit);
}

// The snow comes after what stands on it, and so buries its feet at any slope.
static void draw_mountain(const SkiView *view, const Round *round, const Shot *shot, Gaps gaps,
                          int outfit) {
    Vec2 rider = puppet_position(&round->before.ski.rider, &shot->game->rider, shot->blend);
    for (int i = 0; i < gaps.count; i++) {
        chasm_draw_depths(shot, gaps.chasms[i]);
    }
    for (int i = 0; i <= gaps.count; i++) {
        scenery_draw_behind(shot, gaps.solids[i]);
    }
    guides_draw_arc(&view->guides, shot, round, rider);
    fixtures_draw(shot, view->guides.lip_angle);
    prizes_draw(shot);
    draw_riders(view, round, shot, outfit);
    billows_draw(shot);
    for (int i = 0; i <= gaps.count; i++) {
        landscape_snow(shot->canvas, &shot->daylight, &shot->lens, &shot->game->conditions.terrain,
                       span_overlap(gaps.solids[i], shot->seen));
        scenery_draw_in_front(shot, gaps.solids[i]);
    }
    for (int i = 0; i < gaps.count; i++) {
        chasm_draw_cliffs(shot, gaps.chasms[i]);
    }
    effects_draw_shadow(shot, rider);
    effects_draw_track(&view->effects, shot, rider.x);
    guides_draw(&view->guides, shot, round, rider);
    effects_draw_particles(&view->effects, shot);
    billows_draw_spindrift(shot);
}

static double avalanche_shown(const Round *round, double blend) {
    double rider = puppet_position(&round->before.ski.rider, &round->now.ski.rider, blend).x;
    double past = lerp(round->before.ski.avalanche.x, round->now.ski.avalanche.x, blend) - rider;
    return rider + (past > 0 ? OVERRUN * tanh(past / OVERRUN) : past);
}

static void draw(const void *state, const Round *round, double blend, const Staging *staging,
                 Canvas *canvas) {
    const SkiView *view = state;
    Framing framing = camera_framing(&view->camera, blend);
    Shot shot = {.canvas = canvas,
                 .game = &round->now.ski,
                 .lens = framing_lens(framing, &canvas->stage),
                 .blend = blend,
                 .seconds = greater(view->ticks - 1 + blend, 0) * TICK_SECONDS,
                 .avalanche = avalanche_shown(round, blend)};
    if (staging->shake) {
        shot.lens.at = vec2_add(shot.lens.at, shake_offset(&view->effects.shake));
    }
    shot.seen = lens_span(&shot.lens, mesh_window(canvas));
    shot.stature = shot.lens.scale * pow(framing.zoom, STATURE);
    shot.daylight = daylight_after(shot.game, shot.seconds);
    shot.spotlight = daylight_spotlight(&shot.daylight);

    Gaps gaps = gaps_in(&shot);
    landscape_backdrop(canvas, &shot.daylight,
                       (Vantage){.x = framing.focus.x + VISTA * (double)(shot.game->seed % VISTAS),
                                 .zoom = framing.zoom,
                                 .seconds = shot.seconds,
                                 .terrain = &shot.game->conditions.terrain,
                                 .lens = &shot.lens,
                                 .deepest_gap = gaps.count > 0 ? CHASM_DIP + 1 : 0});
    draw_mountain(view, round, &shot, gaps, staging->costume);
    weather_draw(&view->weather, &shot);
    if (staging->flashes && view->effects.flash > 0) {
        Colour flash = colour_faded(WHITE, view->effects.flash);
        shape_wash(canvas, canvas->stage.visible, flash, flash);
    }
    if (staging->scoreboard) {
        cheers_draw(&view->cheers, &shot, staging->language,
                    puppet_position(&round->before.ski.rider, &shot.game->rider, blend));
        ski_scoreboard_draw(&view->scoreboard, &shot, &round->ghost, staging);
    }
}

static Vec2 locate(const void *state, const Round *, double blend, const Stage *stage, Vec2 point) {
    const SkiView *view = state;
    Lens lens = framing_lens(camera_framing(&view->camera, blend), stage);
    return lens_point(&lens, point);
}

static void draw_costume(Canvas *canvas, int costume, Box box, double seconds) {
    double scale = lesser(box.width / 4.8, box.height / 4.1);
    Skier skier = {.feet = vec2_along(box_centre(box), vec2(0.1, 1.6), scale),
                   .scale = scale,
                   .tilt = -8,
                   .stance = stance_mix(SKIER_STANCES[STANCE_GLIDE], SKIER_STANCES[STANCE_CROUCH],
                                        0.15 + 0.15 * sin(seconds * 2.5)),
                   .outfit = costume,
                   .light = WHITE};
    skier_draw_scarf(canvas, &skier, seconds);
    skier_draw(canvas, &skier);
}

const ViewType SKI_VIEW = {.size = sizeof(SkiView),
                           .start = start,
                           .tick = tick,
                           .prepare = prepare,
                           .draw = draw,
                           .locate = locate,
                           .draw_costume = draw_costume};
