// Levels, clicks, key, repetition and cost, measured on samples that the mixer renders off line.
#include <stdio.h>

#include "bench/report.h"
#include "sound/block.h"
#include "sound/songs.h"
#include "sound/tape.h"

static void measure_opening() {
    double start = thread_seconds();
    Audio *audio = audio_open_offline();
    double spent = (thread_seconds() - start) * 1000;
    audio_close(audio);
    report_target("opening, without the device", "under 10 ms", spent < 10, "%.2f ms", spent);
    report_target("buffer", "1,024 at most", AUDIO_BUFFER_FRAMES <= 1024, "%d samples, %.1f ms",
                  AUDIO_BUFFER_FRAMES, 1000.0 * AUDIO_BUFFER_FRAMES / SAMPLE_RATE);
}

static void measure_loudest() {
    Tape tape = tape_open();
    tape_play_loudest(&tape);
    double peak = tape_peak(&tape, tape_whole(&tape));
    report_target("peak: ten cuts and a bomb over the music, full volume", "under -1", peak < -1,
                  "%.1f dBFS", peak);
    tape_close(&tape);
}

static void measure_play(const char *game, void (*play)(Tape *, double, double), double tension) {
    constexpr int SECONDS = 60;
    Tape tape = tape_open();
    double start = thread_seconds();
    play(&tape, SECONDS, tension);
    double cost = (thread_seconds() - start) / SECONDS * 100;
    double rms = tape_rms(&tape, tape_whole(&tape));
    char what[80];
    snprintf(what, sizeof what, "%s, scripted play, tension %.1f: RMS", game, tension);
    report_target(what, "-24 to -18", rms >= -24 && rms <= -18, "%.1f dBFS", rms);
    report_figure("  peak; peak above 16 kHz; share of a core", "%.1f dBFS; %.0f dBFS; %.1f%%",
                  tape_peak(&tape, tape_whole(&tape)), tape_click_peak(&tape, tape_whole(&tape)),
                  cost);
    tape_close(&tape);
}

static void measure_song(const char *name, SongId id) {
    const Song *song = song_score(id);
    double beat = 60 / song->beats_a_minute;
    Tape tape = tape_open();
    audio_music(tape.audio, id, 0.5);
    tape_record(&tape, 180);
    double likeness = tape_likeness(&tape, beat);
    char what[80];
    snprintf(what, sizeof what, "%s song: likest 8 s passages within a minute", name);
    report_target(what, "under 0.9", likeness < 0.9, "%.2f", likeness);
    report_figure("  power in key; once round", "%.1f%%; %.0f s",
                  100 * tape_share_in_key(&tape, song->tonic),
                  song_section_count(song) * BARS_IN_SECTION * 4 * beat);
    tape_close(&tape);
}

static void measure_muted() {
    constexpr int BUFFERS = 100'000;
    int16_t buffer[2 * AUDIO_BUFFER_FRAMES];
    Audio *audio = audio_open_offline();
    audio_music(audio, SONG_FRUIT, 1);
    audio_set_volumes(audio, 0, 0);
    double start = thread_seconds();
    for (int i = 0; i < BUFFERS; i++) {
        audio_play(audio, SOUND_BLAST, (Cue){});
        audio_render(audio, buffer, AUDIO_BUFFER_FRAMES);
    }
    double played = (double)BUFFERS * AUDIO_BUFFER_FRAMES / SAMPLE_RATE;
    report_figure("muted: share of a core", "%.4f%%", (thread_seconds() - start) / played * 100);
    audio_close(audio);
}

int main() {
    report_heading("Sound");
    measure_opening();
    measure_loudest();
    for (int tension = 0; tension <= 1; tension++) {
        measure_play("Fruit", tape_play_fruit, tension);
        measure_play("Ski", tape_play_ski, tension);
    }
    measure_song("Title", SONG_TITLE);
    measure_song("Fruit", SONG_FRUIT);
    measure_song("Ski", SONG_SKI);
    measure_muted();
    return 0;
}
