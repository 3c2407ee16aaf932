#include "sound/mixer.h"

#include <string.h>

#include "core/memory.h"
#include "core/scalar.h"
#include "sound/band.h"
#include "sound/effects.h"
#include "sound/loops.h"
#include "sound/master.h"

constexpr double MUSIC_GAIN = 1.75; // at full volume
constexpr double EFFECTS_GAIN = 1.3;
constexpr double VOLUME_LAG = 0.02;
constexpr double HUSH_FADE_SECONDS = 0.016;
constexpr double MUTE_HUSH_SECONDS = 0.25; // by when the gains have glided to nothing
constexpr double SWELL_SECONDS = 0.9;

struct Mixer {
    Band bands[SONG_COUNT];
    Voices effects;
    Loop loops[LOOP_COUNT];
    Reverb reverb;
    Limiter limiter;

    // What the mailbox last said.
    SongId song;
    double tension, music_wanted, effects_wanted; // gains

    int tonic; // of the last song, whose key the effects keep
    double music_gain, effects_gain;
    double hush;    // seconds of it to go
    double closing; // falls from 1 to 0 as a hush begins
    double swell;   // rises from 0 to 1 after a hush
    double tail;    // seconds until the reverb has died away

    int16_t ready[BLOCK_FRAMES * 2];
    int ready_frames; // at the end of `ready`, not yet handed over
};

Mixer *mixer_create() {
    Mixer *mixer = allocate(1, sizeof *mixer);
    for (SongId song = 0; song < SONG_COUNT; song++) {
        mixer->bands[song].song = song_score(song);
    }
    for (LoopId loop = 0; loop < LOOP_COUNT; loop++) {
        mixer->loops[loop] = loop_silent(loop);
    }
    mixer->tonic = song_score(SONG_NONE)->tonic;
    mixer->swell = 1;
    return mixer;
}

// ---- Requests ----

static void begin_hush(Mixer *mixer, double seconds) {
    mixer->hush = greater(seconds, HUSH_FADE_SECONDS + BLOCK_SECONDS);
    mixer->closing = mixer->closing > 0 ? mixer->closing : 1;
    voices_postpone(&mixer->effects, mixer->hush);
}

static bool is_muted(const Mixer *mixer) {
    return mixer->music_wanted == 0 && mixer->effects_wanted == 0;
}

static void read_mail(Mixer *mixer, Mailbox *mailbox) {
    bool was_muted = is_muted(mixer);
    mixer->song = mailbox->song;
    mixer->tension = mailbox->tension;
    // Squared, so that equal steps of a slider sound about equal.
    mixer->music_wanted = MUSIC_GAIN * square(mailbox->music_volume);
    mixer->effects_wanted = EFFECTS_GAIN * square(mailbox->effects_volume);
    if (mixer->song != SONG_NONE) {
        mixer->tonic = song_score(mixer->song)->tonic;
    }
    double hush = atomic_exchange(&mailbox->hush, 0);
    if (is_muted(mixer) && !was_muted) {
        hush = MUTE_HUSH_SECONDS; // the reverb comes after the volumes, and would ring on
    }
    if (hush > 0) {
        begin_hush(mixer, hush);
    }

    bool audible = mixer->effects_wanted > 0;
    for (Request request; mailbox_take(mailbox, &request);) {
        if (audible) {
            request.cue.delay = greater(request.cue.delay, mixer->hush);
            effect_start(&mixer->effects, request.sound, request.cue, mixer->tonic);
        }
    }
    for (LoopId id = 0; id < LOOP_COUNT; id++) {
        if (atomic_exchange(&mailbox->loops[id].fresh, false) && audible) {
            LoopSetting setting = {mailbox->loops[id].level, mailbox->loops[id].pitch,
                                   mailbox->loops[id].pan};
            loop_refresh(&mixer->loops[id], setting);
        }
    }
}

// ---- Mixing ----

// After silence there is no need to glide, and the first note keeps its attack.
static double next_gain(const Mixer *mixer, double gain, double wanted) {
    return mixer->tail > 0 ? block_follow(gain, wanted, VOLUME_LAG) : wanted;
}

// Adds all that is playing to `mix`. False if nothing is.
static bool gather(Mixer *mixer, Bus *mix) {
    Bus music = {};
    Bus loops = {};
    Bus effects = {};
    bool playing = mixer->effects.count > 0;
    for (SongId song = SONG_NONE + 1; song < SONG_COUNT; song++) {
        bool wanted = song == mixer->song && mixer->music_wanted > 0;
        playing |= band_render(&mixer->bands[song], wanted, mixer->tension, &music);
    }
    for (LoopId id = 0; id < LOOP_COUNT; id++) {
        playing |= loop_render(&mixer->loops[id], &loops);
    }
    voices_render(&mixer->effects, &effects);

    double swell = approach(mixer->swell, 1, mixer->hush > 0 ? 0 : BLOCK_SECONDS / SWELL_SECONDS);
    double music_gain = next_gain(mixer, mixer->music_gain, mixer->music_wanted);
    double effects_gain = next_gain(mixer, mixer->effects_gain, mixer->effects_wanted);
    bus_add(&effects, &loops, mixer->swell, swell);
    bus_add(mix, &music, mixer->music_gain * mixer->swell, music_gain * swell);
    bus_add(mix, &effects, mixer->effects_gain, effects_gain);
    mixer->swell = swell;
    mixer->music_gain = music_gain;
    mixer->effects_gain = effects_gain;
    return playing;
}

// Fades the whole mix out, and then ends all that would otherwise ring on into the silence.
static void close_down(Mixer *mixer, Bus *mix) {
    double closing = approach(mixer->closing, 0, BLOCK_SECONDS / HUSH_FADE_SECONDS);
    Bus faded = {};
    bus_add(&faded, mix, mixer->closing, closing);
    *mix = faded;
    mixer->closing = closing;
    if (closing == 0) {
        voices_cut_off(&mixer->effects);
        memset(&mixer->reverb, 0, sizeof mixer->reverb);
        mixer->swell = 0;
    }
}

static void mix_block(Mixer *mixer) {
    Bus mix = {};
    mixer->tail = gather(mixer, &mix) ? REVERB_TAIL_SECONDS : mixer->tail - BLOCK_SECONDS;
    reverb_render(&mixer->reverb, &mix);
    if (mixer->closing > 0) {
        close_down(mixer, &mix);
    }
    mixer->hush = greater(mixer->hush - BLOCK_SECONDS, 0);
    limiter_render(&mixer->limiter, &mix);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        mixer->ready[2 * i] = (int16_t)lrint(mix.left.samples[i] * INT16_MAX);
        mixer->ready[2 * i + 1] = (int16_t)lrint(mix.right.samples[i] * INT16_MAX);
    }
    mixer->ready_frames = BLOCK_FRAMES;
}

static bool is_idle(const Mixer *mixer) {
    bool idle = mixer->tail <= 0 && mixer->hush == 0 && mixer->swell == 1 &&
                mixer->effects.count == 0 && (mixer->song == SONG_NONE || mixer->music_wanted == 0);
    for (LoopId id = 0; id < LOOP_COUNT; id++) {
        idle &= mixer->loops[id].lease <= 0;
    }
    return idle;
}

void mixer_render(Mixer *mixer, Mailbox *mailbox, int16_t *samples, int frames) {
    read_mail(mixer, mailbox);
    if (is_idle(mixer)) {
        memset(samples, 0, sizeof *samples * 2 * frames);
        return;
    }
    while (frames > 0) {
        if (mixer->ready_frames == 0) {
            mix_block(mixer);
        }
        int count = lesser_int(frames, mixer->ready_frames);
        const int16_t *next = &mixer->ready[2 * (BLOCK_FRAMES - mixer->ready_frames)];
        memcpy(samples, next, sizeof *samples * 2 * count);
        mixer->ready_frames -= count;
        samples += 2 * count;
        frames -= count;
    }
}
