// All that the game's thread and the audio thread share; neither ever waits for the other. Effects
// go through a queue. For everything else the latest value wins, so no frame rate can flood it.
#pragma once

#include <stdatomic.h>

#include "sound/sounds.h"

constexpr int MAILBOX_REQUESTS = 128; // a power of two

typedef struct {
    SoundId sound;
    Cue cue;
} Request;

typedef struct {
    Request requests[MAILBOX_REQUESTS];
    atomic_uint posted, taken;

    struct {
        _Atomic double level, pitch, pan;
        atomic_bool fresh;
    } loops[LOOP_COUNT];
    _Atomic SongId song;
    _Atomic double tension;
    _Atomic double hush; // seconds; the audio thread puts it back to 0
    _Atomic double music_volume, effects_volume;
} Mailbox;

// For the game's thread. A full queue drops the request.
void mailbox_post(Mailbox *mailbox, Request request);

// For the audio thread. False if there is none.
bool mailbox_take(Mailbox *mailbox, Request *request);
