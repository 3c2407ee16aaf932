// The audio thread's side of sound: it reads the mailbox and makes samples. It knows no device.
//
//   bands ───────────> music volume ───┐
//                                      ├─> reverb ─> hush ─> limiter ─> 16-bit stereo
//   effects, loops ──> effects volume ─┘
#pragma once

#include <stdint.h>

#include "sound/mailbox.h"

typedef struct Mixer Mixer;

// Release with `free`.
Mixer *mixer_create();

// Writes `frames` pairs of samples, left then right.
void mixer_render(Mixer *mixer, Mailbox *mailbox, int16_t *samples, int frames);
