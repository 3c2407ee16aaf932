#include "scenes/fruit/soundtrack.h"

#include "scenes/fruit/blast.h"
#include "scenes/fruit/looks.h"

constexpr double SWISH_SPEED = 2 * FRUIT_FIELD_HEIGHT;
constexpr double FULL_SPEED = 5 * FRUIT_FIELD_HEIGHT;

constexpr int COUNTED_SECONDS = 5;

// Short of the very edges, which sound odd in headphones.
static double pan_at(Vec2 point) {
    return 0.8 * clamp(2 * point.x / FRUIT_FIELD_WIDTH - 1, -1, 1);
}

static void play_cut(Audio *audio, const FruitEvent *event) {
    const FruitLook *look = &FRUIT_LOOKS[event->kind];
    Cue cue = {.pan = pan_at(event->position)};
    audio_play(audio, look->sound, (Cue){.pan = cue.pan, .pitch = look->pitch});
    if (event->centre) {
        audio_play(audio, SOUND_CENTRE_CUT, cue);
    }
    if (look->word) {
        audio_play(audio, look->fanfare, cue);
    }
}

// A note for each fruit, starting higher for each combo in a row.
static void play_combo(Audio *audio, const FruitEvent *event) {
    for (int i = 0; i < lesser_int(event->count, 8); i++) {
        audio_play(audio, SOUND_COMBO,
                   (Cue){.pan = pan_at(event->position),
                         .step = lesser_int(event->run - 1, 4) + i,
                         .delay = 0.055 * i});
    }
}

static void play_event(Audio *audio, const FruitEvent *event, FruitMode mode) {
    Cue cue = {.pan = pan_at(event->position)};
    switch (event->type) {
    case FRUIT_EVENT_THROW:
        cue.pitch = event->kind == FRUIT_BOMB ? 0.6 : sqrt(50 / FRUIT_KINDS[event->kind].radius);
        audio_play(audio, SOUND_THROW, cue);
        break;
    case FRUIT_EVENT_CUT:
        play_cut(audio, event);
        break;
    case FRUIT_EVENT_COMBO:
        play_combo(audio, event);
        break;
    case FRUIT_EVENT_BOMB:
        cue.delay = blast_beat(mode);
        audio_hush(audio, cue.delay);
        audio_play(audio, SOUND_BLAST, cue);
        break;
    case FRUIT_EVENT_BIG_HIT:
        cue.step = event->count - 1;
        audio_play(audio, SOUND_BIG_HIT, cue);
        break;
    case FRUIT_EVENT_BIG_BURST:
        audio_play(audio, SOUND_BIG_BURST, cue);
        break;
    case FRUIT_EVENT_LIFE_LOST:
        audio_play(audio, SOUND_LIFE_LOST, cue);
        break;
    case FRUIT_EVENT_LIFE_GAINED:
        audio_play(audio, SOUND_LIFE_GAINED, cue);
        break;
    default:
        break;
    }
}

static bool swishing(const FruitBlade *blade) {
    return blade->live && blade->speed >= SWISH_SPEED;
}

static void play_blade(Audio *audio, const FruitBlade *blade, const FruitBlade *before) {
    double force = progress(blade->speed, 0, FULL_SPEED);
    double pan = pan_at(blade->position);
    if (blade->live) {
        audio_loop(audio, LOOP_BLADE, force, lerp(0.7, 1.4, force), pan);
    }
    if (swishing(blade) && !swishing(before)) {
        audio_play(
            audio, SOUND_SWISH,
            (Cue){.volume = lerp(0.5, 1, force), .pitch = lerp(0.8, 1.2, force), .pan = pan});
    }
}

static void play_fuses(Audio *audio, const FruitGame *game) {
    int bombs = 0;
    double pans = 0;
    for (const Fruit *fruit = game->fruit; fruit < game->fruit + FRUIT_SLOTS; fruit++) {
        if (fruit->flying && fruit->kind == FRUIT_BOMB) {
            bombs++;
            pans += pan_at(fruit->position);
        }
    }
    if (bombs > 0) {
        audio_loop(audio, LOOP_FUSE, 0.5 + 0.2 * bombs, 1 - 0.25 * game->clock.chill, pans / bombs);
    }
}

void fruit_soundtrack_tick(Audio *audio, const FruitGame *game, const FruitGame *before,
                           const FruitEvents *events) {
    for (int i = 0; i < events->count; i++) {
        play_event(audio, &events->list[i], game->mode);
    }
    if (game->end == FRUIT_END_NONE) {
        play_blade(audio, &game->blade, &before->blade);
        play_fuses(audio, game);
    }
    int left = game->ticks_left;
    if (left > 0 && left <= COUNTED_SECONDS * TICKS_PER_SECOND && left % TICKS_PER_SECOND == 0) {
        audio_play(audio, SOUND_CLOCK_TICK, (Cue){});
    }
    audio_music(audio, SONG_FRUIT, game->tension);
}
