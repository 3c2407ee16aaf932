// Numbers to twelve significant digits: the text of printf's "%.12g", but with no -0, in a fraction
// of its time. A curve or a trace is mostly printing.
#pragma once

typedef struct {
    char text[24];
} Decimal;

Decimal decimal_of(double number);
