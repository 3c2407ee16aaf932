#include "fruit/events.h"

void fruit_events_add(FruitEvents *events, FruitEvent event) {
    if (events->count < FRUIT_MOST_EVENTS) {
        events->list[events->count++] = event;
    }
}
