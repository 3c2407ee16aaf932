// The lamp-lit wooden board behind the fruit. It fills a window of any shape; in a tall one, the
// edge of a counter runs along the foot of the stage, for fruit to rise from behind.
#pragma once

#include "draw/canvas.h"

void board_prepare(Canvas *canvas);

// `light` is WHITE for the lamp as it usually burns, which is so warm that green has room to rise
// to 1.6 and blue to 3. `jolt` moves the board, for a shake.
void board_draw(Canvas *canvas, Colour light, Vec2 jolt);

// Whatever the pen draws from now on is behind the counter.
void board_clip_to_counter(Canvas *canvas);
