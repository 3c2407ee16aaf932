#include "scenes/ski/soundtrack.h"

constexpr double RIDER_PAN = -0.3; // the rider is left of the middle

static const struct {
    SoundId sound;
    double volume; // 0 for an event with no fixed sound
} SOUNDS[SKI_EVENT_END + 1] = {
    [SKI_EVENT_CRASH] = {SOUND_CRASH, 1},
    [SKI_EVENT_GOT_UP] = {SOUND_JUMP, 0.5},
    [SKI_EVENT_ROCK_HIT] = {SOUND_ROCK_SMASH, 0.5},
    [SKI_EVENT_ROCK_SMASHED] = {SOUND_ROCK_SMASH, 1},
    [SKI_EVENT_CHASM_CLEARED] = {SOUND_PERFECT, 0.5},
    [SKI_EVENT_CHASM_FALL] = {SOUND_FALL, 1},
    [SKI_EVENT_RIDE_ON] = {SOUND_RIDE_ON, 1},
    [SKI_EVENT_RIDE_OFF] = {SOUND_RIDE_OFF, 1},
    [SKI_EVENT_RIDE_LOST] = {SOUND_RIDE_OFF, 1.3},
};

static void play_landing(Audio *audio, const SkiEvent *event) {
    const Jump *jump = &event->jump;
    audio_play(audio, jump->risky ? SOUND_LAND_HARD : SOUND_LAND_SOFT,
               (Cue){.volume = lerp(0.5, 1.1, progress(jump->impact, 2, 15)), .pan = RIDER_PAN});
    if (jump->grade == LANDING_STUMBLE) {
        audio_play(audio, SOUND_STUMBLE, (Cue){.pan = RIDER_PAN});
    } else if (jump->flips > 0) {
        audio_play(audio, SOUND_PERFECT,
                   (Cue){.volume = jump->grade == LANDING_PERFECT ? 1 : 0.55,
                         .pan = RIDER_PAN,
                         .step = event->count - 1});
    }
}

static void play_event(Audio *audio, const SkiGame *game, const SkiEvent *event) {
    Cue cue = {.pan = RIDER_PAN};
    switch (event->kind) {
    case SKI_EVENT_TAKEOFF:
        audio_play(audio, event->launch == LAUNCH_RAMP ? SOUND_RAMP : SOUND_JUMP, cue);
        break;
    case SKI_EVENT_FLIP:
        cue.pitch = 1 + 0.12 * (event->count - 1);
        audio_play(audio, SOUND_FLIP, cue);
        break;
    case SKI_EVENT_LANDING:
        play_landing(audio, event);
        break;
    case SKI_EVENT_COIN:
        cue.step = event->count - 1;
        audio_play(audio, SOUND_COIN, cue);
        break;
    case SKI_EVENT_END:
        if (game->end != SKI_END_CHASM) { // a fall has had its sound
            audio_play(audio, game->end == SKI_END_FINISH ? SOUND_FINISH : SOUND_CAUGHT, cue);
        }
        break;
    default:
        cue.volume = SOUNDS[event->kind].volume;
        if (cue.volume > 0) {
            audio_play(audio, SOUNDS[event->kind].sound, cue);
        }
    }
}

static void play_loops(Audio *audio, const SkiGame *game) {
    const Rider *rider = &game->rider;
    double pace = progress(rider->speed, 0, 34);
    double airspeed = fabs(rider->speed - wind_at(&game->conditions.wind, rider->position.x));
    bool flying = rider->state == RIDER_FLYING;
    bool grounded = rider->state == RIDER_SLIDING || rider->state == RIDER_TUMBLING;
    audio_loop(audio, LOOP_SKIS, grounded ? sqrt(pace) : 0, lerp(0.75, 1.3, pace), RIDER_PAN);
    audio_loop(audio, LOOP_WIND, progress(airspeed, 2, 38) * (flying ? 1 : 0.6),
               lerp(0.7, 1.5, progress(airspeed, 5, 40)), 0.2);
    if (rider->ride == RIDE_COMET) {
        audio_loop(audio, LOOP_ROCKET, 0.8, lerp(0.85, 1.2, pace), RIDER_PAN);
    }
    if (SKI_RULES[game->mode].avalanche) {
        double nearness = avalanche_nearness(&game->avalanche, rider->position.x);
        double passed = progress(game->avalanche.x - rider->position.x, 10, 70);
        audio_loop(audio, LOOP_AVALANCHE, square(nearness) * (1 - passed), 1,
                   lerp(-0.9, RIDER_PAN, nearness));
    }
}

void ski_soundtrack_tick(Audio *audio, const SkiGame *game, const SkiEvents *events) {
    for (int i = 0; i < events->count; i++) {
        play_event(audio, game, &events->list[i]);
    }
    play_loops(audio, game);
    audio_music(audio, SONG_SKI, game->end == SKI_PLAYING ? game->tension : 0);
}
