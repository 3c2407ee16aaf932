// What Ski's view paints, on SDL's software renderer, which is the less forgiving one.
#include <stdlib.h>

#include "core/memory.h"
#include "platform/assets.h"
#include "scenes/ski/mounts.h"
#include "scenes/view.h"
#include "support/check.h"

constexpr uint32_t UNPAINTED = 0xffff00ffU;

typedef struct {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    Canvas *canvas;
    Language language;
    Staging staging;
    Round round;
    void *view;
} Studio;

static Studio *studio_open(int width, int height, const char *language, RoundPlan plan) {
    Studio *studio = allocate(1, sizeof *studio);
    Problem problem;
    assert_true(language_load(&studio->language, asset_path(language).text, &problem));
    studio->surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    studio->renderer = SDL_CreateSoftwareRenderer(studio->surface);
    studio->canvas = canvas_create(studio->renderer);
    studio->staging = (Staging){.language = &studio->language, .scoreboard = true, .best = 900};
    studio->view = allocate(1, SKI_VIEW.size);
    round_start(&studio->round, plan);
    SKI_VIEW.start(studio->view, &studio->round);
    canvas_begin(studio->canvas, stage_fit(width, height));
    SKI_VIEW.prepare(studio->canvas, &studio->staging);
    assert_string_equal(studio->canvas->fault.text, "");
    return studio;
}

static void studio_close(Studio *studio) {
    canvas_destroy(studio->canvas);
    SDL_DestroyRenderer(studio->renderer);
    SDL_FreeSurface(studio->surface);
    language_free(&studio->language);
    free(studio->view);
    free(studio);
}

// Without autoplay, the rider is left to its fate.
static void play(Studio *studio, int ticks) {
    for (int i = 0; i < ticks; i++) {
        round_step(&studio->round, &(Input){.ski = SKI_NO_INPUT});
        SKI_VIEW.tick(studio->view, &studio->round, &studio->staging);
    }
}

// Returns a hash of the pixels, having checked that every one was painted.
static uint64_t paint(Studio *studio) {
    SDL_FillRect(studio->surface, nullptr, UNPAINTED);
    canvas_begin(studio->canvas, studio->canvas->stage);
    SKI_VIEW.draw(studio->view, &studio->round, 0.5, &studio->staging, studio->canvas);
    canvas_flush(studio->canvas);
    SDL_RenderFlush(studio->renderer);
    const uint32_t *pixels = studio->surface->pixels;
    uint64_t hash = 0;
    for (int i = 0; i < studio->surface->w * studio->surface->h; i++) {
        if (pixels[i] == UNPAINTED) {
            fail_msg("(%d, %d) of %d x %d is unpainted at tick %d", i % studio->surface->w,
                     i / studio->surface->w, studio->surface->w, studio->surface->h,
                     studio->round.now.ski.ticks);
        }
        hash = hash * 31 + pixels[i];
    }
    return hash;
}

TEST(every_pixel_is_painted_in_a_window_of_any_shape) {
    const SDL_Point sizes[] = {{320, 180}, {400, 125}, {150, 225}, {3, 2}, {600, 16}, {16, 300}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Studio *studio =
            studio_open(sizes[i].x, sizes[i].y, "lang/en.ini", (RoundPlan){GAME_SKI, SKI_ZEN, i});
        studio->round.autoplay = i % 2 == 0;
        for (int frame = 0; frame < 40; frame++) {
            play(studio, 97);
            paint(studio);
        }
        studio_close(studio);
    }
}

TEST(play_needs_no_texture_that_was_not_prepared) {
    const char *const languages[] = {"lang/en.ini", "lang/zh.ini"};
    for (int run = 0; run < 4; run++) {
        SkiMode mode = run < 2 ? SKI_RACE : SKI_ENDLESS;
        Studio *studio = studio_open(160, 90, languages[run % 2], (RoundPlan){GAME_SKI, mode, 1});
        studio->round.autoplay = studio->round.assist = mode == SKI_RACE;
        long uploads = studio->canvas->uploads;
        while (studio->round.now.ski.end == SKI_PLAYING) {
            play(studio, 47);
            paint(studio);
        }
        assert_int_equal(studio->canvas->uploads, uploads);
        studio_close(studio);
    }
}

// The green of the sky's top right corner, which only a flash can change quickly.
static int glare(Studio *studio) {
    paint(studio);
    return (int)(((const uint32_t *)studio->surface->pixels)[studio->surface->w - 1] >> 8 & 255);
}

// The avalanche's blow is the hardest shake and the brightest flash.
TEST(shake_and_flashes_can_each_be_turned_off) {
    Studio *studio = studio_open(320, 180, "lang/en.ini", (RoundPlan){GAME_SKI, SKI_ENDLESS, 2});
    const SkiGame *game = &studio->round.now.ski;
    while (game->rider.position.x - game->avalanche.x > 5 && game->end == SKI_PLAYING) {
        play(studio, 1);
    }
    int before = glare(studio);
    while (game->end == SKI_PLAYING) {
        play(studio, 1);
    }
    assert_int_equal(game->end, SKI_END_AVALANCHE);
    play(studio, 2);
    assert_near(glare(studio), before, 10);
    uint64_t still = paint(studio);
    studio->staging.shake = true;
    assert_int_not_equal(paint(studio), still);
    studio->staging.flashes = true;
    assert_between(glare(studio), before + 40, 255);
    studio_close(studio);
}

TEST(every_ride_has_a_look_and_a_name) {
    Studio *studio = studio_open(16, 9, "lang/en.ini", (RoundPlan){GAME_SKI, SKI_ZEN, 1});
    for (RideKind ride = RIDE_NONE + 1; ride < RIDE_KINDS; ride++) {
        const Mount *mount = &RIDE_MOUNTS[ride];
        assert_true(mount->draw && mount->phrase && mount->length > 0);
        assert_string_not_equal(language_text(&studio->language, mount->phrase), mount->phrase);
    }
    studio_close(studio);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pixel_is_painted_in_a_window_of_any_shape),
        cmocka_unit_test(play_needs_no_texture_that_was_not_prepared),
        cmocka_unit_test(shake_and_flashes_can_each_be_turned_off),
        cmocka_unit_test(every_ride_has_a_look_and_a_name),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
