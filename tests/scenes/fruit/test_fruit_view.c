#include "scenes/fruit/callouts.h"
#include "scenes/fruit/field.h"
#include "scenes/fruit/looks.h"
#include "scenes/fruit/ribbon.h"
#include "scenes/fruit/stains.h"
#include "screens/puppet.h"
#include "support/check.h"

// By the count of sides that a ray to the right crosses.
static bool encloses(const Contour *contour, Vec2 point) {
    bool inside = false;
    for (int i = 0; i < CONTOUR_CORNERS; i++) {
        Vec2 a = contour->corners[i];
        Vec2 b = contour->corners[(i + 1) % CONTOUR_CORNERS];
        inside ^= (a.y > point.y) != (b.y > point.y) &&
                  point.x < lerp(a.x, b.x, (point.y - a.y) / (b.y - a.y));
    }
    return inside;
}

TEST(every_skin_lies_within_a_contour_much_smaller_than_its_picture) {
    constexpr int WIDTH = 120;
    setenv("CARVE_ASSETS", "assets", 0);
    for (int kind = 0; kind < FRUIT_KIND_COUNT; kind++) {
        Problem problem;
        SDL_Surface *skin = sprite_load_svg(FRUIT_LOOKS[kind].skin[0].svg, WIDTH, &problem);
        assert_non_null(skin);
        Image image = {skin->pixels, skin->w, skin->h};
        Contour contour = contour_trace(&image);
        int enclosed = 0;
        for (int y = 0; y < image.height; y++) {
            for (int x = 0; x < image.width; x++) {
                bool inside = encloses(
                    &contour, vec2((x + 0.5) / image.width - 0.5, (y + 0.5) / image.height - 0.5));
                assert_true(inside || image.pixels[y * image.width + x] >> 24 == 0);
                enclosed += inside;
            }
        }
        assert_between(enclosed, 0.3 * WIDTH * WIDTH, 0.75 * WIDTH * WIDTH);
        SDL_FreeSurface(skin);
    }
}

TEST(the_ribbon_ends_under_the_pointer_and_is_gone_in_a_quarter_second) {
    Rng rng = rng_seeded(1, 0);
    Ribbon ribbon = {};
    Vec2 path[FRUIT_PATH_POINTS] = {};
    for (int tick = 0; tick < 300; tick++) {
        int count = 1 + rng_below(&rng, FRUIT_PATH_POINTS);
        double stride = tick % 20 < 10 ? 0.5 : 40;
        for (int i = 1; i < count; i++) {
            path[i] = vec2_add(path[i - 1], vec2_polar(rng_range(&rng, 0, TAU), stride));
        }
        ribbon_age(&ribbon, TICK_SECONDS);
        ribbon_extend(&ribbon, path, count, TICK_SECONDS, true);
        path[0] = path[count - 1];
        assert_near(vec2_distance(ribbon.marks[ribbon.count - 1].at, path[0]), 0, 0);
    }
    ribbon_age(&ribbon, 0.15);
    assert_true(ribbon.count > 0);
    ribbon_age(&ribbon, 0.1);
    assert_int_equal(ribbon.count, 0);
}

TEST(the_ribbon_does_not_join_two_strokes) {
    Ribbon ribbon = {};
    ribbon_extend(&ribbon, (Vec2[]){{0, 0}, {100, 0}}, 2, TICK_SECONDS, true);
    ribbon_extend(&ribbon, (Vec2[]){{100, 0}, {500, 0}}, 2, TICK_SECONDS, false);
    ribbon_extend(&ribbon, (Vec2[]){{500, 0}, {600, 0}}, 2, TICK_SECONDS, true);
    assert_int_equal(ribbon.count, 4);
    assert_false(ribbon.marks[2].joined);
    assert_true(ribbon.marks[3].joined);
}

static int stains_left(int added, double bustle, double seconds) {
    Rng rng = rng_seeded(1, 0);
    Stains stains = {};
    for (int i = 0; i < added; i++) {
        stains_add(&stains, &rng, (Circle){.radius = 50}, 0, CORAL);
    }
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        stains_tick(&stains, bustle);
    }
    return stains.count;
}

TEST(stains_last_eight_seconds_unless_they_are_crowded) {
    assert_int_equal(stains_left(5, 0, 7.9), 5);
    assert_int_equal(stains_left(5, 0, 8.1), 0);
    assert_between(stains_left(50, 0, 1), 5, MOST_STAINS - 1);
    assert_between(stains_left(50, 1, 1), 1, 4);
}

TEST(a_combo_is_called_out_clear_of_the_fruit_still_in_the_air) {
    static FruitGame game;
    FruitEvent combo = {FRUIT_EVENT_COMBO, .position = {640, 420}, .count = 3, .points = 9};
    Callouts callouts = {};
    callouts_react(&callouts, &combo, &game);
    Vec2 usual = callouts.all[0].at;

    game.fruit[0] = (Fruit){.id = 1, .radius = 50, .flight.origin = field_point(usual)};
    callouts = (Callouts){};
    callouts_react(&callouts, &combo, &game);
    assert_between(vec2_distance(callouts.all[0].at, usual), 150, 450);
}

TEST(the_last_banner_leaves_the_big_fruits_prize_to_be_read) {
    static const FruitGame game = {.end = FRUIT_END_TIME};
    Callouts callouts = {.all = {{CALLOUT_PRIZE, {640, 180}, .points = 10}}, .count = 1};
    callouts_react(&callouts, &(FruitEvent){.type = FRUIT_EVENT_END}, &game);
    for (int tick = 0; tick < TICKS_PER_SECOND / 2; tick++) {
        callouts_tick(&callouts);
    }
    assert_int_equal(callouts.count, 2);
    assert_between(callouts.all[0].at.y - callouts.all[1].at.y, 100, 200);
}

TEST(a_single_hit_on_the_big_fruit_is_not_plural) {
    static const FruitGame game;
    Callouts callouts = {};
    callouts_react(&callouts, &(FruitEvent){.type = FRUIT_EVENT_BIG_BURST, .count = 1}, &game);
    assert_string_equal(callouts.all[0].word, "fruit.one_hit");
}

TEST(a_round_in_chinese_needs_no_picture_or_glyph_that_was_not_prepared) {
    App *app = puppet_open((AppOptions){96, 54, .language = LANGUAGE_ZH});
    static Show show;
    round_start(&show.round, (RoundPlan){GAME_FRUIT, FRUIT_ARCADE, .seed = 1});
    show.round.autoplay = true;
    show_start(&show);
    Staging staging = show_staging(&show, app);
    staging.best = 100;
    long prepared = 0;
    for (int tick = 0; tick < FRUIT_MODES[FRUIT_ARCADE].ticks + TICKS_PER_SECOND; tick++) {
        show.round.assist = tick < 5 * TICKS_PER_SECOND;
        show_tick(&show, app, &(Input){}, &staging);
        if (tick % 25 == 0) {
            canvas_begin(app->canvas, window_stage(&app->window));
            show_draw(&show, app, 1, &staging);
            prepared = tick == 0 ? app->canvas->uploads : prepared;
        }
    }
    assert_true(show.round.now.fruit.tally.powers > 0);
    assert_int_equal(app->canvas->uploads, prepared);
    assert_string_equal(app->canvas->fault.text, "");
    show_end(&show);
    app_close(app);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_skin_lies_within_a_contour_much_smaller_than_its_picture),
        cmocka_unit_test(the_ribbon_ends_under_the_pointer_and_is_gone_in_a_quarter_second),
        cmocka_unit_test(the_ribbon_does_not_join_two_strokes),
        cmocka_unit_test(stains_last_eight_seconds_unless_they_are_crowded),
        cmocka_unit_test(a_combo_is_called_out_clear_of_the_fruit_still_in_the_air),
        cmocka_unit_test(the_last_banner_leaves_the_big_fruits_prize_to_be_read),
        cmocka_unit_test(a_single_hit_on_the_big_fruit_is_not_plural),
        cmocka_unit_test(a_round_in_chinese_needs_no_picture_or_glyph_that_was_not_prepared),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
