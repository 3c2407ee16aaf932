// One of the coach's moments, over and over in slow motion, with the player's move beside the best
// one. "Try it again" hands it to the player as practice.
#pragma once

#include "round/coach/review.h"
#include "scenes/play/play.h"

// All three belong to screens further down the stack. `lead_in` is the world a second before.
Scene replay_scene(const Play *play, const Move *move, const World *lead_in);
