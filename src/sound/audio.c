#include "sound/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/memory.h"
#include "core/scalar.h"
#include "sound/block.h"
#include "sound/mixer.h"

struct Audio {
    Mailbox mailbox;
    Mixer *mixer; // the audio thread's alone, once there is a device
    bool has_device;
    atomic_uint buffers_filled;
};

// ---- Opening ----

Audio *audio_open_offline() {
    Audio *audio = allocate(1, sizeof *audio);
    audio->mixer = mixer_create();
    audio_set_volumes(audio, 0.7, 0.8);
    return audio;
}

void audio_render(Audio *audio, int16_t *samples, int frames) {
    if (audio) {
        mixer_render(audio->mixer, &audio->mailbox, samples, frames);
    }
}

static void fill_buffer(void *state, Uint8 *bytes, int length) {
    Audio *audio = state;
    audio_render(audio, (int16_t *)bytes, length / (int)(2 * sizeof(int16_t)));
    audio->buffers_filled++;
}

static bool open_device(Problem *problem) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return problem_say(problem, "no sound device (%s)", SDL_GetError());
    }
    // No changes of format are allowed, so SDL converts for a device that wants another.
    if (Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 2, AUDIO_BUFFER_FRAMES, nullptr, 0) != 0) {
        problem_say(problem, "no sound device (%s)", Mix_GetError());
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    return true;
}

// With no sound card ALSA fills the terminal with complaints, which would bury our one line.
static bool open_device_quietly(Problem *problem) {
    int terminal = dup(STDERR_FILENO);
    if (terminal < 0) {
        return open_device(problem);
    }
    int nowhere = open("/dev/null", O_WRONLY);
    if (nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    bool opened = open_device(problem);
    dup2(terminal, STDERR_FILENO);
    close(terminal);
    return opened;
}

Audio *audio_open(Problem *problem) {
    if (!open_device_quietly(problem)) {
        return nullptr;
    }
    Audio *audio = audio_open_offline();
    audio->has_device = true;
    Mix_HookMusic(fill_buffer, audio);
    return audio;
}

// Stopping in mid-wave would click. One buffer may be under way, and a hush fades within two more.
static void fade_out(Audio *audio) {
    constexpr int BUFFERS = 3;
    constexpr int MOST_MILLISECONDS = 200; // a device may have stalled
    audio_hush(audio, 1);
    unsigned before = audio->buffers_filled;
    for (int i = 0; i < MOST_MILLISECONDS && audio->buffers_filled - before < BUFFERS; i++) {
        SDL_Delay(1);
    }
}

void audio_close(Audio *audio) {
    if (!audio) {
        return;
    }
    if (audio->has_device) {
        fade_out(audio);
        Mix_HookMusic(nullptr, nullptr); // waits for a buffer that is being filled
        Mix_CloseAudio();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    free(audio->mixer);
    free(audio);
}

// ---- Playing ----

// `clamp` turns NaN into its lower bound, so no such number reaches a filter and sticks there.
static double pitch_factor(double pitch) {
    return pitch == 0 ? 1 : clamp(pitch, 0.25, 4);
}

void audio_play(Audio *audio, SoundId sound, Cue cue) {
    if (audio) {
        Cue whole = {
            .volume = cue.volume == 0 ? 1 : clamp(cue.volume, 0, 2),
            .pitch = pitch_factor(cue.pitch),
            .pan = clamp(cue.pan, -1, 1),
            .step = greater_int(cue.step, 0),
            .delay = clamp(cue.delay, 0, 5),
        };
        mailbox_post(&audio->mailbox, (Request){sound, whole});
    }
}

void audio_loop(Audio *audio, LoopId loop, double level, double pitch, double pan) {
    if (audio) {
        audio->mailbox.loops[loop].level = clamp(level, 0, 1);
        audio->mailbox.loops[loop].pitch = pitch_factor(pitch);
        audio->mailbox.loops[loop].pan = clamp(pan, -1, 1);
        audio->mailbox.loops[loop].fresh = true;
    }
}

void audio_music(Audio *audio, SongId song, double tension) {
    if (audio) {
        audio->mailbox.tension = clamp(tension, 0, 1);
        audio->mailbox.song = song;
    }
}

void audio_hush(Audio *audio, double seconds) {
    if (audio) {
        audio->mailbox.hush = clamp(seconds, 0, 2);
    }
}

void audio_set_volumes(Audio *audio, double music, double effects) {
    if (audio) {
        audio->mailbox.music_volume = clamp(music, 0, 1);
        audio->mailbox.effects_volume = clamp(effects, 0, 1);
    }
}
