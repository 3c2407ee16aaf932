// Random clicks, keys, stick moves and resizes across every screen. $SOAK_MINUTES of game time, or
// four by default; `make soak` runs an hour under the sanitizers.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "scenes/menus/title.h"
#include "screens/puppet.h"
#include "support/check.h"

static const SDL_Keycode KEYS[] = {
    SDLK_UP,  SDLK_DOWN,   SDLK_LEFT,   SDLK_RIGHT, SDLK_DOWN,   SDLK_RIGHT,
    SDLK_TAB, SDLK_RETURN, SDLK_RETURN, SDLK_SPACE, SDLK_ESCAPE, SDLK_BACKSPACE,
    SDLK_p,   SDLK_r,      SDLK_h,      SDLK_a,     SDLK_m,      SDLK_F3};

static void do_something(App *app, Rng *rng) {
    double x = rng_range(rng, -50, STAGE_WIDTH + 50);
    Vec2 at = vec2(x, rng_range(rng, -50, STAGE_HEIGHT + 50));
    SDL_Keycode key = KEYS[rng_below(rng, COUNT_OF(KEYS))];
    int roll = rng_below(rng, 200);
    if (roll < 60) {
        puppet_move(app, at);
    } else if (roll < 90) {
        puppet_button(app, at, roll < 85 ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT, roll % 2);
    } else if (roll < 130) {
        puppet_button(app, at, SDL_BUTTON_LEFT, true);
        puppet_button(app, at, SDL_BUTTON_LEFT, false);
    } else if (roll < 185) {
        puppet_key(SDL_GetScancodeFromKey(key), key, true);
        puppet_skip(app, roll % 4);
        puppet_key(SDL_GetScancodeFromKey(key), key, false);
    } else if (roll < 190) {
        SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = roll - 187}});
    } else if (roll < 194) {
        SDL_PushEvent(&(SDL_Event){.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                                             .axis = (Uint8)(roll % 2),
                                             .value = (Sint16)(roll < 192 ? 0 : (x - 640) * 45)}});
    } else if (roll < 196) {
        puppet_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    } else if (roll < 197) {
        SDL_SetWindowSize(app->window.handle, 1 + (int)fabs(at.x) / 2, 1 + (int)fabs(at.y) / 2);
    } else {
        puppet_skip(app, 400); // long enough for a round to end
    }
}

static bool is_among(const char *name, const char **names, int count) {
    for (int i = 0; i < count; i++) {
        if (strcmp(name, names[i]) == 0) {
            return true;
        }
    }
    return false;
}

TEST(nothing_that_a_player_does_breaks_a_screen) {
    const char *minutes = getenv("SOAK_MINUTES");
    long ticks = (minutes ? strtol(minutes, nullptr, 10) : 4) * 60 * TICKS_PER_SECOND;
    App *app = puppet_open((AppOptions){});
    assert_int_equal(chdir(puppet_folder()), 0); // the Lab saves where it is run
    scenes_start(app, title_scene(app, GAME_FRUIT));
    Rng rng = rng_seeded(1, 0);
    const char *seen[16];
    int screens = 0;
    for (long turn = 1; app->stats.ticks < ticks; turn++) {
        do_something(app, &rng);
        if (turn % 4 == 0) {
            loop_frame(app, rng_below(&rng, 4), 0.5);
        } else {
            puppet_skip(app, 1);
        }
        assert_string_equal(app->canvas->fault.text, "");
        assert_between(app->stack.count, 1, MOST_SCENES);
        app->quit = false;
        if (turn % 400 == 0) { // some screens are easier to get into than out of
            scenes_replace_all(app, title_scene(app, GAME_SKI));
            puppet_skip(app, 1);
        }
        if (!is_among(puppet_screen(app), seen, screens)) {
            seen[screens++] = puppet_screen(app);
        }
    }
    print_message("%d screens were visited\n", screens);
    assert_true(screens >= (minutes ? 8 : 4));
    app_close(app);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_that_a_player_does_breaks_a_screen),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
