/* Every kernel, at the width that KERNEL() and BITBOARD_WORDS give. Each uses only those above. */

/* clang-format off */
#include "base/bitboard.inc"
#include "base/bitboard_vector.inc"
#include "base/bitsliced_counter.inc"
#include "rules/neighbours.inc"
#include "solver/room.inc"
#include "solver/filter.inc"
#include "solver/clue_inference.inc"
#include "solver/clue_search.inc"
#include "count/frontier_graph.inc"
#include "count/particle_batch.inc"
#include "count/particle_filter.inc"
#include "deal/rejection.inc"
#include "strategy/classic/vote.inc"
#include "strategy/classic/levels.inc"

/* These hold no bitboards. */
#if BITBOARD_WORDS == 2
#include "base/u32_vector.inc"
#include "count/frontier_paths.inc"
#include "count/last_three.inc"
#endif
/* clang-format on */

#undef KERNEL
#undef BITBOARD_WORDS
#undef NARROW_UNROLLED
