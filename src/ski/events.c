#include "ski/events.h"

void ski_events_add(SkiEvents *events, SkiEvent event) {
    if (events->count < SKI_MOST_EVENTS) {
        events->list[events->count++] = event;
    }
}
