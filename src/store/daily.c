#include "store/daily.h"

static const int DAILY_MODES[GAME_COUNT] = {[GAME_FRUIT] = FRUIT_CLASSIC, [GAME_SKI] = SKI_ENDLESS};

int daily_date(time_t moment) {
    struct tm local = {};
    tzset();
    localtime_r(&moment, &local);
    return (local.tm_year + 1900) * 10000 + (local.tm_mon + 1) * 100 + local.tm_mday;
}

RoundPlan daily_plan(GameKind game, int date) {
    return (RoundPlan){.game = game, .mode = DAILY_MODES[game], .seed = date, .daily = true};
}
