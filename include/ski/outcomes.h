// The part of a step that says what comes of things: a landing is judged and paid, a hit costs the
// ride or the rider's feet, a chasm swallows.
#pragma once

#include "ski/game.h"

// The rider's flight has just met the snow, or the place where a chasm has taken it away.
void outcome_land(SkiGame *game, SkiEvents *events);

// A ride takes the hit; without one, the rider crashes.
void outcome_hit(SkiGame *game, SkiEvents *events);
void outcome_crash(SkiGame *game, SkiEvents *events);

// The rider is in the chasm at its feet, unless a ride carries it across.
void outcome_fall(SkiGame *game, SkiEvents *events);

// Adds a trick to the chain.
void outcome_chain(SkiGame *game);

// Adds the event's points to the score, and reports it.
void outcome_pay(SkiGame *game, SkiEvent event, SkiEvents *events);

// `why` is SKI_EVENT_RIDE_OFF or SKI_EVENT_RIDE_LOST.
void outcome_dismount(SkiGame *game, SkiEventKind why, SkiEvents *events);
