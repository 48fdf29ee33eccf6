#include "arena/sample.h"

#include <math.h>

void sample_add(sample *values, uint64_t value)
{
    values->games++;
    values->sum += value;
    values->match_games++;
    values->match_sum += value;
}

void sample_end_match(sample *values)
{
    double s = (double)values->match_sum;
    double n = (double)values->match_games;
    values->matches += values->match_games > 0;
    values->sum_ss += s * s;
    values->sum_sn += s * n;
    values->sum_nn += n * n;
    values->match_games = values->match_sum = 0;
}

double sample_mean(const sample *values)
{
    return (double)values->sum / (double)values->games;
}

double sample_error(const sample *values)
{
    sample all = *values;
    sample_end_match(&all);
    if (all.matches < 2)
        return NAN;
    double k = (double)all.matches;
    double mean = sample_mean(&all);
    double squares = all.sum_ss - 2 * mean * all.sum_sn + mean * mean * all.sum_nn;
    return sqrt(k / (k - 1) * fmax(squares, 0)) / (double)all.games;
}
