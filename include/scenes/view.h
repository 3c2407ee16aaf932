// How a round looks and sounds. Each game has one ViewType; the play screen, the title's demo and
// the coach's replays all show rounds through it. A view only ever reads the round.
#pragma once

#include "draw/canvas.h"
#include "round/round.h"
#include "sound/audio.h"
#include "store/language.h"
#include "store/unlocks.h"

// What the screen that owns a view lends it for one call.
typedef struct {
    Audio *audio; // null for silence
    const Language *language;
    bool shake, flashes; // when off, there are none
    bool scoreboard;     // off behind menus
    int costume;         // a BladeStyle or an Outfit
    int64_t best;        // the score to beat, or 0

    // Where the player's pointer has been since the last tick, in stage units, newest last. There
    // is nothing here while a bot plays or the game is paused.
    const Vec2 *fresh_path;
    int fresh_count;
    bool pointer_held;
} Staging;

typedef struct {
    // A view is `size` zeroed bytes that own nothing else, so `=` or memcpy copies one.
    size_t size;

    // Once, on zeroed bytes, before any tick. The round may be under way, as in a replay.
    void (*start)(void *view, const Round *round);

    // After each tick of the round: particles, camera, sound and music.
    void (*tick)(void *view, const Round *round, const Staging *staging);

    // Makes every texture and glyph that play will need. Called again after each resize.
    void (*prepare)(Canvas *canvas, const Staging *staging);

    // Paints the whole window, `blend` (0..1) of the way from `round->before` to `round->now`.
    void (*draw)(const void *view, const Round *round, double blend, const Staging *staging,
                 Canvas *canvas);

    // Where a point of the simulation is on the stage, so that the coach can draw over a replay.
    Vec2 (*locate)(const void *view, const Round *round, double blend, const Stage *stage,
                   Vec2 point);

    // A blade or an outfit on its own, filling `box`, for the menus. `seconds` animates it.
    void (*draw_costume)(Canvas *canvas, int costume, Box box, double seconds);
} ViewType;

extern const ViewType FRUIT_VIEW;
extern const ViewType SKI_VIEW;
