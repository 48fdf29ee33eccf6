/* Filling a fleet at random. It takes a dealer, which it uses as any host would. */

#include <battleship.h>

bship_status bship_fleet_fill(bship_fleet *fleet, uint64_t seed)
{
    bship_dealer *dealer = NULL;
    bship_status status = bship_dealer_new_for_fleet(fleet, NULL, &dealer);
    if (!status)
        status = bship_dealer_deal(dealer, seed, fleet);
    bship_dealer_free(dealer);
    return status;
}
