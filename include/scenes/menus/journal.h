// The journal: a game's records and missions, and the blades or outfits that they have earned.
#pragma once

#include "scenes/app.h"

Scene journal_scene(GameKind game);
