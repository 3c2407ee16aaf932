// The title screen: the logo and the way into everything, with a bot playing behind. Left alone,
// the menu steps aside and the bots show each game in turn.
#pragma once

#include "scenes/app.h"

Scene title_scene(App *app, GameKind behind);
