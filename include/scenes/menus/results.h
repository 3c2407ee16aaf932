// The results screen: the score, the missions, the coach, and Retry under the finger.
#pragma once

#include "scenes/play/play.h"

Scene results_scene(App *app, Play *play);
