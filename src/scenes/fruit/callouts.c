#include "scenes/fruit/callouts.h"

#include "draw/ease.h"
#include "scenes/fruit/lettering.h"
#include "scenes/fruit/looks.h"
#include "scenes/fruit/numerals.h"

static const struct {
    double life, rise;
    double points_height, word_size;
    Vec2 room; // kept clear to each side of it, and above and below
} ranks[CALLOUT_RANKS] = {
    [CALLOUT_POINTS] = {0.55, 36, 30, TEXT_SMALL, {40, 30}},
    [CALLOUT_PRIZE] = {0.95, 20, 62, TEXT_LARGE, {140, 75}},
    [CALLOUT_BANNER] = {1.1, 10, 0, TEXT_HEADING, {150, 45}},
};

#define LEAVING 0.14 // seconds
#define SCOREBOARD_FOOT 76.0
#define CLEARANCE                                                                                  \
    130.0 // a prize stands this far over its fruit, so that they are seen to fall apart

static const Vec2 banner_place = {STAGE_WIDTH / 2, 125};

void callouts_prepare(Canvas *canvas, const Language *language) {
    numerals_prepare(canvas);
    text_prepare(canvas, language_text(language, "fruit.centre"), TEXT_SMALL);
    text_prepare(canvas, language_text(language, "fruit.streak"), TEXT_SMALL);
    static const char *const prizes[] = {"fruit.combo", "fruit.hits", "fruit.life"};
    for (int i = 0; i < COUNT_OF(prizes); i++) {
        text_prepare(canvas, language_text(language, prizes[i]), TEXT_LARGE);
    }
    text_prepare(canvas, language_text(language, "fruit.time"), TEXT_HEADING);
    for (int kind = 0; kind < FRUIT_KIND_COUNT; kind++) {
        if (fruit_looks[kind].word) {
            text_prepare(canvas, language_text(language, fruit_looks[kind].word),
                         fruit_kinds[kind].power_ticks > 0 ? TEXT_HEADING : TEXT_LARGE);
        }
    }
}

void callouts_tick(Callouts *callouts) {
    int kept = 0;
    for (int i = 0; i < callouts->count; i++) {
        Callout callout = callouts->all[i];
        callout.age += TICK_SECONDS;
        if (callout.age < ranks[callout.rank].life) {
            callouts->all[kept++] = callout;
        }
    }
    callouts->count = kept;
}

static bool overlap(const Callout *a, const Callout *b) {
    Vec2 room = vec2_scale(vec2_add(ranks[a->rank].room, ranks[b->rank].room), 0.85);
    return fabs(a->at.x - b->at.x) < room.x && fabs(a->at.y - b->at.y) < room.y;
}

// Words never pile up. A callout sends off whatever is in its way, and a great one all mere
// points; before a greater one, it steps down or is left out.
static void add(Callouts *callouts, Callout callout) {
    Vec2 room = ranks[callout.rank].room;
    callout.at = vec2(clamp(callout.at.x, room.x, STAGE_WIDTH - room.x),
                      clamp(callout.at.y, SCOREBOARD_FOOT + room.y, STAGE_HEIGHT - 40 - room.y));
    for (Callout *old = callouts->all; old < callouts->all + callouts->count; old++) {
        if (old->rank > callout.rank && overlap(old, &callout)) {
            if (callout.rank == CALLOUT_POINTS) {
                return;
            }
            callout.at.y = old->at.y + ranks[old->rank].room.y + room.y;
        }
    }
    for (Callout *old = callouts->all; old < callouts->all + callouts->count; old++) {
        if (overlap(old, &callout)) {
            old->age = greater(old->age, ranks[old->rank].life - LEAVING / 4);
        } else if (old->rank == CALLOUT_POINTS && callout.rank > old->rank) {
            old->age = greater(old->age, ranks[old->rank].life - LEAVING);
        }
    }
    if (callouts->count < MOST_CALLOUTS) {
        callouts->all[callouts->count++] = callout;
    }
}

void callouts_react(Callouts *callouts, const FruitEvent *event, const FruitGame *game) {
    const FruitLook *look = &fruit_looks[event->kind];
    Callout callout = {CALLOUT_PRIZE, event->position, GOLD, event->points, .count = event->count};
    switch (event->type) {
    case FRUIT_EVENT_CUT:
        if (fruit_kinds[event->kind].bonus > 0) {
            callout.word = look->word;
        } else {
            callout.rank = CALLOUT_POINTS;
            callout.at.y -= fruit_kinds[event->kind].radius;
            callout.colour = event->centre ? GOLD : CREAM;
            callout.word = event->centre ? "fruit.centre" : NULL;
        }
        break;
    case FRUIT_EVENT_COMBO:
        callout.word = "fruit.combo";
        callout.points += event->bonus;
        callout.streak = event->bonus > 0 ? event->run : 0;
        callout.colour = colour_mix(rgb(0xffb818), rgb(0xff8010), progress(event->count, 3, 8));
        break;
    case FRUIT_EVENT_BIG_BURST:
        callout.word = "fruit.hits";
        break;
    case FRUIT_EVENT_BOMB:
        callout.colour = rgb(0xff2818);
        break;
    case FRUIT_EVENT_LIFE_GAINED:
        callout.colour = LEAF;
        callout.word = "fruit.life";
        break;
    case FRUIT_EVENT_POWER_ON:
        callout = (Callout){CALLOUT_BANNER, banner_place, look->aura, .word = look->word};
        break;
    case FRUIT_EVENT_END:
        if (game->end != FRUIT_END_TIME) {
            return;
        }
        callout = (Callout){CALLOUT_BANNER, banner_place, GOLD, .word = "fruit.time"};
        break;
    default:
        return;
    }
    callout.at.y -= callout.rank == CALLOUT_PRIZE ? CLEARANCE : 0;
    add(callouts, callout);
}

static void draw_callout(const Callout *callout, Canvas *canvas, const Language *language) {
    double size = ranks[callout->rank].word_size;
    double height = callout->points != 0 ? ranks[callout->rank].points_height : 0;
    Vec2 figures = vec2(0, callout->word ? -0.35 * height : 0);
    Vec2 word = vec2(0, height > 0 ? figures.y + 0.58 * height + 0.63 * size : 0);
    if (callout->streak >= 2) {
        Phrase words = LANGUAGE_FILL(language, "fruit.streak", numeral(callout->streak).text);
        lettering_draw_quiet(canvas, words.text, vec2(-10, word.y + 35), TEXT_SMALL, CREAM);
    }
    if (callout->word) {
        Phrase words = LANGUAGE_FILL(language, callout->word, numeral(callout->count).text);
        (callout->rank == CALLOUT_POINTS ? lettering_draw_quiet : lettering_draw_loud)(
            canvas, words.text, word, size, callout->colour);
    }
    if (height > 0) {
        numerals_draw(canvas, numeral_signed(callout->points).text, figures, height, ALIGN_CENTRE,
                      callout->colour);
    }
}

void callouts_draw(const Callouts *callouts, Canvas *canvas, const Language *language,
                   double seconds_ago) {
    Pen saved = canvas->pen;
    for (int i = 0; i < callouts->count; i++) {
        const Callout *callout = &callouts->all[i];
        double life = ranks[callout->rank].life;
        double age = greater(callout->age - seconds_ago, 0);
        double scale = lerp(0.3, 1, ease_pop(age / 0.2)) * ease_out((life - age) / LEAVING);
        canvas_translate(canvas, callout->at);
        canvas_translate(canvas, vec2(0, -ranks[callout->rank].rise * ease_out(age / life)));
        canvas_rotate(canvas, -0.06 - 0.2 * (1 - ease_pop(age / 0.3)));
        canvas_scale(canvas, scale, scale);
        draw_callout(callout, canvas, language);
        canvas->pen = saved;
    }
}
