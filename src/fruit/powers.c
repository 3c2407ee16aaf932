#include "fruit/parts.h"

static void set_ticks(FruitGame *game, FruitPower power, int ticks) {
    game->power_ticks[power] = ticks;
    game->clock.freeze_ticks = game->power_ticks[FRUIT_POWER_FREEZE];
}

void fruit_powers_grant(FruitGame *game, const Fruit *fruit, FruitEvents *events) {
    const FruitKindRow *row = &FRUIT_KINDS[fruit->kind];
    if (row->power_ticks == 0) {
        return;
    }
    set_ticks(game, row->power, row->power_ticks);
    int stacked = 0;
    for (int power = 0; power < FRUIT_POWER_COUNT; power++) {
        stacked += game->power_ticks[power] > 0;
    }
    game->tally.powers++;
    game->tally.most_stacked = greater_int(game->tally.most_stacked, stacked);
    FruitEvent event = fruit_event_about(FRUIT_EVENT_POWER_ON, fruit);
    event.power = row->power;
    fruit_events_add(events, event);
}

void fruit_powers_spend(FruitGame *game, int ticks, FruitEvents *events) {
    for (FruitPower power = 0; power < FRUIT_POWER_COUNT; power++) {
        int left = game->power_ticks[power];
        set_ticks(game, power, greater_int(left - ticks, 0));
        if (left > 0 && left <= ticks) {
            fruit_events_add(events, (FruitEvent){.type = FRUIT_EVENT_POWER_OFF, .power = power});
        }
    }
}
