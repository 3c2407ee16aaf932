// The pause screen: the way on or out, the controls and the missions.
#pragma once

#include "scenes/play/play.h"

Scene pause_scene(Play *play);
