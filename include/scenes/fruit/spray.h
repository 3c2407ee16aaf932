// Everything that flies off a cut or a blast, or stays behind on the board. Events come in stage
// units (see field.h). Give `rng` a seed; zeroed, the rest is empty.
#pragma once

#include "draw/particles.h"
#include "fruit/events.h"
#include "scenes/fruit/figure.h"
#include "scenes/fruit/ripples.h"
#include "scenes/fruit/stains.h"

typedef struct {
    Rng rng;
    Stains stains;
    Particles smoke, juice; // behind the fruit's pieces
    Particles sparks;       // over them

    // Added light, which a setting hides.
    Particles flashes;
    Ripples ripples;
} Spray;

void spray_prepare(Canvas *canvas);

// `pace` is the world's: under Freeze, juice hangs in the air too. `bustle` is the flock's.
void spray_tick(Spray *spray, double pace, double bustle);
void spray_react(Spray *spray, const FruitEvent *event);

// Each tick: a fuse's sparks, or a special fruit's glitter.
void spray_follow(Spray *spray, Figure figure);

void spray_explode(Spray *spray, Vec2 at);
