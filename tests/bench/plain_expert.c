/* The yardstick for speed: `expert` as a loop over positions and cells, and plain rejection. */

#include "bench.h"

__extension__ typedef unsigned __int128 mask;
enum { GAMES = 6000, ROW = 11 };
static const int SIZE[10] = {4, 3, 3, 2, 2, 2, 1, 1, 1, 1};
static mask board, body[5][200], reach[5][200];
static int berths[5], fleets[GAMES][10];

static int below(int n)
{
    static uint64_t state = 1;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (int)((state >> 32) * (uint64_t)n >> 32);
}

static int lowest(mask m)
{
    return (uint64_t)m ? __builtin_ctzll((uint64_t)m) : 64 + __builtin_ctzll((uint64_t)(m >> 64));
}

static int aim(mask unknown, mask wounded, const int *afloat)
{
    long votes[110] = {0};
    long most = -1;
    int best[110];
    int ties = 0;
    for (int size = 1; size < 5; size++)
        for (int b = 0; afloat[size] && b < berths[size]; b++) {
            if (body[size][b] & ~(unknown | wounded))
                continue;
            long weight = afloat[size];
            for (mask m = body[size][b] & wounded; m; m &= m - 1)
                weight *= 200;
            for (mask m = body[size][b]; m; m &= m - 1)
                votes[lowest(m)] += weight;
        }
    for (mask m = unknown; m; m &= m - 1) {
        int cell = lowest(m);
        if (votes[cell] > most)
            most = votes[cell], ties = 0;
        if (votes[cell] == most)
            best[ties++] = cell;
    }
    return best[below(ties)];
}

static void list_berths(void)
{
    for (int cell = 0; cell < 110; cell++)
        board |= (mask)(cell % ROW < 10) << cell;
    for (int size = 1; size < 5; size++) {
        berths[size] = 0;
        for (int step = 1; step <= (size > 1 ? ROW : 1); step += ROW - 1)
            for (int cell = 0; cell + (size - 1) * step < 110; cell++) {
                mask m = 0;
                for (int i = 0; i < size; i++)
                    m |= (mask)1 << (cell + i * step);
                if (m & ~board)
                    continue;
                mask wide = m | m << 1 | m >> 1;
                body[size][berths[size]] = m;
                reach[size][berths[size]++] = wide | wide << ROW | wide >> ROW;
            }
    }
}

static void deal_fleets(void)
{
    for (int g = 0; g < GAMES;) {
        mask taken = 0;
        int s = 0;
        for (; s < 10 && !(body[SIZE[s]][fleets[g][s] = below(berths[SIZE[s]])] & taken); s++)
            taken |= reach[SIZE[s]][fleets[g][s]];
        g += s == 10;
    }
}

static long play_games(void)
{
    long shots = 0;
    for (int g = 0; g < GAMES; g++) {
        mask unknown = board;
        mask wounded = 0;
        int afloat[5] = {0, 4, 3, 2, 1};
        for (int left = 10; left; shots++) {
            mask shot = (mask)1 << aim(unknown, wounded, afloat);
            unknown &= ~shot;
            for (int s = 0; s < 10; s++) {
                mask ship = body[SIZE[s]][fleets[g][s]];
                if (!(ship & shot) || (ship & ~(wounded |= shot)))
                    continue;
                wounded &= ~ship;
                unknown &= ~reach[SIZE[s]][fleets[g][s]];
                afloat[SIZE[s]]--;
                left--;
            }
        }
    }
    return shots;
}

bench_baseline plain_expert(void)
{
    list_berths();
    double start = bench_now();
    deal_fleets();
    double dealt = bench_now();
    long shots = play_games();
    return (bench_baseline){.games_per_second = GAMES / (bench_now() - dealt),
                            .fleets_per_second = GAMES / (dealt - start),
                            .mean_shots = (double)shots / GAMES};
}
