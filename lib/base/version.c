#include <battleship.h>

int32_t bship_version(void)
{
    return BSHIP_VERSION_MAJOR * 10000 + BSHIP_VERSION_MINOR * 100 + BSHIP_VERSION_PATCH;
}
