// The settings screen. Each change applies, and is saved, at once.
#pragma once

#include "scenes/app.h"

Scene settings_scene();
