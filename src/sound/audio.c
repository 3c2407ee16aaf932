#include "sound/audio.h"

#include <stddef.h>

Audio *audio_open(Problem *problem) {
    problem_say(problem, "the mixer is not built yet");
    return NULL;
}

void audio_close(Audio *audio) {
    (void)audio;
}

void audio_play(Audio *audio, SoundId sound, Cue cue) {
    (void)audio, (void)sound, (void)cue;
}

void audio_loop(Audio *audio, LoopId loop, double level, double pitch, double pan) {
    (void)audio, (void)loop, (void)level, (void)pitch, (void)pan;
}

void audio_music(Audio *audio, SongId song, double tension) {
    (void)audio, (void)song, (void)tension;
}

void audio_hush(Audio *audio, double seconds) {
    (void)audio, (void)seconds;
}

void audio_set_volumes(Audio *audio, double music, double effects) {
    (void)audio, (void)music, (void)effects;
}
