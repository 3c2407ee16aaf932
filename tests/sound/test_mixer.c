#include <string.h>

#include "core/scalar.h"
#include "sound/block.h"
#include "sound/mailbox.h"
#include "sound/tape.h"
#include "support/check.h"

// What a step of a thirtieth of full scale would leave.
constexpr double CLICK = -52.0;

static void hold_loop(Tape *tape, LoopId loop, double level, double pitch, double seconds) {
    for (int tick = 0; tick < lround(seconds * TICKS_PER_SECOND); tick++) {
        audio_loop(tape->audio, loop, level, pitch, 0);
        tape_record(tape, TICK_SECONDS);
    }
}

static Tape record_effect(SoundId sound, Cue cue, double seconds) {
    Tape tape = tape_open();
    audio_play(tape.audio, sound, cue);
    tape_record(&tape, seconds);
    return tape;
}

// ---- Effects ----

TEST(every_effect_is_heard_at_once_without_a_click_and_dies_away) {
    for (SoundId sound = 0; sound < SOUND_COUNT; sound++) {
        Tape tape = record_effect(sound, (Cue){}, 4);
        assert_between(tape_peak(&tape, (Span){0, 0.03}), -50, -1);
        assert_between(tape_peak(&tape, (Span){0, 1}), -20, -1);
        assert_between(tape_click_peak(&tape, (Span){0, 3}), SILENCE, CLICK);
        assert_between(tape_peak(&tape, (Span){3.9, 4}), SILENCE, -70);
        tape_close(&tape);
    }
}

TEST(the_click_meter_finds_a_sound_that_is_cut_short) {
    Tape tape = record_effect(SOUND_COMBO, (Cue){}, 0.2);
    int crest = 2000;
    while (tape.samples[2 * crest] < INT16_MAX / 20) {
        crest++;
    }
    memset(&tape.samples[2 * crest + 2], 0, 1000);
    assert_true(tape_click_peak(&tape, (Span){0, 0.2}) > CLICK);
    tape_close(&tape);
}

TEST(no_two_cuts_are_the_same) {
    Tape tape = record_effect(SOUND_CUT_JUICY, (Cue){}, 4);
    audio_play(tape.audio, SOUND_CUT_JUICY, (Cue){});
    tape_record(&tape, 1);
    assert_memory_not_equal(tape.samples, &tape.samples[2 * 4 * SAMPLE_RATE], SAMPLE_RATE);
    tape_close(&tape);
}

TEST(a_cue_sets_the_volume_side_delay_and_pitch) {
    Span first = {0, 0.1};
    Tape plain = record_effect(SOUND_CLOCK_TICK, (Cue){}, 0.1);
    Tape half = record_effect(SOUND_CLOCK_TICK, (Cue){.volume = 0.5}, 0.1);
    Tape left = record_effect(SOUND_CLOCK_TICK, (Cue){.pan = -1}, 0.1);
    Tape late = record_effect(SOUND_CLOCK_TICK, (Cue){.delay = 0.5}, 0.6);
    Tape high = record_effect(SOUND_CLOCK_TICK, (Cue){.pitch = 2}, 0.1);
    assert_near(tape_rms(&plain, first) - tape_rms(&half, first), 6, 0.1);
    assert_near(tape_ear_rms(&plain, first, EAR_LEFT), tape_ear_rms(&plain, first, EAR_RIGHT), 0.5);
    assert_between(tape_ear_rms(&left, first, EAR_LEFT) - tape_ear_rms(&left, first, EAR_RIGHT), 9,
                   15);
    assert_near(tape_peak(&late, (Span){0, 0.5}), SILENCE, 0);
    assert_near(tape_rms(&late, (Span){0.5, 0.6}), tape_rms(&plain, first), 0.5);
    assert_true(tape_level_at(&high, first, 1960) > tape_level_at(&high, first, 980) + 20);
    Tape *tapes[] = {&plain, &half, &left, &late, &high};
    for (int i = 0; i < COUNT_OF(tapes); i++) {
        tape_close(tapes[i]);
    }
}

TEST(combo_notes_climb_in_the_key_of_the_song_and_stay_in_range) {
    static const struct {
        SongId song;
        int step;
        double hertz;
    } NOTES[] = {{SONG_FRUIT, 0, 392},    {SONG_FRUIT, 1, 440}, {SONG_FRUIT, 3, 587.3},
                 {SONG_FRUIT, 1000, 784}, {SONG_SKI, 0, 440},   {SONG_SKI, 7, 1108.7}};
    for (int i = 0; i < COUNT_OF(NOTES); i++) {
        Tape tape = tape_open();
        audio_set_volumes(tape.audio, 0, 1);
        audio_music(tape.audio, NOTES[i].song, 0);
        audio_play(tape.audio, SOUND_COMBO, (Cue){.step = NOTES[i].step, .pitch = 1.3});
        tape_record(&tape, 0.3);
        assert_between(tape_level_at(&tape, tape_whole(&tape), NOTES[i].hertz), -24, 0);
        tape_close(&tape);
    }
}

// ---- Loops ----

TEST(every_loop_sounds_while_it_is_refreshed_and_then_fades_by_itself) {
    for (LoopId loop = 0; loop < LOOP_COUNT; loop++) {
        Tape tape = tape_open();
        hold_loop(&tape, loop, 1, 0, 1.5);
        tape_record(&tape, 0.6);
        double held = tape_rms(&tape, (Span){0.8, 1.5});
        assert_between(held, -36, -18);
        assert_between(tape_rms(&tape, (Span){1.9, 2.1}), SILENCE, held - 30);
        assert_between(tape_click_peak(&tape, tape_whole(&tape)), SILENCE, CLICK);
        tape_close(&tape);
    }
}

TEST(a_loop_follows_its_level_and_pitch) {
    Tape tape = tape_open();
    hold_loop(&tape, LOOP_BLADE, 1, 0.5, 1);
    hold_loop(&tape, LOOP_BLADE, 0.25, 2, 1);
    Span low = {0.2, 1};
    Span high = {1.3, 2};
    assert_near(tape_rms(&tape, low) - tape_rms(&tape, high), 12, 2);
    double gain = 0;
    for (int hertz = 2400; hertz < 2800; hertz += 20) {
        gain += (tape_level_at(&tape, high, hertz) - tape_level_at(&tape, low, hertz)) / 20;
    }
    assert_between(gain + 12, 6, 30);
    tape_close(&tape);
}

// ---- The mix ----

TEST(play_is_at_a_healthy_level_and_free_of_clicks) {
    void (*games[])(Tape *, double, double) = {tape_play_fruit, tape_play_ski};
    for (int i = 0; i < 4; i++) {
        Tape tape = tape_open();
        games[i / 2](&tape, 12, i % 2);
        assert_between(tape_rms(&tape, tape_whole(&tape)), -24, -18);
        assert_between(tape_click_peak(&tape, tape_whole(&tape)), SILENCE, CLICK);
        tape_close(&tape);
    }
}

TEST(the_loudest_moment_is_limited_without_clipping_or_dropping_out) {
    Tape tape = tape_open();
    tape_play_loudest(&tape);
    assert_between(tape_peak(&tape, tape_whole(&tape)), -3, -1);
    assert_between(tape_click_peak(&tape, tape_whole(&tape)), SILENCE, CLICK);
    for (int i = 0; i < 100; i++) {
        assert_between(tape_rms(&tape, (Span){4 + i * 0.02, 4.02 + i * 0.02}), -30, -3);
    }
    tape_close(&tape);
}

TEST(a_flood_of_effects_is_limited_and_passes) {
    Tape tape = tape_open();
    for (int i = 0; i < 10 * MAILBOX_REQUESTS; i++) {
        audio_play(tape.audio, SOUND_BLAST, (Cue){.volume = 2});
    }
    tape_record(&tape, 5.5);
    audio_play(tape.audio, SOUND_COIN, (Cue){});
    tape_record(&tape, 0.2);
    assert_between(tape_peak(&tape, tape_whole(&tape)), -3, -1);
    assert_near(tape_peak(&tape, (Span){5.4, 5.5}), SILENCE, 0);
    assert_between(tape_peak(&tape, (Span){5.5, 5.7}), -20, -6);
    tape_close(&tape);
}

TEST(a_hush_is_silent_and_the_blast_breaks_it_at_full_force) {
    Tape alone = record_effect(SOUND_BLAST, (Cue){}, 0.3);
    Tape tape = tape_open();
    tape_play_fruit(&tape, 1.5, 1);
    audio_play(tape.audio, SOUND_BLAST, (Cue){});
    audio_hush(tape.audio, 0.3);
    hold_loop(&tape, LOOP_FUSE, 1, 1, 0.3);
    tape_record(&tape, 4);
    assert_near(tape_peak(&tape, (Span){1.525, 1.8}), SILENCE, 0);
    assert_near(tape_rms(&tape, (Span){1.8, 2.1}), tape_rms(&alone, (Span){0, 0.3}), 2);
    assert_between(tape_rms(&tape, (Span){4.8, 5.8}), -27, -18);
    assert_between(tape_click_peak(&tape, tape_whole(&tape)), SILENCE, CLICK);
    tape_close(&alone);
    tape_close(&tape);
}

TEST(muting_is_quick_smooth_and_total) {
    Tape tape = tape_open();
    tape_play_ski(&tape, 2, 1);
    audio_set_volumes(tape.audio, 0, 0);
    tape_play_ski(&tape, 6, 1);
    assert_near(tape_peak(&tape, (Span){2.03, 8}), SILENCE, 0);
    audio_set_volumes(tape.audio, 0.7, 0);
    tape_record(&tape, 2);
    assert_between(tape_rms(&tape, (Span){9, 10}), -27, -18);
    assert_between(tape_click_peak(&tape, tape_whole(&tape)), SILENCE, CLICK);
    tape_close(&tape);
}

TEST(the_size_of_the_buffers_changes_nothing) {
    Tape whole = record_effect(SOUND_CRASH, (Cue){}, 1);
    Tape pieces = record_effect(SOUND_CRASH, (Cue){}, 0);
    for (int frames = 1; pieces.frames < SAMPLE_RATE; frames += 7) {
        tape_record(&pieces, (double)frames / SAMPLE_RATE);
    }
    assert_memory_equal(whole.samples, pieces.samples, 2 * sizeof(int16_t) * SAMPLE_RATE);
    tape_close(&whole);
    tape_close(&pieces);
}

TEST(wild_numbers_do_no_lasting_harm) {
    const double wild[] = {NAN, INFINITY, -INFINITY, 1e300, -1};
    Tape tape = tape_open();
    for (int i = 0; i < COUNT_OF(wild); i++) {
        double n = wild[i];
        audio_set_volumes(tape.audio, n, n);
        audio_music(tape.audio, SONG_SKI, n);
        audio_play(tape.audio, SOUND_CUT_CRISP, (Cue){n, n, n, i % 2 ? INT32_MAX : INT32_MIN, n});
        audio_play(tape.audio, SOUND_COIN, (Cue){1, n, n, i % 2 ? INT32_MAX : INT32_MIN, 0});
        hold_loop(&tape, LOOP_FUSE, n, n, 0.2);
        audio_hush(tape.audio, n);
    }
    audio_set_volumes(tape.audio, 0.7, 0.8);
    tape_play_ski(&tape, 5, 0.5);
    assert_between(tape_peak(&tape, tape_whole(&tape)), -12, -1);
    assert_between(tape_rms(&tape, (Span){4, 6}), -26, -16);
    tape_close(&tape);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_effect_is_heard_at_once_without_a_click_and_dies_away),
        cmocka_unit_test(the_click_meter_finds_a_sound_that_is_cut_short),
        cmocka_unit_test(no_two_cuts_are_the_same),
        cmocka_unit_test(a_cue_sets_the_volume_side_delay_and_pitch),
        cmocka_unit_test(combo_notes_climb_in_the_key_of_the_song_and_stay_in_range),
        cmocka_unit_test(every_loop_sounds_while_it_is_refreshed_and_then_fades_by_itself),
        cmocka_unit_test(a_loop_follows_its_level_and_pitch),
        cmocka_unit_test(play_is_at_a_healthy_level_and_free_of_clicks),
        cmocka_unit_test(the_loudest_moment_is_limited_without_clipping_or_dropping_out),
        cmocka_unit_test(a_flood_of_effects_is_limited_and_passes),
        cmocka_unit_test(a_hush_is_silent_and_the_blast_breaks_it_at_full_force),
        cmocka_unit_test(muting_is_quick_smooth_and_total),
        cmocka_unit_test(the_size_of_the_buffers_changes_nothing),
        cmocka_unit_test(wild_numbers_do_no_lasting_harm),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
