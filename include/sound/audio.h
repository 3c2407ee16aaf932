// The game's sound: effects, loops and music, all synthesised as they play.
//
// Call these from one thread. None of them waits or allocates, apart from opening and closing, and
// each accepts a null `audio` and does nothing, so a game with no sound device needs no branches.
// Numbers out of range are held to their range.
#pragma once

#include <stdint.h>

#include "core/problem.h"
#include "sound/sounds.h"

constexpr int AUDIO_BUFFER_FRAMES = 512;

typedef struct Audio Audio;

// Starts SDL's audio and opens the default device, with the music at 0.7 and the effects at 0.8.
// Null if there is no device.
[[nodiscard]] Audio *audio_open(Problem *problem);
// Fades out first, which takes about 30 ms.
void audio_close(Audio *audio);

// The same with no device: time passes only in `audio_render`, which writes `frames` pairs of
// samples, left then right, 48,000 to the second. The same calls give the same samples.
Audio *audio_open_offline();
void audio_render(Audio *audio, int16_t *samples, int frames);

void audio_play(Audio *audio, SoundId sound, Cue cue);

// Call this every tick or frame while the loop should be heard: 0.1 s after the last call it fades
// out by itself. `level` is 0..1; `pitch` is a factor, 0.25 to 4, or 0 for 1; `pan` is -1..1.
// The loop glides to the new values.
void audio_loop(Audio *audio, LoopId loop, double level, double pitch, double pan);

// Cross-fades to `song`, which plays until another is asked for; SONG_NONE fades to silence.
// `tension`, 0..1, brings in more parts. It may be called every frame.
void audio_music(Audio *audio, SongId song, double tension);

// Silences everything for `seconds` (2 at most). Effects that are sounding end, and the music
// swells back afterwards. Effects that fall due in the meantime wait, and break the silence at full
// force.
void audio_hush(Audio *audio, double seconds);

// Each 0..1. With both at 0, or with nothing to play, sound takes next to no processor time.
void audio_set_volumes(Audio *audio, double music, double effects);
