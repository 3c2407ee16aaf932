#include "sound/songs.h"

// The title's key lies between the games' keys, one note from each, so a cross-fade never jars.
constexpr int KEY_OF_D = 62;
constexpr int KEY_OF_G = 67;
constexpr int KEY_OF_A = 69;

// A part reads: role, pattern, lowest note, the tension at which it enters, and its note.
// clang-format off
static const Song SONGS[SONG_COUNT] = {
    [SONG_NONE] = {.tonic = KEY_OF_D},

    [SONG_TITLE] = {
        .tonic = KEY_OF_D, .beats_a_minute = 76,
        .sections = {
            {"14156451", 0,
             "G-c-e--d c---A--- G-c-e-g- d------. e-d-c--B A-c-f--e d--eB-d- c------."},
            {"45162545", 0.35,
             "A-c-f--- g-d-B--- c-e-g--e e---c--- f--ed-A- B-d-g--- a-g-f-c- d------."},
            {"64152645", 0.45,
             "e---A-B- c------. e---G-c- B------. A-d-f--- e-c-A--- c--d--c- B---G---"},
            {"41264155", -0.2,
             "....A-c- G------. ....f-d- e------. ....c-f- e---g--- d------. ........"}},
        .leads = {
            {ROLE_MELODY, 0, 7, 0, {TONE_KALIMBA, 0.2, .fade = 1.2, .room = 0.5}},
            {ROLE_MELODY, 0, 7, 0, {TONE_PIANO, 0.17, .fade = 1, .rise = 0.004, .room = 0.5}},
            {ROLE_MELODY, 0, 7, 0, {TONE_BELL, 0.17, .fade = 1.4, .rise = 0.003, .room = 0.6}}},
        .parts = {
            {ROLE_FIGURE, "1-----------5---", -13, 0,
             {TONE_BASS, 0.16, .fade = 0.4, .rise = 0.015, .room = 0.05}},
            {ROLE_CHORD, "X--------------.", -3, 0,
             {TONE_PAD, 0.036, .fade = 1.4, .rise = 0.6, .room = 0.7}},
            {ROLE_FIGURE, "1---5-8-a---8-5- 1---5-8-9---a---", -6, 0,
             {TONE_STRING, 0.1, .fade = 0.9, .rise = 0.004, .pan = -0.5, .room = 0.4}},
            {ROLE_FIGURE, "..5...8...5...3. ..5...8...a...8.", 2, 0.25,
             {TONE_MARIMBA, 0.1, .fade = 0.5, .pan = 0.7, .room = 0.5}},
            {ROLE_DRUM, "..x...X...x...Xx", 0, 0.55,
             {NOISE_AIR, 0.07, 5000, 0.09, .rise = 0.012, .pan = 0.4, .room = 0.2}}}},

    [SONG_FRUIT] = {
        .tonic = KEY_OF_G, .beats_a_minute = 108, .swing = 0.14,
        .sections = {
            {"16451651", 0,
             "e.g.edc. A.c.e-.. c.cA.cd. d-..G.Bd e.g.edc. A.c.e.a. g.ed.Bd. c--....."},
            {"45164525", 0.25,
             "a-.ag.f. g-.d..Bd e-.eg.e. c-.A.... a-.ag.f. g-.d..ga f.ed.A.c d--....."},
            {"64156425", 0.1,
             "A.Ac.ce. f-.c..A. G.Gc.ce. d-.B..G. A.Ac.ce. a-.g.f.c d.f.a.f. g-..gfed"},
            {"14151451", 0.3,
             "c..eg.eg a.a.f-.. g..ec.ce d.d.G-.. c..eg.eg a.a.f.a. g.d.e.d. c-..G.c."},
            {"41264125", -0.25,
             "c---A--- ....G-e- d---A--- ........ c---f--- ....e-g- f---d--- B---d---"},
            {"65412645", 0.15,
             "e.ee.dc. d.dd.BG. c.cc.AF. G-.e-... f.ff.ed. e.ee.cA. A.c.f.a. g-.d-.B."}},
        .leads = {
            {ROLE_MELODY, 0, 0, 0, {TONE_MARIMBA, 0.23, .fade = 0.6, .pan = 0.1, .room = 0.25}},
            {ROLE_MELODY, 0, 0, 0, {TONE_STRING, 0.21, .fade = 0.6, .pan = 0.1, .room = 0.3}},
            {ROLE_MELODY, 0, 0, 0, {TONE_KALIMBA, 0.2, .fade = 0.7, .pan = 0.1, .room = 0.3}}},
        .parts = {
            {ROLE_FIGURE, "1--...5-8-..5-.. 1--...1-..5-8-5.", -16, 0,
             {TONE_BASS, 0.18, .fade = 0.12, .rise = 0.005, .room = 0.02}},
            {ROLE_CHORD, "..X-..x...X-.x.. ..X-..x...X-..x.", -6, 0,
             {TONE_STRING, 0.09, .fade = 0.25, .rise = 0.002, .pan = -0.45, .room = 0.25}},
            {ROLE_DRUM, "x.X.x.Xxx.X.x.Xx", 0, 0,
             {NOISE_AIR, 0.1, 5600, 0.07, .rise = 0.007, .pan = 0.5, .room = 0.1}},
            {ROLE_DRUM, "X.......X....... X.......X.....x.", 0, 0.12,
             {TONE_THUMP, 0.3, 115, 0.17, .glide_to = 46}},
            {ROLE_DRUM, "....X.......X... ....X.......X..x", 0, 0.25,
             {TONE_WOOD, 0.2, 784, 0.1, .pan = -0.25, .room = 0.3}},
            {ROLE_FIGURE, "1..5..8..5..a.8. 1..5..8..a..8.5.", -3, 0.32,
             {TONE_MARIMBA, 0.12, .fade = 0.3, .pan = 0.65, .room = 0.2}},
            {ROLE_DRUM, "...x..X....x.xX. ...x..X...xx.XxX", 0, 0.42,
             {TONE_GOURD, 0.19, 220, 0.17, .glide_to = 190, .pan = -0.7, .room = 0.15}},
            {ROLE_CHORD, "X--------------.", -3, 0.6,
             {TONE_PAD, 0.04, .fade = 0.5, .rise = 0.2, .room = 0.5}},
            {ROLE_MELODY, 0, 7, 0.7,
             {TONE_FLUTE, 0.09, .fade = 0.2, .rise = 0.025, .pan = -0.2, .room = 0.45}},
            {ROLE_DRUM, ".x.xX..x.x.xX.x.", 0, 0.8,
             {NOISE_CRUNCH, 0.12, 2400, 0.1, .pan = 0.25, .room = 0.25}}}},

    [SONG_SKI] = {
        .tonic = KEY_OF_A, .beats_a_minute = 90,
        .sections = {
            {"15641544", 0,
             "e---d-e- d-----G- c---B-c- A------. e---d-e- g-----d- c---A-c- c------."},
            {"64156425", 0.15,
             "..A-c-e- f--e--c- e-----G- d------. ..A-c-e- a--g--f- f--e--d- d------."},
            {"45614511", 0.3,
             "a---g-f- g---d--- e--dc-A- G------. a---g-f- g---b--- g--e--d- c------."},
            {"26412645", 0.1,
             "d--A--d- e------. c--A--f- e------. f--e--d- c--B--A- A-c-f-a- g------."},
            {"64156455", -0.15,
             "........ ....c--- G------- ........ ........ ....f--- d------- ........"}},
        .leads = {
            {ROLE_MELODY, 0, 0, 0, {TONE_PIANO, 0.2, .fade = 1, .rise = 0.003, .room = 0.55}},
            {ROLE_MELODY, 0, 7, 0, {TONE_PIANO, 0.13, .fade = 1, .rise = 0.003, .room = 0.7}},
            {ROLE_MELODY, 0, 0, 0, {TONE_FLUTE, 0.15, .fade = 0.4, .rise = 0.07, .room = 0.7}}},
        .parts = {
            {ROLE_FIGURE, "1---------------", -18, 0,
             {TONE_BASS, 0.14, .fade = 0.5, .rise = 0.02, .room = 0.05}},
            {ROLE_CHORD, "X--------------.", -5, 0,
             {TONE_PAD, 0.042, .fade = 1.4, .rise = 0.6, .room = 0.8}},
            {ROLE_FIGURE, "1---5-8-9---a--- 1---5-8-a-8-5---", -11, 0,
             {TONE_PIANO, 0.085, .fade = 1, .rise = 0.004, .pan = -0.4, .room = 0.5}},
            {ROLE_FIGURE, "8..5..a..8..c.a. 8..5..a..8..5...", -2, 0.12,
             {TONE_KALIMBA, 0.08, .fade = 0.7, .pan = 0.7, .room = 0.7}},
            {ROLE_DRUM, "x.X.x.X.x.X.x.Xx", 0, 0.25,
             {NOISE_AIR, 0.08, 5200, 0.09, .rise = 0.012, .pan = -0.5, .room = 0.3}},
            {ROLE_FIGURE, "..8.8.8...8.8.5.", -18, 0.32,
             {TONE_BASS, 0.13, .fade = 0.12, .rise = 0.006, .room = 0.05}},
            {ROLE_DRUM, "X.....x.X....... X.....x.X.....x.", 0, 0.45,
             {TONE_THUMP, 0.27, 100, 0.24, .glide_to = 44, .room = 0.05}},
            {ROLE_FIGURE, "1585158515851a85", -6, 0.6,
             {TONE_STRING, 0.09, .fade = 0.18, .rise = 0.003, .pan = -0.7, .room = 0.4}},
            {ROLE_MELODY, 0, 7, 0.72, {TONE_BELL, 0.08, .fade = 1.2, .pan = 0.4, .room = 0.8}},
            {ROLE_DRUM, "....X.......X... ....X.......X.xx", 0, 0.8,
             {NOISE_AIR, 0.15, 1700, 0.2, .rise = 0.003, .pan = 0.2, .room = 0.5}}}},
};
// clang-format on

const Song *song_score(SongId song) {
    return &SONGS[song];
}

int song_section_count(const Song *song) {
    int count = 0;
    while (count < MOST_SECTIONS && song->sections[count].chords) {
        count++;
    }
    return count;
}
