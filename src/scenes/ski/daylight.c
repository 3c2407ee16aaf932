#include "scenes/ski/daylight.h"

// clang-format off
static const Daylight DAY[] = {
//   zenith         sky            horizon        glow           peak           peak_shade
//   mist           forest         snow           snow_shade     dark  hour
    {RGB(0x4560ad), RGB(0xd894b6), RGB(0xffd3a0), RGB(0xfff0c4), RGB(0xffd9c4), RGB(0x8479b8),
     RGB(0xf0b9b4), RGB(0x3d4585), RGB(0xfff3ec), RGB(0xa5a0d8), 0.12, HOUR_DAWN},
    {RGB(0x3d74d0), RGB(0xa9b0f2), RGB(0xffdcd0), RGB(0xfff5d8), RGB(0xfff0e4), RGB(0x8090d8),
     RGB(0xe2d4ee), RGB(0x304f96), RGB(0xfffaf6), RGB(0xa2b0ea), 0, 0.12},
    {RGB(0x2f72d0), RGB(0x86b2f4), RGB(0xf2e4fc), RGB(0xfff8e4), RGB(0xfff8f8), RGB(0x7e9ade),
     RGB(0xd2d8f8), RGB(0x2a578e), RGB(0xfffdfc), RGB(0x9cb4f0), 0, 0.18},
    {RGB(0x2473cc), RGB(0x6cb4ee), RGB(0xd4eefa), RGB(0xfffbe8), RGB(0xffffff), RGB(0x7ca5d8),
     RGB(0xc4e1f5), RGB(0x25607f), RGB(0xffffff), RGB(0xa0c2ec), 0, HOUR_NOON},
    {RGB(0x2473cc), RGB(0x74b4f0), RGB(0xe0ecfa), RGB(0xfffbe8), RGB(0xfffcf6), RGB(0x7ca0dc),
     RGB(0xcadef8), RGB(0x275a88), RGB(0xffffff), RGB(0xa0beee), 0, 0.34},
    {RGB(0x346ac6), RGB(0x9cacec), RGB(0xffe0e0), RGB(0xfff6d4), RGB(0xfff0e4), RGB(0x7e8ed4),
     RGB(0xe4d0ec), RGB(0x304f8c), RGB(0xfffaf4), RGB(0xa2aeea), 0, 0.39},
    {RGB(0x4660bc), RGB(0xc0a4d8), RGB(0xffd49a), RGB(0xfff0bc), RGB(0xffe2bc), RGB(0x827cc4),
     RGB(0xf2c4bc), RGB(0x3a448c), RGB(0xfff6ea), RGB(0xaaa4e0), 0, 0.44},
    {RGB(0x3b2f75), RGB(0xcf5a7c), RGB(0xffa24f), RGB(0xffd88a), RGB(0xffab82), RGB(0x6c4688),
     RGB(0xe07f7a), RGB(0x38265c), RGB(0xffe4d6), RGB(0x9a78c0), 0.25, HOUR_DUSK},
    {RGB(0x151848), RGB(0x46357f), RGB(0xc2618a), RGB(0xf0a0a0), RGB(0xc48cba), RGB(0x3e3573),
     RGB(0x6f4c8c), RGB(0x1d1a48), RGB(0xcfbce8), RGB(0x63599f), 0.7, 0.62},
    {RGB(0x060a24), RGB(0x11204e), RGB(0x2f4f88), RGB(0x8fb0ea), RGB(0x86a6dc), RGB(0x23346b),
     RGB(0x2a4479), RGB(0x0d1739), RGB(0xb4caf4), RGB(0x485d9f), 1, 0.7},
    {RGB(0x060a24), RGB(0x11204e), RGB(0x2f4f88), RGB(0x8fb0ea), RGB(0x86a6dc), RGB(0x23346b),
     RGB(0x2a4479), RGB(0x0d1739), RGB(0xb4caf4), RGB(0x485d9f), 1, 0.85},
    {RGB(0x0f1846), RGB(0x30347e), RGB(0x8c64b0), RGB(0xd0b0e8), RGB(0xac9ee0), RGB(0x353c82),
     RGB(0x54569e), RGB(0x161e4e), RGB(0xc4ccf8), RGB(0x5a64b4), 0.85, 0.89},
    {RGB(0x1c2a68), RGB(0x5f569f), RGB(0xe898a0), RGB(0xffc4a8), RGB(0xdcabc8), RGB(0x4d4c90),
     RGB(0x9079ac), RGB(0x232a60), RGB(0xdcd2f0), RGB(0x7274b8), 0.6, 0.93},
};
// clang-format on

Daylight daylight_at(double hour) {
    hour -= floor(hour);
    int row = COUNT_OF(DAY) - 1;
    while (row > 0 && DAY[row].hour > hour) {
        row--;
    }
    const Daylight *from = &DAY[row];
    const Daylight *to = &DAY[(row + 1) % COUNT_OF(DAY)];
    double t = smooth_progress(hour, from->hour, to->hour > from->hour ? to->hour : 1);
    return (Daylight){
        .zenith = colour_mix(from->zenith, to->zenith, t),
        .sky = colour_mix(from->sky, to->sky, t),
        .horizon = colour_mix(from->horizon, to->horizon, t),
        .glow = colour_mix(from->glow, to->glow, t),
        .peak = colour_mix(from->peak, to->peak, t),
        .peak_shade = colour_mix(from->peak_shade, to->peak_shade, t),
        .mist = colour_mix(from->mist, to->mist, t),
        .forest = colour_mix(from->forest, to->forest, t),
        .snow = colour_mix(from->snow, to->snow, t),
        .snow_shade = colour_mix(from->snow_shade, to->snow_shade, t),
        .dark = lerp(from->dark, to->dark, t),
        .hour = hour,
    };
}

Colour daylight_snow(const Daylight *daylight, double shade) {
    // Only full light is warm: a straight mix of that and the blue shade would pass through grey.
    Colour light = daylight->snow;
    light.blue = (float)lerp(light.blue, greater(light.blue, light.red), progress(shade, 0, 0.2));
    return colour_mix(light, daylight->snow_shade, shade);
}

Colour daylight_spotlight(const Daylight *daylight) {
    return colour_mix(daylight->snow, WHITE, 0.55);
}
