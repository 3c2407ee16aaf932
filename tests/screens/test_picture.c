// What reaches the screen: the same every time, whole after a reset, and calm when asked to be.
#include <string.h>

#include "draw/sprite.h"
#include "screens/puppet.h"
#include "support/check.h"

constexpr int WIDTH = 320;
constexpr int HEIGHT = 180;

typedef struct {
    uint32_t pixels[WIDTH * HEIGHT];
} Frame;

static void read_frame(App *app, Frame *frame) {
    SDL_RenderReadPixels(app->window.renderer, nullptr, SDL_PIXELFORMAT_ARGB8888, frame->pixels,
                         WIDTH * 4);
}

static double brightness(const Frame *frame) {
    double sum = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        sum += frame->pixels[i] >> 8 & 255;
    }
    return sum / (WIDTH * HEIGHT);
}

TEST(drawing_changes_nothing_and_survives_a_lost_device) {
    static Frame frames[2];
    for (GameKind game = 0; game < GAME_COUNT; game++) {
        for (int run = 0; run < 2; run++) {
            App *app = puppet_open_round((Kickoff){{game, 2, 4, false}, true, true, nullptr});
            for (int i = 0; i < 20; i++) {
                (run == 0 ? puppet_skip : puppet_run)(app, 20);
            }
            if (run == 1) {
                SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
            }
            puppet_run(app, 1);
            read_frame(app, &frames[run]);
            app_close(app);
        }
        assert_true(brightness(&frames[0]) > 20);
        assert_memory_equal(&frames[0], &frames[1], sizeof(Frame));
    }
}

// The greatest rise in brightness from one frame to the next, as a bomb is cut.
static double flash_of_a_bomb(bool flashes) {
    App *app = puppet_open_round(
        (Kickoff){.plan = {GAME_FRUIT, FRUIT_CLASSIC, 3, false}, .autoplay = true});
    Settings settings = app_settings(app);
    settings.flashes = flashes;
    settings.shake = flashes;
    app_change_settings(app, settings);
    Round *round = &puppet_play(app)->show.round;
    while (round->now.fruit.end == FRUIT_END_NONE) {
        for (int i = 0; i < FRUIT_SLOTS; i++) {
            const Fruit *bomb = &round->now.fruit.fruit[i];
            if (bomb->flying && bomb->kind == FRUIT_BOMB && bomb->position.y > 250) {
                Vec2 at = vec2(bomb->position.x, STAGE_HEIGHT - bomb->position.y);
                round->autoplay = false;
                puppet_button(app, vec2(at.x, at.y - 60), SDL_BUTTON_LEFT, true);
                puppet_move(app, vec2(at.x, at.y + 60));
            }
        }
        puppet_skip(app, 1);
    }
    assert_int_equal(round->now.fruit.end, FRUIT_END_BOMB);
    static Frame frame;
    double last = INFINITY;
    double greatest = 0;
    for (int i = 0; i < 70; i++) {
        puppet_run(app, 1);
        read_frame(app, &frame);
        greatest = greater(greatest, brightness(&frame) - last);
        last = brightness(&frame);
    }
    app_close(app);
    return greatest;
}

TEST(flashes_can_be_turned_off) {
    assert_between(flash_of_a_bomb(true), 40, 255);
    assert_between(flash_of_a_bomb(false), 0, 20);
}

static void paint_white(Image *image, const Art *, const Stage *) {
    memset(image->pixels, 255, sizeof(uint32_t) * image->width * image->height);
}

TEST(the_software_renderer_draws_a_huge_turned_sprite) {
    static const Art sheet = {.paint = paint_white, .width = 1280, .height = 1280};
    App *app = puppet_open((AppOptions){2560, 1440});
    canvas_begin(app->canvas, window_stage(&app->window));
    sprite_draw(app->canvas, &sheet, vec2(640, 360), 1600, 0.3, WHITE);
    canvas_flush(app->canvas);
    uint32_t pixel = 0;
    SDL_RenderReadPixels(app->window.renderer, &(SDL_Rect){1500, 500, 1, 1},
                         SDL_PIXELFORMAT_ARGB8888, &pixel, sizeof pixel);
    assert_int_equal(pixel, 0xffffffff);
    app_close(app);
}

TEST(the_games_draw_in_a_window_of_any_size) {
    const SDL_Point sizes[] = {{1, 1}, {16, 900}, {1900, 16}, {601, 901}, {2560, 1440}};
    for (GameKind game = 0; game < GAME_COUNT; game++) {
        App *app = puppet_open_round((Kickoff){{game, 2, 4, false}, true, true, nullptr});
        for (int i = 0; i < COUNT_OF(sizes); i++) {
            SDL_SetWindowSize(app->window.handle, sizes[i].x, sizes[i].y);
            puppet_run(app, 200);
            assert_int_equal(app->canvas->stage.pixel_height, sizes[i].y);
        }
        app_close(app);
    }
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawing_changes_nothing_and_survives_a_lost_device),
        cmocka_unit_test(flashes_can_be_turned_off),
        cmocka_unit_test(the_software_renderer_draws_a_huge_turned_sprite),
        cmocka_unit_test(the_games_draw_in_a_window_of_any_size),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
