#include "scenes/ski/guides.h"

#include "draw/ease.h"
#include "draw/mesh.h"
#include "draw/shapes.h"
#include "draw/text.h"
#include "scenes/words.h"
#include "ski/snow.h"
#include "ski/tuning.h"

constexpr int ARC_KNOTS = 36;
constexpr int RIBBON_TURNS = 4;

constexpr double RIBBON_CELL = 3.0; // metres
constexpr double POOR_HOP = 90.0; // scores at which the ribbon starts to show, and is at its widest
constexpr double RICH_HOP = 330.0;
constexpr double LEAST_AIRTIME = 0.6;    // a shorter flight is gone before its arc could be read
constexpr double LIP_NOTICE = 105.0;     // metres from which a ramp's lip follows the aim
constexpr Colour SHADOW = RGB(0x0b4f66); // under the assist's colour, which alone is lost on snow

// Slides a plain skier on from where the rider is, or will land. The cells take turns to ask the
// network, as it would say much the same on every tick.
static void consult_network(Guides *guides, const SkiGame *game, const Network *network) {
    const Rider *rider = &game->rider;
    bool flying = rider->state == RIDER_FLYING;
    double from = flying ? rider->landing.now.position.x : rider->position.x;
    double speed = flying ? flight_over_ground(&rider->landing).x : rider->speed;
    int64_t first = (int64_t)(rider->position.x / RIBBON_CELL);
    for (int64_t cell = first; cell < first + RIBBON_CELLS; cell++) {
        double x = (double)cell * RIBBON_CELL;
        bool open = x + RIBBON_CELL >= from && !course_chasm_at(&game->course, x) &&
                    x < course_next_ramp(&game->course, x)->foot;
        speed = greater(speed, GAME_PHYSICS.least_speed);
        if (x >= from) {
            Ground ground = terrain_at(&game->conditions.terrain, x);
            speed =
                snow_plain_slide(ground, speed, RIBBON_CELL / (speed * snow_direction(ground).x));
        }
        if ((cell + game->ticks) % RIBBON_TURNS == 0) {
            double score =
                open ? network_guess(network, &game->conditions, (Takeoff){.x = x, .speed = speed},
                                     SKI_TUNING.jump.hop_limit)
                           .score
                     : POOR_HOP;
            double *promise = &guides->promise[cell % RIBBON_CELLS];
            *promise = lerp(*promise, progress(score, POOR_HOP, RICH_HOP), 0.3);
        }
    }
}

void guides_tick(Guides *guides, const Round *round) {
    const SkiGame *game = &round->now.ski;
    const Rider *rider = &game->rider;
    const SkiPlan *plan = round_jump_plan(round);
    bool playing = game->end == SKI_PLAYING;

    if (course_next_ramp(&game->course, rider->position.x)->lip - rider->position.x < LIP_NOTICE) {
        double aimed = STEEPEST_TAKEOFF * rider->aim / rider->aim_limit;
        bool planned = plan && plan->launch == LAUNCH_RAMP && !plan->flying;
        guides->lip_angle =
            ease_follow(guides->lip_angle, planned ? plan->jump.angle : aimed, 0.06);
    }
    guides->arrow_angle = ease_follow(guides->arrow_angle, rider->aim, 0.04);
    guides->arrow_shown = approach(
        guides->arrow_shown, playing && !round->autoplay && rider->state == RIDER_SLIDING, 0.15);

    // A new plan fades in, so that a change of mind is never a flicker.
    bool same = plan && plan->jump.airtime > LEAST_AIRTIME &&
                vec2_distance(plan->jump.landing, guides->landing) < 3;
    guides->arc_shown = same && playing ? approach(guides->arc_shown, 1, 0.1) : 0;
    guides->landing = plan ? plan->jump.landing : guides->landing;

    bool advising = round->assist && round->network && playing;
    guides->ribbon_shown = approach(guides->ribbon_shown, advising, 0.08);
    if (advising) {
        consult_network(guides, game, round->network);
    }
}

// ---- Drawing ----

static void draw_arrow(const Guides *guides, const Shot *shot, Vec2 rider) {
    Canvas *canvas = shot->canvas;
    Pen saved = canvas->pen;
    double slant = shot_slant(shot, rider.x);
    canvas_translate(canvas, vec2_add(lens_point(&shot->lens, rider),
                                      vec2_polar(slant - PI / 2, 1.2 * shot->stature)));
    canvas_rotate(canvas, slant - radians(guides->arrow_angle));
    canvas_translate(canvas,
                     vec2((shot->game->rider.ride == RIDE_NONE ? 3.2 : 4.8) * shot->stature, 0));
    canvas->pen.opacity *= guides->arrow_shown;
    for (int coat = 0; coat < 2; coat++) {
        double rim = coat == 0 ? 1.3 : 0;
        Colour colour = coat == 0 ? colour_faded(shot->daylight.forest, 0.8) : WHITE;
        shape_disc(canvas, vec2(0, 0), 1.5 + rim, colour);
        shape_disc(canvas, vec2(8, 0), 2 + rim, colour);
        shape_polygon(canvas,
                      (Vec2[]){{29 + 2.5 * rim, 0},
                               {13 - 2 * rim, 6.5 + 2 * rim},
                               {16.5 - rim, 0},
                               {13 - 2 * rim, -6.5 - 2 * rim}},
                      4, colour);
    }
    canvas->pen = saved;
}

// A stain in the snow, which deepens where a hop would pay.
static void draw_ribbon(const Guides *guides, const Shot *shot, double rider_x) {
    Vertex top[RIBBON_CELLS];
    Vertex foot[RIBBON_CELLS];
    Colour dye = colour_mix(ASSIST, SHADOW, 0.12);
    int64_t first = (int64_t)(shot->game->rider.position.x / RIBBON_CELL);
    for (int i = 0; i < RIBBON_CELLS; i++) {
        double x = (double)(first + i) * RIBBON_CELL;
        double promise = guides->promise[(first + i) % RIBBON_CELLS] * progress(x - rider_x, 0, 5) *
                         progress(x - rider_x, (RIBBON_CELLS - 2) * RIBBON_CELL, 100);
        top[i] = vertex(shot_snow(shot, x, -0.5),
                        colour_faded(dye, guides->ribbon_shown * 0.8 * progress(promise, 0, 0.6)));
        foot[i] = vertex(vec2(top[i].at.x, top[i].at.y + 3 + 20 * promise), colour_faded(dye, 0));
    }
    mesh_blend(shot->canvas, top, foot, RIBBON_CELLS);
    mesh_feather(shot->canvas, top, RIBBON_CELLS, -1);
}

// A pin on the landing place, with the number of flips inside a turning arrow.
static void draw_landing(const Shot *shot, const Jump *jump) {
    Canvas *canvas = shot->canvas;
    Vec2 at = lens_point(&shot->lens, jump->landing);
    shape_disc(canvas, at, 6.5, SHADOW);
    shape_disc(canvas, at, 4.5, ASSIST);
    if (jump->flips > 0) {
        Vec2 down = vec2_polar(shot_slant(shot, jump->landing.x) + PI / 2, 1);
        Circle badge = {vec2_along(at, down, 40), 12.5};
        shape_line(canvas, vec2_along(at, down, 6), vec2_along(at, down, 22), 2, SHADOW);
        shape_disc(canvas, badge.centre, 18, SHADOW);
        shape_arc(canvas, badge, -PI / 2, 1.15 * PI, 2, ASSIST);
        Vec2 head = vec2(badge.centre.x, badge.centre.y - badge.radius);
        shape_polygon(canvas,
                      (Vec2[]){{head.x - 6, head.y + 0.5},
                               {head.x + 1, head.y - 4},
                               {head.x + 1, head.y + 4}},
                      3, ASSIST);
        text_draw(canvas, words_number(jump->flips).text, badge.centre,
                  (TextStyle){.size = TEXT_SMALL, .colour = WHITE, .align = ALIGN_CENTRE});
    }
}

// What is left of the flight. It fades near the rider, whom it must not hide.
void guides_draw_arc(const Guides *guides, const Shot *shot, const Round *round, Vec2 rider) {
    const SkiPlan *plan = round_jump_plan(round);
    if (!plan || guides->arc_shown == 0) {
        return;
    }
    double from = plan->flying ? shot->game->rider.flight.now.time : 0;
    Knot line[ARC_KNOTS];
    Knot shadow[ARC_KNOTS];
    for (int i = 0; i < ARC_KNOTS; i++) {
        Vec2 at =
            arc_at(&plan->arc, lerp(from, plan->jump.airtime, i / (ARC_KNOTS - 1.0))).position;
        double shown = guides->arc_shown * progress(vec2_distance(at, rider), 1.5, 6);
        line[i] = (Knot){lens_point(&shot->lens, at), 2, colour_faded(ASSIST, shown)};
        shadow[i] = (Knot){line[i].at, 3.8, colour_faded(SHADOW, 0.55 * shown)};
    }
    shape_ribbon(shot->canvas, shadow, ARC_KNOTS);
    shape_ribbon(shot->canvas, line, ARC_KNOTS);
}

void guides_draw(const Guides *guides, const Shot *shot, const Round *round, Vec2 rider) {
    const SkiPlan *plan = round_jump_plan(round);
    if (guides->ribbon_shown > 0) {
        draw_ribbon(guides, shot, rider.x);
    }
    if (plan && guides->arc_shown > 0) {
        Pen saved = shot->canvas->pen;
        shot->canvas->pen.opacity *= guides->arc_shown;
        draw_landing(shot, &plan->jump);
        shot->canvas->pen = saved;
    }
    if (guides->arrow_shown > 0) {
        draw_arrow(guides, shot, rider);
    }
}
