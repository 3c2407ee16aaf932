#include <string.h>

#include "sound/block.h"
#include "sound/songs.h"
#include "sound/tape.h"
#include "support/check.h"

static Tape record_song(SongId song, double tension, double seconds) {
    Tape tape = tape_open();
    audio_music(tape.audio, song, tension);
    tape_record(&tape, seconds);
    return tape;
}

// Returns how many bars the line has.
static int check_line(const char *line, int cells, const char *alphabet) {
    for (int bars = 1;; bars++, line += cells + 1) {
        assert_int_equal(strspn(line, alphabet), cells);
        assert_true(line[0] != '-');
        if (line[cells] == '\0') {
            return bars;
        }
        assert_int_equal(line[cells], ' ');
    }
}

TEST(every_line_of_every_score_is_whole_bars_of_known_symbols) {
    for (SongId id = SONG_TITLE; id < SONG_COUNT; id++) {
        const Song *song = song_score(id);
        for (int i = 0; i < song_section_count(song); i++) {
            const Section *section = &song->sections[i];
            assert_int_equal(check_line(section->chords, BARS_IN_SECTION, "123456"), 1);
            assert_int_equal(check_line(section->melody, 8, "CDEFGABcdefgab-."), BARS_IN_SECTION);
        }
        for (int i = 0; i < MOST_PARTS && song->parts[i].note.level > 0; i++) {
            const Part *part = &song->parts[i];
            if (part->role != ROLE_MELODY) {
                check_line(part->pattern, 16,
                           part->role == ROLE_FIGURE ? "123456789abc-." : "Xx-.");
            }
        }
    }
}

TEST(each_bar_of_melody_starts_on_a_note_of_its_chord) {
    for (SongId id = SONG_TITLE; id < SONG_COUNT; id++) {
        const Song *song = song_score(id);
        for (int bar = 0; bar < song_section_count(song) * BARS_IN_SECTION; bar++) {
            const Section *section = &song->sections[bar / BARS_IN_SECTION];
            char first = section->melody[bar % BARS_IN_SECTION * 9];
            int root = section->chords[bar % BARS_IN_SECTION] - '1';
            if (first != '.') {
                const char *names = "CDEFGABcdefgab";
                int above_root = (int)(strchr(names, first) - names + 7 - root) % 7;
                assert_in_set(above_root, ((LargestIntegralType[]){0, 2, 4}), 3);
            }
        }
    }
}

TEST(every_song_is_in_its_own_key_and_not_in_the_next) {
    for (SongId id = SONG_TITLE; id < SONG_COUNT; id++) {
        Tape tape = record_song(id, 1, 12);
        assert_between(tape_share_in_key(&tape, song_score(id)->tonic), 0.95, 1);
        assert_between(tape_share_in_key(&tape, song_score(id)->tonic + 1), 0, 0.5);
        tape_close(&tape);
    }
}

TEST(no_song_repeats_within_a_minute) {
    for (SongId id = SONG_TITLE; id < SONG_COUNT; id++) {
        Tape tape = record_song(id, 0, 70);
        assert_between(tape_likeness(&tape, 60 / song_score(id)->beats_a_minute), 0, 0.9);
        tape_close(&tape);
    }
}

TEST(the_likeness_meter_finds_a_passage_played_twice) {
    Tape tape = record_song(SONG_SKI, 0, 24);
    memcpy(&tape.samples[2 * 12 * SAMPLE_RATE], tape.samples, 4 * 10 * SAMPLE_RATE);
    assert_between(tape_likeness(&tape, 0.5), 0.99, 1.01);
    tape_close(&tape);
}

TEST(tension_thickens_the_games_songs) {
    for (SongId id = SONG_FRUIT; id <= SONG_SKI; id++) {
        Tape calm = record_song(id, 0, 10);
        Tape tense = record_song(id, 1, 10);
        assert_between(tape_rms(&tense, (Span){4, 10}) - tape_rms(&calm, (Span){4, 10}), 1.5, 5);
        tape_close(&calm);
        tape_close(&tense);
    }
}

TEST(songs_cross_fade_with_no_gap_and_end_in_silence) {
    Tape tape = record_song(SONG_TITLE, 0, 4);
    audio_music(tape.audio, SONG_SKI, 0);
    tape_record(&tape, 4);
    audio_music(tape.audio, SONG_NONE, 0);
    tape_record(&tape, 5);
    for (int i = 0; i < 20; i++) {
        assert_between(tape_rms(&tape, (Span){4 + i * 0.1, 4.1 + i * 0.1}), -33, -17);
    }
    assert_between(tape_click_peak(&tape, tape_whole(&tape)), SILENCE, -75);
    assert_near(tape_peak(&tape, (Span){12, 13}), SILENCE, 0);
    tape_close(&tape);
}

TEST(a_song_taken_up_again_goes_on_from_its_next_section) {
    Tape tape = record_song(SONG_SKI, 0, 2);
    audio_music(tape.audio, SONG_NONE, 0);
    tape_record(&tape, 5);
    audio_music(tape.audio, SONG_SKI, 0);
    tape_record(&tape, 2);
    // The first section stands on A, and the second on F sharp.
    Span first = {0.5, 2};
    Span second = {7.5, 9};
    assert_true(tape_level_at(&tape, first, 110) > tape_level_at(&tape, first, 92.5) + 20);
    assert_true(tape_level_at(&tape, second, 92.5) > tape_level_at(&tape, second, 110) + 20);
    tape_close(&tape);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_of_every_score_is_whole_bars_of_known_symbols),
        cmocka_unit_test(each_bar_of_melody_starts_on_a_note_of_its_chord),
        cmocka_unit_test(every_song_is_in_its_own_key_and_not_in_the_next),
        cmocka_unit_test(no_song_repeats_within_a_minute),
        cmocka_unit_test(the_likeness_meter_finds_a_passage_played_twice),
        cmocka_unit_test(tension_thickens_the_games_songs),
        cmocka_unit_test(songs_cross_fade_with_no_gap_and_end_in_silence),
        cmocka_unit_test(a_song_taken_up_again_goes_on_from_its_next_section),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
