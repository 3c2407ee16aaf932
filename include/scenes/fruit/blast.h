// A bomb that has been cut: for a beat it hangs there, swelling and leaking light while the lamp
// dims, and then it goes off. Zeroed, there is none.
#pragma once

#include "fruit/rules.h"
#include "scenes/fruit/figure.h"

typedef struct {
    Figure bomb;
    double beat; // seconds from the cut to the bang; 0 if no bomb has been cut
    double age;
} Blast;

// Short where the round goes on, and long where a bomb ends it.
double blast_beat(FruitMode mode);

// Whether it has been cut and has yet to go off.
bool blast_pending(const Blast *blast);

// True in the tick in which it goes off.
bool blast_tick(Blast *blast);

// 0..1: how far the lamp has dimmed.
double blast_gloom(const Blast *blast);

void blast_draw(const Blast *blast, Canvas *canvas, bool flashes);
