#include "scenes/view.h"

#include "draw/shake.h"
#include "scenes/fruit/blast.h"
#include "scenes/fruit/board.h"
#include "scenes/fruit/callouts.h"
#include "scenes/fruit/field.h"
#include "scenes/fruit/flock.h"
#include "scenes/fruit/guide.h"
#include "scenes/fruit/lettering.h"
#include "scenes/fruit/mood.h"
#include "scenes/fruit/ribbon.h"
#include "scenes/fruit/scoreboard.h"
#include "scenes/fruit/soundtrack.h"
#include "scenes/fruit/spray.h"
#include "scenes/words.h"

typedef struct {
    double seconds;
    Spray spray;
    Ribbon ribbon;
    Callouts callouts;
    Mood mood;
    Blast blast;
    Shake shake;
    FruitScoreboard scoreboard;
} FruitView;

static void start(void *state, const Round *round) {
    FruitView *view = state;
    view->spray.rng = rng_seeded(round->now.fruit.seed, UINT64_MAX);
    fruit_scoreboard_start(&view->scoreboard, &round->now.fruit);
}

static void prepare(Canvas *canvas, const Staging *staging) {
    board_prepare(canvas);
    for (int kind = 0; kind < FRUIT_KIND_COUNT; kind++) {
        figure_prepare(canvas, (FruitKind)kind, FRUIT_KINDS[kind].radius, true);
    }
    spray_prepare(canvas);
    mood_prepare(canvas);
    guide_prepare(canvas);
    callouts_prepare(canvas, staging->language);
    fruit_scoreboard_prepare(canvas, staging->language);
}

// ---- Ticks ----

static void explode(FruitView *view) {
    spray_explode(&view->spray, view->blast.bomb.circle.centre);
    shake_start(&view->shake, 22);
}

// How the thing that an event is about was turned on the stage. It may be gone by now.
static double angle_of(const FruitEvent *event, const FruitGame *before) {
    for (const Fruit *fruit = before->fruit; fruit < before->fruit + FRUIT_SLOTS; fruit++) {
        if (fruit->id == event->id) {
            return -fruit->angle;
        }
    }
    return 0;
}

static void react(FruitView *view, const Round *round, FruitEvent event) {
    const FruitGame *game = &round->now.fruit;
    event.position = field_point(event.position);
    event.direction = field_direction(event.direction);
    event.offset = -event.offset;
    spray_react(&view->spray, &event);
    callouts_react(&view->callouts, &event, game);

    if (event.type == FRUIT_EVENT_BOMB) {
        if (blast_pending(&view->blast)) {
            explode(view);
        }
        Figure bomb = {event.kind,
                       {event.position, FRUIT_KINDS[event.kind].radius},
                       .angle = angle_of(&event, &round->before.fruit)};
        view->blast = (Blast){bomb, .beat = blast_beat(game->mode)};
    } else if (event.type == FRUIT_EVENT_BIG_HIT) {
        mood_gash(&view->mood, &event, angle_of(&event, &round->before.fruit));
        shake_start(&view->shake, 3);
    } else if (event.type == FRUIT_EVENT_BIG_BURST) {
        shake_start(&view->shake, 14);
    }
}

static void follow_blade(FruitView *view, const Round *round, BladeStyle style) {
    const FruitInput *input = &round->input.fruit;
    bool live = round->now.fruit.blade.live;
    Vec2 path[FRUIT_PATH_POINTS];
    for (int i = 0; i < input->point_count; i++) {
        path[i] = field_point(fruit_input_point(input, i));
        if (i > 0 && live) {
            ribbon_shed(&view->spray.sparks, &view->spray.rng, style,
                        (Segment){path[i - 1], path[i]});
        }
    }
    ribbon_age(&view->ribbon, TICK_SECONDS);
    ribbon_extend(&view->ribbon, path, input->point_count, TICK_SECONDS, input->held || live);
}

static void tick(void *state, const Round *round, const Staging *staging) {
    FruitView *view = state;
    const FruitGame *game = &round->now.fruit;
    view->seconds += TICK_SECONDS;
    spray_tick(&view->spray, game->clock.pace, flock_bustle(game));
    callouts_tick(&view->callouts);
    shake_tick(&view->shake);
    mood_tick(&view->mood, game, &view->spray.sparks, &view->spray.rng);
    fruit_scoreboard_tick(&view->scoreboard, game, &round->before.fruit);
    if (blast_tick(&view->blast)) {
        explode(view);
    }
    follow_blade(view, round, (BladeStyle)staging->costume);
    for (const Fruit *fruit = game->fruit; fruit < game->fruit + FRUIT_SLOTS; fruit++) {
        if (fruit->flying) {
            spray_follow(&view->spray, flock_figure(fruit, game->clock.time));
        }
    }
    for (int i = 0; i < round->events.fruit.count; i++) {
        react(view, round, round->events.fruit.list[i]);
    }
    fruit_soundtrack_tick(staging->audio, game, &round->before.fruit, &round->events.fruit);
}

// ---- Frames ----

static void draw_whole(const FruitView *view, Canvas *canvas, Figure figure,
                       const Staging *staging) {
    if (figure.kind != FRUIT_POMEGRANATE) {
        figure_draw(canvas, figure);
        return;
    }
    mood_draw_big_fruit(&view->mood, canvas, figure);
    if (view->mood.hits > 0 && staging->scoreboard) {
        Phrase hits = LANGUAGE_FILL(staging->language, callouts_hits_word(view->mood.hits),
                                    words_number(view->mood.hits).text);
        Pen saved = canvas->pen;
        double scale = 1.15 + 0.25 * view->mood.flinch;
        canvas_translate(canvas,
                         vec2_along(figure.circle.centre, vec2(0, -1.7), figure.circle.radius));
        canvas_rotate(canvas, -0.06);
        canvas_scale(canvas, scale, scale);
        lettering_draw_loud(canvas, hits.text, vec2(0, 0), TEXT_LARGE, GOLD);
        canvas->pen = saved;
    }
}

// Back to front. What can still be cut goes over the words, so that they never hide it.
static void draw_air(const FruitView *view, const Round *round, double blend,
                     const Staging *staging, Canvas *canvas) {
    const FruitGame *game = &round->now.fruit;
    double ago = (1 - blend) * TICK_SECONDS;
    Flock flock;
    flock_gather(&flock, &round->before.fruit, game, blend);
    particles_draw(&view->spray.smoke, canvas, vec2(0, 0), ago * game->clock.pace);
    particles_draw(&view->spray.juice, canvas, vec2(0, 0), ago * game->clock.pace);
    flock_draw_pieces(&flock, canvas);
    particles_draw(&view->spray.sparks, canvas, vec2(0, 0), ago);
    if (staging->flashes) {
        canvas->pen.blend = BLEND_ADD;
        particles_draw(&view->spray.flashes, canvas, vec2(0, 0), ago);
        ripples_draw(&view->spray.ripples, canvas, ago);
        canvas->pen.blend = BLEND_OVER;
    }
    if (staging->scoreboard) {
        callouts_draw(&view->callouts, canvas, staging->language, ago);
    }
    for (int i = 0; i < flock.whole_count; i++) {
        figure_draw_shadow(canvas, flock.whole[i].circle);
        draw_whole(view, canvas, flock.whole[i], staging);
    }
    if (round->assist && game->end == FRUIT_END_NONE && !game->big.hanging) {
        guide_draw(canvas, &round->hint, game, flock.time, ago);
    }
}

// A player's blade runs ahead of the last tick to the pointer. A bot's is blended like the fruit.
static void draw_blade(const FruitView *view, const Round *round, double blend,
                       const Staging *staging, Canvas *canvas) {
    const FruitBlade *blade = &round->now.fruit.blade;
    Ribbon ribbon = view->ribbon;
    Vec2 tip = field_point(blade->position);
    if (round->autoplay) {
        tip = vec2_lerp(field_point(round->before.fruit.blade.position), tip, blend);
        ribbon_rewind(&ribbon, (1 - blend) * TICK_SECONDS);
    } else {
        ribbon_age(&ribbon, blend * TICK_SECONDS);
    }
    if (staging->fresh_count > 0) {
        tip = staging->fresh_path[staging->fresh_count - 1];
        ribbon_extend(&ribbon, staging->fresh_path, staging->fresh_count, blend * TICK_SECONDS,
                      staging->pointer_held || blade->live);
    }
    BladeStyle style = (BladeStyle)staging->costume;
    ribbon_draw(&ribbon, canvas, style, view->seconds);
    if (round->input.fruit.point_count > 0) {
        ribbon_draw_tip(canvas, style, (Circle){tip, round->autoplay ? 22 : 15}, view->seconds);
    }
}

static void draw(const void *state, const Round *round, double blend, const Staging *staging,
                 Canvas *canvas) {
    const FruitView *view = state;
    Colour dimmed = colour_mix(WHITE, rgb(0x504858), blast_gloom(&view->blast));
    Vec2 jolt = staging->shake ? shake_offset(&view->shake) : vec2(0, 0);
    board_draw(canvas, colour_lit(mood_light(&view->mood), dimmed), jolt);

    Pen still = canvas->pen;
    canvas_translate(canvas, jolt);
    stains_draw(&view->spray.stains, canvas, dimmed);
    canvas->pen = still;
    mood_draw_edges(&view->mood, canvas, view->seconds);
    board_clip_to_counter(canvas);
    canvas_translate(canvas, jolt);
    draw_air(view, round, blend, staging, canvas);
    canvas->pen = still;

    blast_draw(&view->blast, canvas, staging->flashes);
    if (staging->scoreboard) {
        fruit_scoreboard_draw(&view->scoreboard, canvas, &round->now.fruit, staging);
    }
    draw_blade(view, round, blend, staging, canvas);
}

static Vec2 locate(const void *, const Round *, [[maybe_unused]] double blend, const Stage *,
                   Vec2 point) {
    return field_point(point);
}

const ViewType FRUIT_VIEW = {
    .size = sizeof(FruitView),
    .start = start,
    .tick = tick,
    .prepare = prepare,
    .draw = draw,
    .locate = locate,
    .draw_costume = ribbon_draw_sample,
};
