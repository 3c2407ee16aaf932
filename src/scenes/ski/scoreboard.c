#include "scenes/ski/scoreboard.h"

#include "draw/ease.h"
#include "draw/shapes.h"
#include "draw/text.h"
#include "scenes/ski/art.h"
#include "scenes/ski/mounts.h"
#include "scenes/ski/puppet.h"
#include "scenes/words.h"
#include "ski/tuning.h"

constexpr double MARGIN = 30.0;
constexpr double TOP_ROW = 42.0;
constexpr double SECOND_ROW = 82.0;
constexpr double RIGHT_EDGE = -100.0; // the pause icon is beyond it
constexpr Colour GHOST_COLOUR = RGB(0xc4c6ff);

static Snippet whole(double value) {
    return words_number((int64_t)value);
}

static TextStyle lettering(double size, Colour colour, Align align) {
    return (TextStyle){
        .size = size, .colour = colour, .align = align, .shadow = true, .counter = true};
}

void ski_scoreboard_start(SkiScoreboard *scoreboard, const SkiGame *game) {
    *scoreboard = (SkiScoreboard){.score = (double)game->score};
}

void ski_scoreboard_tick(SkiScoreboard *scoreboard, const SkiGame *before, const SkiGame *now) {
    double score = (double)now->score;
    int multiplier = ski_multiplier(now);
    scoreboard->score = approach(ease_follow(scoreboard->score, score, 0.12), score, 1);
    scoreboard->coin_bump =
        now->tally.coins > before->tally.coins ? 1 : ease_follow(scoreboard->coin_bump, 0, 0.1);
    scoreboard->chain_bump =
        now->rider.chain > before->rider.chain ? 1 : ease_follow(scoreboard->chain_bump, 0, 0.12);
    double chain_left =
        now->rider.state == RIDER_FLYING ? 1 : now->rider.chain_time / SKI_TUNING.chain.seconds;
    scoreboard->chain_left = ease_follow(scoreboard->chain_left, chain_left, 0.06);
    scoreboard->chain_shown = approach(scoreboard->chain_shown, multiplier > 1, 6 * TICK_SECONDS);
    scoreboard->multiplier = multiplier > 1 ? multiplier : scoreboard->multiplier;
}

// A disc with a rim that runs down as `share` does.
static void draw_dial(Canvas *canvas, double radius, double share, Colour colour) {
    Circle rim = {.radius = radius};
    shape_disc(canvas, rim.centre, radius + 2, colour_faded(INK, 0.5));
    if (share > 0) {
        shape_arc(canvas, rim, -PI / 2, -PI / 2 + TAU * share, 4, colour);
    }
}

static void draw_chain(const SkiScoreboard *scoreboard, const Shot *shot, Vec2 at) {
    Canvas *canvas = shot->canvas;
    Pen saved = canvas->pen;
    double size = ease_out(scoreboard->chain_shown) * (1 + 0.35 * scoreboard->chain_bump);
    canvas_translate(canvas, at);
    canvas_scale(canvas, size, size);
    draw_dial(canvas, 23, scoreboard->chain_left, GOLD);
    text_draw(canvas, words_figure("×%d", scoreboard->multiplier).text, vec2(0, 0),
              (TextStyle){.size = TEXT_BODY, .colour = GOLD, .align = ALIGN_CENTRE});
    canvas->pen = saved;
}

static void draw_ride(const Shot *shot, Vec2 at) {
    const Rider *rider = &shot->game->rider;
    double seconds = SKI_RIDES[rider->ride].seconds;
    double size = ease_pop((seconds - rider->ride_time) / 0.3);
    Canvas *canvas = shot->canvas;
    Pen saved = canvas->pen;
    canvas_translate(canvas, at);
    canvas_scale(canvas, size, size);
    draw_dial(canvas, 27, rider->ride_time / seconds, rider->ride_time < 2 ? CORAL : CREAM);
    shape_disc(canvas, vec2(0, 0), 23, RIDE_MOUNTS[rider->ride].colour);
    mount_draw_emblem(canvas, rider->ride, vec2(0, 0), 39, shot->seconds);
    canvas->pen = saved;
}

static void draw_score(const SkiScoreboard *scoreboard, const Shot *shot, const Staging *staging) {
    Canvas *canvas = shot->canvas;
    // On a steep slope the snow reaches this corner, and white figures need shade to stand on.
    double snow_y = shot_snow(shot, shot->seen.from, 9).y - canvas->stage.visible.y;
    Colour shade = colour_faded(shot->daylight.forest, 0.75 * progress(snow_y, 130, 40));
    Colour clear = colour_faded(shade, 0);
    canvas_triangle(canvas, nullptr, vertex(vec2(0, 0), shade), vertex(vec2(440, 0), clear),
                    vertex(vec2(0, 210), clear));
    double width = text_draw(canvas, whole(scoreboard->score).text, vec2(MARGIN, TOP_ROW),
                             lettering(TEXT_HEADING, WHITE, ALIGN_LEFT));
    if (staging->best > 0) {
        bool beaten = shot->game->score > staging->best;
        Snippet best = whole(beaten ? scoreboard->score : (double)staging->best);
        text_draw(canvas, LANGUAGE_FILL(staging->language, "ski.best", best.text).text,
                  vec2(MARGIN + 2, SECOND_ROW),
                  lettering(TEXT_BODY, beaten ? GOLD : CREAM, ALIGN_LEFT));
    }
    if (scoreboard->chain_shown > 0) {
        draw_chain(scoreboard, shot, vec2(MARGIN + width + 40, TOP_ROW));
    }
}

static void draw_tallies(const SkiScoreboard *scoreboard, const Shot *shot,
                         const Language *language) {
    Canvas *canvas = shot->canvas;
    const SkiTally *tally = &shot->game->tally;
    text_draw(canvas, LANGUAGE_FILL(language, "ski.metres", whole(tally->distance).text).text,
              vec2(RIGHT_EDGE, TOP_ROW), lettering(TEXT_LARGE, WHITE, ALIGN_RIGHT));
    text_draw(canvas, whole(tally->coins).text, vec2(RIGHT_EDGE - 31, SECOND_ROW - 3),
              lettering(TEXT_BODY, CREAM, ALIGN_RIGHT));
    art_draw(canvas, PICTURE_COIN, vec2(RIGHT_EDGE - 12, SECOND_ROW - 3),
             23 + 10 * scoreboard->coin_bump, 0, WHITE);
}

static void draw_race(const Shot *shot, const SkiGame *rival, const Language *language) {
    Canvas *canvas = shot->canvas;
    const SkiGame *game = shot->game;
    Vec2 start = {-180, TOP_ROW - 6};
    Vec2 finish = {180, start.y};
    Vec2 player = vec2_lerp(start, finish, game->tally.distance / game->course.finish);
    Vec2 ghost = vec2_lerp(start, finish, rival->tally.distance / game->course.finish);
    shape_line(canvas, start, finish, 8, colour_faded(INK, 0.45));
    shape_line(canvas, start, player, 8, GOLD);
    shape_polygon(
        canvas,
        (Vec2[]){{ghost.x, ghost.y - 5}, {ghost.x - 8, ghost.y - 18}, {ghost.x + 8, ghost.y - 18}},
        3, GHOST_COLOUR);
    shape_disc(canvas, finish, 7, CREAM);
    shape_disc(canvas, player, 10, WHITE);
    shape_disc(canvas, player, 6.5, CORAL);
    double lead = game->tally.distance - rival->tally.distance;
    Phrase gap =
        LANGUAGE_FILL(language, lead >= 0 ? "ski.ahead" : "ski.behind", whole(fabs(lead)).text);
    if (game->end == SKI_PLAYING && fabs(lead) >= 1) {
        text_draw(canvas, gap.text, vec2(0, start.y + 28),
                  lettering(TEXT_SMALL, CREAM, ALIGN_CENTRE));
    }
}

// Over the ghost's head, unless it could be taken for the player's.
static void draw_rival_name(const Shot *shot, const Ghost *ghost, const Language *language) {
    Vec2 feet = puppet_position(&ghost->before.rider, &ghost->now.rider, shot->blend);
    double shown =
        progress(vec2_distance(ghost->now.rider.position, shot->game->rider.position), 3, 6);
    if (shot_sees(shot, feet.x, 4) && shown > 0) {
        Pen saved = shot->canvas->pen;
        shot->canvas->pen.opacity *= shown;
        Vec2 at = vec2_along(lens_point(&shot->lens, feet), vec2(0, -5.6), shot->stature);
        const char *name = language_text(language, "ski.ghost");
        TextStyle style = {.size = TEXT_SMALL, .colour = WHITE, .align = ALIGN_CENTRE};
        shape_box(shot->canvas, box_around(at, text_width(shot->canvas, name, style) + 18, 23), 12,
                  colour_faded(rgb(0x5f5cc8), 0.8));
        text_draw(shot->canvas, name, at, style);
        shot->canvas->pen = saved;
    }
}

// A tab on the window's left edge, which reddens and throbs as the avalanche nears.
static void draw_avalanche_marker(const Shot *shot, const Language *language) {
    Canvas *canvas = shot->canvas;
    double gap = shot->game->rider.position.x - shot->avalanche;
    double shown =
        smooth_progress(gap, 95, 85) * smooth_progress(shot->seen.from - shot->avalanche, -2, 5);
    if (shown == 0) {
        return;
    }
    double alarm = progress(gap, 65, 30);
    Pen saved = canvas->pen;
    canvas_translate(canvas, vec2(canvas->stage.visible.x - 130 * (1 - shown),
                                  clamp(shot_snow(shot, shot->seen.from, 0).y - 60, 170, 500)));
    shape_box(
        canvas, (Box){-24, -20, 146, 40}, 20,
        colour_faded(colour_mix(colour_mix(INK, shot->daylight.forest, 0.5), rgb(0xd8362c), alarm),
                     0.88));
    shape_path(canvas, (Vec2[]){{15, -7}, {8, 0}, {15, 7}}, 3, 3, CREAM);
    art_draw(canvas, PICTURE_BILLOW, vec2(36, 0), 29 + 4 * alarm * sin(shot->seconds * 10),
             shot->seconds * 3, WHITE);
    text_draw(canvas, LANGUAGE_FILL(language, "ski.metres", whole(gap).text).text, vec2(58, 0),
              (TextStyle){.size = TEXT_SMALL, .colour = CREAM, .counter = true});
    canvas->pen = saved;
}

void ski_scoreboard_draw(const SkiScoreboard *scoreboard, const Shot *shot, const Ghost *ghost,
                         const Staging *staging) {
    draw_avalanche_marker(shot, staging->language);
    if (ghost->racing) {
        draw_rival_name(shot, ghost, staging->language);
    }

    // The pen goes along the top of the window: left, middle, right.
    Canvas *canvas = shot->canvas;
    Box all = canvas->stage.visible;
    Pen saved = canvas->pen;
    canvas_translate(canvas, vec2(all.x, all.y));
    draw_score(scoreboard, shot, staging);
    canvas_translate(canvas, vec2(all.width / 2, 0));
    if (ghost->racing) {
        draw_race(shot, &ghost->now, staging->language);
    }
    canvas_translate(canvas, vec2(all.width / 2, 0));
    draw_tallies(scoreboard, shot, staging->language);
    if (shot->game->rider.ride != RIDE_NONE) {
        draw_ride(shot, vec2(RIGHT_EDGE - 28, SECOND_ROW + 52));
    }
    canvas->pen = saved;
}
