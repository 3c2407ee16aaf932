// The hint's overlay: where to cut, which way, and when. The first cut is bold, with its count, a
// ring that closes on its start as the moment comes, and an arc from each of its fruit to where the
// blade will meet it. The next two cuts are faint.
#pragma once

#include "assist/fruit/hint.h"
#include "draw/canvas.h"

void guide_prepare(Canvas *canvas);

// `time` is the world time being shown, `seconds_ago` before the game's latest tick.
void guide_draw(Canvas *canvas, const FruitHint *hint, const FruitGame *game, double time,
                double seconds_ago);
