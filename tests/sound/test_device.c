#include <SDL.h>
#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sound/audio.h"
#include "sound/mailbox.h"
#include "support/check.h"

TEST(with_no_device_it_says_why_and_every_call_does_nothing) {
    setenv("SDL_AUDIODRIVER", "none-such", 1);
    Problem problem;
    Audio *audio = audio_open(&problem);
    assert_null(audio);
    assert_non_null(strstr(problem.text, "no sound device"));
    audio_play(audio, SOUND_BLAST, (Cue){});
    audio_loop(audio, LOOP_WIND, 1, 1, 0);
    audio_music(audio, SONG_SKI, 1);
    audio_hush(audio, 1);
    audio_set_volumes(audio, 1, 1);
    audio_close(audio);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
}

static bool has_sound(const char *path) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    int16_t sample = 0;
    while (abs(sample) < 2000 && fread(&sample, sizeof sample, 1, file) == 1) {
    }
    fclose(file);
    return abs(sample) >= 2000;
}

static int last_sample(const char *path) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    int16_t sample = 0;
    assert_int_equal(fseek(file, -(long)sizeof sample, SEEK_END), 0);
    assert_int_equal(fread(&sample, sizeof sample, 1, file), 1);
    fclose(file);
    return sample;
}

// SDL's disk driver is a device that writes what it is given to a file.
TEST(an_effect_reaches_the_device_and_fades_when_it_closes) {
    char path[512];
    snprintf(path, sizeof path, "%s/device.raw", getenv("TMPDIR"));
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", path, 1);
    Problem problem;
    Audio *audio = audio_open(&problem);
    assert_non_null(audio);
    SDL_Delay(50);
    assert_false(has_sound(path));
    audio_play(audio, SOUND_BLAST, (Cue){});
    for (int tries = 0; tries < 1000 && !has_sound(path); tries++) {
        SDL_Delay(10);
    }
    audio_close(audio);
    assert_true(has_sound(path));
    assert_int_equal(last_sample(path), 0);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
}

constexpr int REQUESTS = 5000;

static void *post_in_order(void *shared) {
    Mailbox *mailbox = shared;
    for (int i = 0; i < REQUESTS; i++) {
        while (mailbox->posted - mailbox->taken == MAILBOX_REQUESTS) {
            sched_yield();
        }
        mailbox_post(mailbox, (Request){i % SOUND_COUNT, {.step = i}});
    }
    return nullptr;
}

TEST(requests_cross_between_threads_whole_and_in_order) {
    // The counters start near their end, so that they wrap.
    Mailbox mailbox = {.posted = -100U, .taken = -100U};
    pthread_t game;
    assert_int_equal(pthread_create(&game, nullptr, post_in_order, &mailbox), 0);
    int wrong = 0;
    for (int i = 0; i < REQUESTS; i++) {
        Request request;
        while (!mailbox_take(&mailbox, &request)) {
            sched_yield();
        }
        wrong += request.cue.step != i || request.sound != i % SOUND_COUNT;
    }
    pthread_join(game, nullptr);
    assert_int_equal(wrong, 0);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_device_it_says_why_and_every_call_does_nothing),
        cmocka_unit_test(an_effect_reaches_the_device_and_fades_when_it_closes),
        cmocka_unit_test(requests_cross_between_threads_whole_and_in_order),
    };
    int failed = cmocka_run_group_tests(tests, nullptr, nullptr);
    SDL_Quit();
    return failed;
}
