// The promises of scenes/ski/camera.h, measured over whole runs by bots and simulated players.
#include "assist/ski/bot.h"
#include "players/ski_player.h"
#include "scenes/ski/camera.h"
#include "support/check.h"

constexpr int SEEDS = 4;
constexpr int RUN_TICKS = 100 * TICKS_PER_SECOND;
constexpr int MEMORY = 2 * TICKS_PER_SECOND;

// The last few seconds of a run, as one window showed them.
typedef struct {
    SkiGame game;
    Stage stage;
    Lens lenses[MEMORY];
    int ticks;
} Film;

// The worst that any run showed.
typedef struct {
    double least_share, most_share; // of the window's width, left of the rider
    int rider_lost;                 // ticks
    int hazards, landings;
    double hazard_notice, landing_notice; // seconds in view
    double jolt;                          // of the snow beneath the rider, in units a tick²
} Findings;

static const Lens *lens_ago(const Film *film, int ticks) {
    return &film->lenses[(film->ticks - 1 - ticks) % MEMORY];
}

static bool shows(const Film *film, int ticks_ago, Vec2 point) {
    return box_contains(film->stage.visible, lens_point(lens_ago(film, ticks_ago), point));
}

static Vec2 snow_at(const Film *film, double x) {
    return vec2(x, terrain_height(&film->game.conditions.terrain, x));
}

static double seconds_in_view(const Film *film, Vec2 point) {
    int ticks = 0;
    while (ticks < MEMORY && shows(film, ticks, point)) {
        ticks++;
    }
    return ticks * TICK_SECONDS;
}

static void judge_rider(const Film *film, Findings *findings) {
    Vec2 feet = film->game.rider.position;
    Box all = film->stage.visible;
    double share = (lens_point(lens_ago(film, 0), feet).x - all.x) / all.width;
    findings->least_share = lesser(findings->least_share, share);
    findings->most_share = greater(findings->most_share, share);
    findings->rider_lost +=
        !shows(film, 0, feet) || !shows(film, 0, vec2(feet.x, feet.y + RIDER_HEIGHT));
}

// A hazard counts when the rider reaches it on or near the snow, where it could hurt.
static void judge_hazard(const Film *film, const Rider *before, double x, Findings *findings) {
    Vec2 feet = film->game.rider.position;
    if (before->position.x < x && x <= feet.x && feet.y - snow_at(film, x).y < RIDER_HEIGHT) {
        findings->hazards++;
        findings->hazard_notice =
            lesser(findings->hazard_notice, seconds_in_view(film, snow_at(film, x)));
    }
}

static void judge_course(const Film *film, const Rider *before, Findings *findings) {
    const Rider *rider = &film->game.rider;
    const Rock *rock = course_next_rock(&film->game.course, before->position.x);
    const Chasm *chasm = course_next_chasm(&film->game.course, before->position.x);
    judge_hazard(film, before, rock ? rock_from(rock) : INFINITY, findings);
    judge_hazard(film, before, chasm ? chasm->from : INFINITY, findings);
    if (before->state == RIDER_FLYING && rider->state != RIDER_FLYING) {
        findings->landings++;
        findings->landing_notice =
            lesser(findings->landing_notice, seconds_in_view(film, rider->position));
    }
}

static void judge_motion(const Film *film, Findings *findings) {
    Vec2 snow = snow_at(film, film->game.rider.position.x);
    Vec2 midway =
        vec2_lerp(lens_point(lens_ago(film, 0), snow), lens_point(lens_ago(film, 2), snow), 0.5);
    double jolt = 2 * vec2_distance(midway, lens_point(lens_ago(film, 1), snow));
    findings->jolt = greater(findings->jolt, jolt);
}

// A fall down a chasm takes the rider out of the picture, so judging waits until that is well over.
static void watch_run(Film *film, SkiDriver *driver, void *state, Findings *findings) {
    Camera camera;
    camera_start(&camera, &film->game);
    for (int settled = 0; film->ticks < RUN_TICKS; settled++) {
        Rider before = film->game.rider;
        SkiInput input = driver(state, &film->game);
        SkiEvents events;
        ski_step(&film->game, &input, &events);
        camera_tick(&camera, &film->game);
        film->lenses[film->ticks++ % MEMORY] =
            framing_lens(camera_framing(&camera, 1), &film->stage);
        if (film->game.rider.state == RIDER_FALLING) {
            settled = 0;
            continue;
        }
        judge_rider(film, findings);
        if (settled >= MEMORY) {
            judge_course(film, &before, findings);
            judge_motion(film, findings);
        }
    }
}

static void check_promises(Stage stage, double start) {
    Findings findings = {.least_share = 1, .hazard_notice = INFINITY, .landing_notice = INFINITY};
    for (int run = 0; run < SEEDS; run++) {
        Film film = {.stage = stage};
        ski_start(&film.game, SKI_ZEN, (uint64_t)stage.pixel_width + run);
        ski_place(&film.game, start, 14);
        if (run < SKI_SKILL_COUNT) {
            SkiPlayer player = ski_player(SKI_SKILLS[run], run);
            watch_run(&film, ski_drive_player, &player, &findings);
        } else {
            SkiBot bot;
            ski_bot_start(&bot, SKI_BOT_BEST);
            watch_run(&film, ski_drive_bot, &bot, &findings);
        }
    }
    assert_between(findings.least_share, 0.25, 0.3);
    assert_between(findings.most_share, 0.25, 0.3);
    assert_int_equal(findings.rider_lost, 0);
    assert_between(findings.hazards, 20, INFINITY);
    assert_between(findings.hazard_notice, 1.2, INFINITY);
    assert_between(findings.landings, 50, INFINITY);
    assert_between(findings.landing_notice, 1.2, INFINITY);
    assert_between(findings.jolt, 0, 3);
}

TEST(it_keeps_its_promises_in_the_usual_window) {
    check_promises(stage_fit(1280, 720), 0);
}

TEST(it_keeps_them_in_a_wide_window_and_a_tall_one) {
    check_promises(stage_fit(1600, 500), 5000);
    check_promises(stage_fit(600, 900), 5000);
}

TEST(it_keeps_them_a_thousand_kilometres_out) {
    check_promises(stage_fit(1920, 1080), 1e6);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_keeps_its_promises_in_the_usual_window),
        cmocka_unit_test(it_keeps_them_in_a_wide_window_and_a_tall_one),
        cmocka_unit_test(it_keeps_them_a_thousand_kilometres_out),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
