#include <stdio.h>

#include "config.h"

int main(void) {
    puts("carve " CARVE_VERSION);
    return 0;
}
