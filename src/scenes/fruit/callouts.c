#include "scenes/fruit/callouts.h"

#include "draw/ease.h"
#include "scenes/fruit/field.h"
#include "scenes/fruit/lettering.h"
#include "scenes/fruit/looks.h"
#include "scenes/fruit/numerals.h"
#include "scenes/words.h"

static const struct {
    double life, rise;
    double points_height, word_size;
    Vec2 room; // kept clear to each side of it, and above and below
} RANKS[CALLOUT_RANKS] = {
    [CALLOUT_POINTS] = {0.55, 36, 30, TEXT_SMALL, {40, 30}},
    [CALLOUT_PRIZE] = {0.95, 20, 62, TEXT_LARGE, {140, 75}},
    [CALLOUT_BANNER] = {1.1, 10, 0, TEXT_HEADING, {150, 45}},
};

constexpr double LEAVING = 0.14; // seconds
constexpr double SCOREBOARD_FOOT = 96.0;

constexpr Vec2 BANNER_PLACE = {STAGE_WIDTH / 2, 125};

void callouts_prepare(Canvas *canvas, const Language *language) {
    numerals_prepare(canvas);
    text_prepare(canvas, language_text(language, "fruit.centre"), TEXT_SMALL);
    text_prepare(canvas, language_text(language, "fruit.streak"), TEXT_SMALL);
    static const char *const prizes[] = {"fruit.combo", "fruit.one_hit", "fruit.hits",
                                         "fruit.life"};
    for (int i = 0; i < COUNT_OF(prizes); i++) {
        text_prepare(canvas, language_text(language, prizes[i]), TEXT_LARGE);
    }
    text_prepare(canvas, language_text(language, "fruit.time"), TEXT_HEADING);
    for (int kind = 0; kind < FRUIT_KIND_COUNT; kind++) {
        if (FRUIT_LOOKS[kind].word) {
            text_prepare(canvas, language_text(language, FRUIT_LOOKS[kind].word),
                         FRUIT_KINDS[kind].power_ticks > 0 ? TEXT_HEADING : TEXT_LARGE);
        }
    }
}

void callouts_tick(Callouts *callouts) {
    int kept = 0;
    for (int i = 0; i < callouts->count; i++) {
        Callout callout = callouts->all[i];
        callout.age += TICK_SECONDS;
        if (callout.age < RANKS[callout.rank].life) {
            callouts->all[kept++] = callout;
        }
    }
    callouts->count = kept;
}

static bool overlap(const Callout *a, const Callout *b) {
    Vec2 room = vec2_scale(vec2_add(RANKS[a->rank].room, RANKS[b->rank].room), 0.85);
    return fabs(a->at.x - b->at.x) < room.x && fabs(a->at.y - b->at.y) < room.y;
}

static Vec2 kept_on_stage(Vec2 at, Vec2 room) {
    return vec2(clamp(at.x, room.x, STAGE_WIDTH - room.x),
                clamp(at.y, SCOREBOARD_FOOT + room.y, STAGE_HEIGHT - 40 - room.y));
}

// At how many of four moments in the next half second something in flight would be over it.
static int passes(const Callout *callout, const FruitFlight *flight, double radius, double time) {
    Vec2 room = RANKS[callout->rank].room;
    int count = 0;
    for (int step = 1; step <= 4; step++) {
        Vec2 at = field_point(fruit_flight_position(flight, time + 0.12 * step));
        count += fabs(at.x - callout->at.x) < room.x + radius &&
                 fabs(at.y - callout->at.y) < room.y + radius;
    }
    return count;
}

// How much it would be in the way of a banner to come, other words, fruit and pieces.
static double crowding(const Callouts *callouts, const Callout *callout, const FruitGame *game) {
    double total = overlap(&(Callout){CALLOUT_BANNER, .at = BANNER_PLACE}, callout) ? 2 : 0;
    for (const Callout *old = callouts->all; old < callouts->all + callouts->count; old++) {
        total += overlap(old, callout) ? 10 * square(old->rank) : 0;
    }
    for (const Fruit *fruit = game->fruit; fruit < game->fruit + FRUIT_SLOTS; fruit++) {
        total += fruit->id ? passes(callout, &fruit->flight, fruit->radius, game->clock.time) : 0;
    }
    for (const FruitPiece *piece = game->pieces; piece < game->pieces + FRUIT_PIECE_SLOTS;
         piece++) {
        total += piece->id ? 0.15 * passes(callout, &piece->flight, 0, game->clock.time) : 0;
    }
    return total;
}

// A prize stands aside from its fruit, so that they are seen to fall apart, where it is clearest.
static Vec2 clearest_place(const Callouts *callouts, Callout callout, const FruitGame *game) {
    static const Vec2 asides[] = {{0, -140},   {0, 160},    {-240, -130},
                                  {240, -130}, {-240, 150}, {240, 150}};
    Vec2 from = callout.at;
    Vec2 best = from;
    double least = INFINITY;
    for (int i = 0; i < COUNT_OF(asides); i++) {
        callout.at = kept_on_stage(vec2_add(from, asides[i]), RANKS[callout.rank].room);
        double crowd = crowding(callouts, &callout, game);
        if (crowd < least) {
            least = crowd;
            best = callout.at;
        }
    }
    return best;
}

// Words never pile up. A callout sends off whatever is in its way, but a banner only moves a prize
// down. Mere points leave for anything greater, and do not repeat each other's word.
static void add(Callouts *callouts, Callout callout, const FruitGame *game) {
    bool mere = callout.rank == CALLOUT_POINTS;
    callout.at = callout.rank == CALLOUT_PRIZE
                     ? clearest_place(callouts, callout, game)
                     : kept_on_stage(callout.at, RANKS[callout.rank].room);
    for (Callout *old = callouts->all; old < callouts->all + callouts->count; old++) {
        if (mere && old->rank > callout.rank && overlap(old, &callout)) {
            return;
        }
        if (old->rank == CALLOUT_PRIZE && callout.rank == CALLOUT_BANNER &&
            overlap(old, &callout)) {
            old->at.y = callout.at.y + RANKS[callout.rank].room.y + RANKS[old->rank].room.y;
        } else if (overlap(old, &callout)) {
            old->age = greater(old->age, RANKS[old->rank].life - LEAVING / 4);
        } else if (!mere && old->rank == CALLOUT_POINTS) {
            old->age = greater(old->age, RANKS[old->rank].life - LEAVING);
        } else if (mere && old->word == callout.word) {
            callout.word = nullptr;
        }
    }
    if (callouts->count < MOST_CALLOUTS) {
        callouts->all[callouts->count++] = callout;
    }
}

const char *callouts_hits_word(int hits) {
    return hits == 1 ? "fruit.one_hit" : "fruit.hits";
}

void callouts_react(Callouts *callouts, const FruitEvent *event, const FruitGame *game) {
    const FruitLook *look = &FRUIT_LOOKS[event->kind];
    Callout callout = {CALLOUT_PRIZE, event->position, GOLD, event->points, .count = event->count};
    switch (event->type) {
    case FRUIT_EVENT_CUT:
        if (FRUIT_KINDS[event->kind].bonus > 0) {
            callout.word = look->word;
        } else {
            callout.rank = CALLOUT_POINTS;
            callout.at.y -= FRUIT_KINDS[event->kind].radius + 30;
            callout.colour = event->centre ? GOLD : CREAM;
            callout.word = event->centre ? "fruit.centre" : nullptr;
        }
        break;
    case FRUIT_EVENT_COMBO:
        callout.word = "fruit.combo";
        callout.points += event->bonus;
        callout.streak = event->bonus > 0 ? event->run : 0;
        callout.colour = colour_mix(rgb(0xffc428), rgb(0xffa010), progress(event->count, 3, 8));
        break;
    case FRUIT_EVENT_BIG_BURST:
        callout.word = callouts_hits_word(event->count);
        break;
    case FRUIT_EVENT_BOMB:
        callout.colour = rgb(0xff2818);
        break;
    case FRUIT_EVENT_LIFE_GAINED:
        callout.colour = LEAF;
        callout.word = "fruit.life";
        break;
    case FRUIT_EVENT_POWER_ON:
        callout = (Callout){CALLOUT_BANNER, BANNER_PLACE, look->aura, .word = look->word};
        break;
    case FRUIT_EVENT_END:
        if (game->end != FRUIT_END_TIME) {
            return;
        }
        callout = (Callout){CALLOUT_BANNER, BANNER_PLACE, GOLD, .word = "fruit.time"};
        break;
    default:
        return;
    }
    add(callouts, callout, game);
}

static void draw_callout(const Callout *callout, Canvas *canvas, const Language *language) {
    double size = RANKS[callout->rank].word_size;
    double height = callout->points != 0 ? RANKS[callout->rank].points_height : 0;
    Vec2 figures = vec2(0, callout->word ? -0.35 * height : 0);
    Vec2 word = vec2(0, height > 0 ? figures.y + 0.58 * height + 0.63 * size : 0);
    if (callout->streak >= 2) {
        Phrase words = LANGUAGE_FILL(language, "fruit.streak", words_number(callout->streak).text);
        lettering_draw_quiet(canvas, words.text, vec2(-10, word.y + 35), TEXT_SMALL, CREAM);
    }
    if (callout->word) {
        Phrase words = LANGUAGE_FILL(language, callout->word, words_number(callout->count).text);
        (callout->rank == CALLOUT_POINTS ? lettering_draw_quiet : lettering_draw_loud)(
            canvas, words.text, word, size, callout->colour);
    }
    if (height > 0) {
        numerals_draw(canvas, words_figure("%+d", callout->points).text, figures, height,
                      ALIGN_CENTRE, callout->colour);
    }
}

void callouts_draw(const Callouts *callouts, Canvas *canvas, const Language *language,
                   double seconds_ago) {
    Pen saved = canvas->pen;
    for (int i = 0; i < callouts->count; i++) {
        const Callout *callout = &callouts->all[i];
        double life = RANKS[callout->rank].life;
        double age = greater(callout->age - seconds_ago, 0);
        double scale = lerp(0.3, 1, ease_pop(age / 0.2)) * ease_out((life - age) / LEAVING);
        canvas_translate(canvas, callout->at);
        canvas_translate(canvas, vec2(0, -RANKS[callout->rank].rise * ease_out(age / life)));
        canvas_rotate(canvas, -0.06 - 0.2 * (1 - ease_pop(age / 0.3)));
        canvas_scale(canvas, scale, scale);
        draw_callout(callout, canvas, language);
        canvas->pen = saved;
    }
}
