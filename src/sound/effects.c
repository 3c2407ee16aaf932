#include "sound/effects.h"

#include "core/scalar.h"
#include "sound/scale.h"

constexpr int STEPS_IN_OCTAVE = 5;

// A climb goes two octaves, and then round the upper one.
static int reachable_step(int step) {
    return step < STEPS_IN_OCTAVE ? step : STEPS_IN_OCTAVE + step % STEPS_IN_OCTAVE;
}

static Note layer_note(const Layer *layer, int index, Cue cue, int tonic, Rng *rng) {
    Note note = layer->note;
    if (note.pitch == 0) {
        int step = layer->step + index * layer->climb + reachable_step(cue.step);
        note.pitch = scale_pentatonic(tonic, step);
    } else {
        double factor = cue.pitch * exp2(layer->scatter * rng_range(rng, -1, 1));
        note.pitch *= factor;
        note.glide_to *= factor;
    }
    note.level *= cue.volume * pow(1 - layer->dying, index);
    note.pan += cue.pan + layer->scatter * rng_range(rng, -1, 1);
    note.delay += cue.delay + layer->gap * (index + layer->scatter * rng_unit(rng));
    return note;
}

void effect_start(Voices *voices, SoundId sound, Cue cue, int tonic) {
    const Effect *effect = effect_recipe(sound);
    cue.volume *= effect->level;
    cue.pitch *= exp2(effect->variety * rng_range(&voices->rng, -1, 1));
    for (int i = 0; i < MOST_LAYERS && effect->layers[i].note.level > 0; i++) {
        for (int index = 0; index <= effect->layers[i].repeats; index++) {
            Note note = layer_note(&effect->layers[i], index, cue, tonic, &voices->rng);
            note.room = effect->room;
            voices_start(voices, note);
        }
    }
}
