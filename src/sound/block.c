#include "sound/block.h"

#include "core/scalar.h"

constexpr double WIDEST_PAN = 0.7;

Placement placement_at(double pan, double room) {
    double angle = (1 + WIDEST_PAN * clamp(pan, -1, 1)) * PI / 4;
    return (Placement){cos(angle), sin(angle), room};
}

Placement placement_scale(Placement placement, double gain) {
    return (Placement){placement.left * gain, placement.right * gain, placement.room * gain};
}

void block_add(Block *restrict sum, const Block *restrict block, double from, double to) {
    double slope = (to - from) / BLOCK_FRAMES;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        sum->samples[i] += block->samples[i] * (from + slope * i);
    }
}

void bus_add(Bus *sum, const Bus *bus, double from, double to) {
    block_add(&sum->left, &bus->left, from, to);
    block_add(&sum->right, &bus->right, from, to);
    block_add(&sum->room, &bus->room, from, to);
}

void bus_place(Bus *sum, const Block *block, Placement from, Placement to) {
    block_add(&sum->left, block, from.left, to.left);
    block_add(&sum->right, block, from.right, to.right);
    block_add(&sum->room, block, from.room, to.room);
}

double block_peak(const Block *block) {
    double peak = 0;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        peak = greater(peak, fabs(block->samples[i]));
    }
    return peak;
}

double block_follow(double value, double target, double lag) {
    // It must arrive in the end, or a fade would never be over.
    return fabs(target - value) < 1e-4 ? target : lerp(value, target, BLOCK_SECONDS / lag);
}
