#include "scenes/fruit/scoreboard.h"

#include "draw/ease.h"
#include "draw/shapes.h"
#include "scenes/fruit/figure.h"
#include "scenes/fruit/lettering.h"
#include "scenes/fruit/looks.h"
#include "scenes/fruit/numerals.h"
#include "scenes/words.h"

constexpr double ROW = 44.0;         // the middle of the top row, from the window's top
constexpr double RIGHT_ROOM = 124.0; // from the window's right to the middle of the last icon
constexpr double ICON_RADIUS = 19.0;

constexpr int HURRY_SECONDS = 10;

static const Art HEART = {.svg = "fruit/life.svg", .width = 50};
static const Art BROKEN_HEART = {.svg = "fruit/life-lost.svg", .width = 50};
static const Art WEDGE = {.svg = "fruit/wedge.svg", .width = 64};

void fruit_scoreboard_start(FruitScoreboard *board, const FruitGame *game) {
    board->score = game->score;
    for (int i = 0; i < SCOREBOARD_MOST_LIVES; i++) {
        board->lives[i] = i < game->lives;
    }
}

void fruit_scoreboard_tick(FruitScoreboard *board, const FruitGame *game, const FruitGame *before) {
    board->score = ease_follow(board->score, game->score, 0.07);
    board->bounce = game->score != before->score ? 1 : approach(board->bounce, 0, 4 * TICK_SECONDS);
    for (int i = 0; i < SCOREBOARD_MOST_LIVES; i++) {
        board->lives[i] = approach(board->lives[i], i < game->lives, 2 * TICK_SECONDS);
    }
    for (int i = 0; i < FRUIT_POWER_COUNT; i++) {
        board->powers[i] = approach(board->powers[i], game->power_ticks[i] > 0, 4 * TICK_SECONDS);
    }
}

void fruit_scoreboard_prepare(Canvas *canvas, const Language *language) {
    sprite_prepare(canvas, &HEART);
    sprite_prepare(canvas, &BROKEN_HEART);
    sprite_prepare(canvas, &WEDGE);
    for (int power = 0; power < FRUIT_POWER_COUNT; power++) {
        figure_prepare(canvas, fruit_power_kind((FruitPower)power), ICON_RADIUS, false);
    }
    numerals_prepare(canvas);
    text_prepare(canvas, language_text(language, "fruit.best"), TEXT_SMALL);
}

static void draw_score(const FruitScoreboard *board, Canvas *canvas, const Staging *staging) {
    double left = canvas->stage.visible.x;
    double swell = square(board->bounce);
    int64_t score = llround(board->score);
    sprite_draw(canvas, &WEDGE, vec2(left + 50, ROW), WEDGE.width * (1 + 0.15 * swell),
                -0.2 * swell, WHITE);
    Colour doubled = FRUIT_LOOKS[fruit_power_kind(FRUIT_POWER_DOUBLE)].aura;
    numerals_draw(canvas, words_number(score).text, vec2(left + 88, ROW), 44 + 8 * swell,
                  ALIGN_LEFT,
                  colour_mix(rgb(0xffa810), doubled, board->powers[FRUIT_POWER_DOUBLE]));
    if (staging->best > 0) {
        bool beaten = score > staging->best;
        Phrase best = LANGUAGE_FILL(staging->language, "fruit.best",
                                    words_number(beaten ? score : staging->best).text);
        double width = text_width(canvas, best.text, (TextStyle){.size = TEXT_SMALL});
        lettering_draw_quiet(canvas, best.text, vec2(left + 36 + width / 2, ROW + 46), TEXT_SMALL,
                             beaten ? LEAF : CREAM);
    }
}

static void draw_clock(Canvas *canvas, int ticks_left) {
    int seconds = (ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    bool hurry = seconds <= HURRY_SECONDS;
    double beat =
        hurry && seconds > 0 ? progress(seconds * TICKS_PER_SECOND - ticks_left, 20, 0) : 0;
    Snippet time = words_figure("%d:%02d", seconds / 60, seconds % 60);
    numerals_draw(canvas, time.text, vec2(STAGE_WIDTH / 2, ROW), 38 + 9 * square(beat),
                  ALIGN_CENTRE, hurry ? rgb(0xff2818) : rgb(0xf0d8b0));
}

// A heart that is lost swells and fades from over a broken one.
static void draw_life(Canvas *canvas, Vec2 at, double alive) {
    if (alive < 1) {
        sprite_draw(canvas, &BROKEN_HEART, at, HEART.width, 0, WHITE);
    }
    sprite_draw(canvas, &HEART, at, HEART.width * (2.2 - 1.2 * alive), 0.5 * (1 - alive),
                colour_faded(WHITE, alive));
}

static void draw_power(Canvas *canvas, FruitKind kind, int ticks_left) {
    Circle dial = {.radius = 27};
    double left = (double)ticks_left / FRUIT_KINDS[kind].power_ticks;
    shape_disc(canvas, dial.centre, dial.radius + 4, colour_faded(INK, 0.65));
    shape_arc(canvas, dial, -PI / 2 - TAU * left, -PI / 2, 4, FRUIT_LOOKS[kind].aura);
    figure_draw_plain(canvas, (Figure){kind, .circle.radius = ICON_RADIUS}, WHITE);
}

void fruit_scoreboard_draw(const FruitScoreboard *board, Canvas *canvas, const FruitGame *game,
                           const Staging *staging) {
    Box visible = canvas->stage.visible;
    Pen saved = canvas->pen;
    canvas_translate(canvas, vec2(0, visible.y));
    draw_score(board, canvas, staging);
    if (FRUIT_MODES[game->mode].ticks > 0) {
        draw_clock(canvas, game->ticks_left);
    }

    Vec2 at = vec2(visible.x + visible.width - RIGHT_ROOM, ROW);
    for (int i = lesser_int(FRUIT_MODES[game->mode].lives, SCOREBOARD_MOST_LIVES); i-- > 0;) {
        draw_life(canvas, at, board->lives[i]);
        at.x -= 52;
    }
    Pen row = canvas->pen;
    for (int power = 0; power < FRUIT_POWER_COUNT; power++) {
        if (board->powers[power] > 0) {
            double scale = ease_pop(board->powers[power]);
            canvas_translate(canvas, at);
            canvas_scale(canvas, scale, scale);
            draw_power(canvas, fruit_power_kind((FruitPower)power), game->power_ticks[power]);
            canvas->pen = row;
            at.x -= 70 * scale;
        }
    }
    canvas->pen = saved;
}
