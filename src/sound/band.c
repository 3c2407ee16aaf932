#include "sound/band.h"

#include <string.h>

#include "core/scalar.h"
#include "sound/scale.h"

constexpr int BAR = 16;
constexpr int SECTION = BAR * BARS_IN_SECTION;
constexpr int OCTAVE = 7;

constexpr double FADE_IN_SECONDS = 0.8;
constexpr double FADE_OUT_SECONDS = 1.2;
constexpr double TENSION_LAG = 1.0;
constexpr double ENTRANCE = 0.2; // the tension over which a part swells to its full level
constexpr double SOFT_STROKE = 0.6;
constexpr double STRUM_SECONDS = 0.011;

// ---- Reading the score ----

typedef struct {
    char symbol; // 0 where no note begins
    int sixteenths;
} Mark;

// What begins on this sixteenth of a line that has `cells` characters to the bar.
static Mark read_line(const char *line, int cells, int sixteenth) {
    int cell_length = BAR / cells;
    int bars = (int)(strlen(line) + 1) / (cells + 1);
    const char *at = &line[sixteenth / BAR % bars * (cells + 1) + sixteenth % BAR / cell_length];
    if (sixteenth % cell_length != 0 || *at == '-' || *at == '.') {
        return (Mark){};
    }
    return (Mark){*at, cell_length * (1 + (int)strspn(at + 1, "-"))};
}

static int place_in(const char *alphabet, char symbol) {
    return (int)(strchr(alphabet, symbol) - alphabet);
}

// The same note, in the octave that starts at `lowest`.
static int fold(int degree, int lowest) {
    return lowest + ((degree - lowest) % OCTAVE + OCTAVE) % OCTAVE;
}

// ---- Playing it ----

static double sixteenth_seconds(const Song *song) {
    return 60 / song->beats_a_minute / 4;
}

// A player leans on the beat, and is never quite even or quite on time.
static Note phrase(Band *band, const Part *part, Mark mark, int sixteenth) {
    Rng *rng = &band->voices.rng;
    double seconds = sixteenth_seconds(band->song);
    Note note = part->note;
    note.level *= (sixteenth % 4 == 0 ? 1 : 0.88) * rng_range(rng, 0.88, 1.06);
    note.level *= mark.symbol == 'x' ? SOFT_STROKE : 1;
    note.level *= part->enters > 0 ? progress(band->tension - part->enters, 0, ENTRANCE) : 1;
    note.delay = (sixteenth % 2) * band->song->swing * seconds + rng_range(rng, 0, 0.006);
    note.hold = part->role == ROLE_DRUM ? 0 : greater(mark.sixteenths * seconds - note.rise, 0);
    return note;
}

static void play_degree(Band *band, Note note, int degree) {
    note.pitch = scale_major(band->song->tonic, degree);
    voices_start(&band->voices, note);
}

// Strummed, and spread from left to right.
static void play_triad(Band *band, Note note, int root, int lowest) {
    for (int i = 0; i < 3; i++) {
        Note tone = note;
        tone.delay += i * STRUM_SECONDS;
        tone.pan += (i - 1) * 0.6;
        play_degree(band, tone, fold(root + 2 * i, lowest));
    }
}

static void play_part(Band *band, const Part *part, const Section *section, int sixteenth) {
    Mark mark = part->role == ROLE_MELODY ? read_line(section->melody, BAR / 2, sixteenth)
                                          : read_line(part->pattern, BAR, sixteenth);
    if (!mark.symbol || band->tension < part->enters) {
        return;
    }
    Note note = phrase(band, part, mark, sixteenth);
    int root = section->chords[sixteenth / BAR] - '1';
    switch (part->role) {
    case ROLE_MELODY:
        play_degree(band, note, part->lowest + place_in("CDEFGABcdefgab", mark.symbol) - OCTAVE);
        break;
    case ROLE_FIGURE:
        play_degree(band, note, fold(root, part->lowest) + place_in("123456789abc", mark.symbol));
        break;
    case ROLE_CHORD:
        play_triad(band, note, root, part->lowest);
        break;
    case ROLE_DRUM:
        voices_start(&band->voices, note);
        break;
    }
}

static int section_index(const Band *band) {
    return (int)(band->sixteenths / SECTION % song_section_count(band->song));
}

static void play_sixteenth(Band *band) {
    const Song *song = band->song;
    int64_t round = band->sixteenths / SECTION / song_section_count(song);
    int index = section_index(band);
    int sixteenth = (int)(band->sixteenths++ % SECTION);

    // Each time round, a section's melody goes to another lead.
    play_part(band, &song->leads[(index + round) % LEADS], &song->sections[index], sixteenth);
    for (int i = 0; i < MOST_PARTS && song->parts[i].note.level > 0; i++) {
        play_part(band, &song->parts[i], &song->sections[index], sixteenth);
    }
}

static void pack_up(Band *band) {
    band->voices.count = 0;
    band->sixteenths = (band->sixteenths + SECTION - 1) / SECTION * SECTION;
    band->wait = 0;
}

bool band_render(Band *band, bool wanted, double tension, Bus *bus) {
    double before = band->presence;
    if (!wanted && before == 0) {
        return false;
    }
    band->presence = approach(before, wanted ? 1 : 0,
                              BLOCK_SECONDS / (wanted ? FADE_IN_SECONDS : FADE_OUT_SECONDS));
    if (wanted) {
        double lifted = tension + band->song->sections[section_index(band)].lift;
        band->tension = block_follow(band->tension, greater(lifted, 0), TENSION_LAG);
    }
    band->wait -= BLOCK_SECONDS;
    if (band->wait <= 0) {
        band->wait += sixteenth_seconds(band->song);
        play_sixteenth(band);
    }

    Bus own = {};
    voices_render(&band->voices, &own);
    bus_add(bus, &own, before, band->presence);
    if (band->presence == 0) {
        pack_up(band);
    }
    return true;
}
