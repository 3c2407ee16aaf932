#include "sound/voices.h"

#include "core/scalar.h"

void voices_start(Voices *voices, Note note) {
    if (voices->count == MOST_VOICES) {
        return;
    }
    note.rise = greater(note.rise, BLOCK_SECONDS);
    double highest_pitch = greater(note.pitch, note.glide_to);
    voices->voices[voices->count++] = (Voice){
        .note = note,
        .source = source_start(note.timbre, highest_pitch, rng_next(&voices->rng)),
        .placement = placement_scale(placement_at(note.pan, note.room), note.level),
    };
}

static double note_length(const Note *note) {
    return note->rise + note->hold + note->fade;
}

// A cube falls much as a natural decay does, but reaches zero.
static double note_envelope(const Note *note, double age) {
    double left = 1 - progress(age, note->rise + note->hold, note_length(note));
    return smooth_progress(age, 0, note->rise) * left * left * left;
}

// Most of a glide comes early, while the note is still loud.
static double note_pitch(const Note *note, double age) {
    if (note->glide_to == 0) {
        return note->pitch;
    }
    double share = 1 - square(1 - progress(age, 0, note_length(note)));
    return note->pitch * pow(note->glide_to / note->pitch, share);
}

static void voice_render(Voice *voice, Bus *bus) {
    if (voice->note.delay > 0) {
        voice->note.delay -= BLOCK_SECONDS;
        return;
    }
    Block block;
    source_render(&voice->source, note_pitch(&voice->note, voice->age), &block);
    Placement from = placement_scale(voice->placement, voice->envelope);
    voice->age += BLOCK_SECONDS;
    voice->envelope = note_envelope(&voice->note, voice->age);
    bus_place(bus, &block, from, placement_scale(voice->placement, voice->envelope));
}

void voices_render(Voices *voices, Bus *bus) {
    for (int i = voices->count - 1; i >= 0; i--) {
        Voice *voice = &voices->voices[i];
        voice_render(voice, bus);
        if (voice->age >= note_length(&voice->note)) {
            *voice = voices->voices[--voices->count];
        }
    }
}

void voices_postpone(Voices *voices, double seconds) {
    for (int i = 0; i < voices->count; i++) {
        Voice *voice = &voices->voices[i];
        if (voice->age == 0) {
            voice->note.delay = greater(voice->note.delay, seconds);
        }
    }
}

void voices_cut_off(Voices *voices) {
    for (int i = voices->count - 1; i >= 0; i--) {
        if (voices->voices[i].age > 0) {
            voices->voices[i] = voices->voices[--voices->count];
        }
    }
}
