/* Ships are first scattered, which suits a roomy board, and then packed with backtracking. */

#include "odds/room.h"
#include "odds/search.h"

enum { SCATTERINGS = 32, FIRST_PACKING_STEPS = 256 };

/* The choice of a berth over one cell. */
typedef struct {
    int cell;
    int options, tried, first;
} packing_choice;

typedef struct {
    const bship_puzzle *puzzle;
    bship_random random;
    int step_cost;
    bship_draft draft;
} packer;

static bship_berth nth_cover(const packer *search, int cell, int rank)
{
    bship_cover cover = {.cell = cell};
    for (int i = 0; i <= rank; i++)
        bship_cover_next(search->puzzle, &search->draft, &cover);
    return cover.berth;
}

static bool scatter(packer *search, bship_budget *budget)
{
    const bship_puzzle *puzzle = search->puzzle;
    const bship_rules *rules = puzzle->rules;
    bship_draft *draft = &search->draft;
    bship_draft_start(draft, puzzle);
    for (int hit; (hit = bship_tightest_hit(puzzle, draft, budget)) != BSHIP_NONE;) {
        int options = bship_cover_count(puzzle, draft, hit, INT32_MAX);
        if (options == 0 || !bship_spend(budget, search->step_cost))
            return false;
        bship_draft_push(draft, rules,
                         nth_cover(search, hit, bship_random_below(&search->random, options)));
    }
    for (int i = 0; i < rules->class_count; i++)
        for (int ship_class = puzzle->by_size[i]; draft->left[ship_class] > 0;) {
            vacancies found;
            int options = find_vacancies(&found, puzzle, ship_class, room_left(rules, draft));
            if (options == 0 || !bship_spend(budget, vacancies_cost(rules, ship_class)))
                return false;
            bship_draft_push(draft, rules,
                             vacancy_at(&found, bship_random_below(&search->random, options)));
        }
    return true;
}

/* The tightest hit, or else the first usable cell. BSHIP_NONE if the ships left cannot fit. */
static int cell_to_fill(const packer *search, bship_budget *budget)
{
    const bship_rules *rules = search->puzzle->rules;
    bitboard usable = usable_room(search->puzzle, &search->draft);
    int needed = 0;
    for (int c = 0; c < rules->class_count; c++)
        needed += search->draft.left[c] * footprint_of_class(rules, c);
    if (needed == 0 || needed > footprint_of_cells(rules, usable))
        return BSHIP_NONE;
    int hit = bship_tightest_hit(search->puzzle, &search->draft, budget);
    return hit != BSHIP_NONE ? hit : bitboard_select(usable, 0);
}

static packing_choice open_choice(packer *search, bship_budget *budget, bool shuffled)
{
    packing_choice choice = {.cell = cell_to_fill(search, budget)};
    if (choice.cell != BSHIP_NONE)
        choice.options = bship_cover_count(search->puzzle, &search->draft, choice.cell, INT32_MAX);
    if (choice.options > 0 && shuffled)
        choice.first = bship_random_below(&search->random, choice.options);
    return choice;
}

static bship_status pack(packer *search, bship_budget *budget, bool shuffled)
{
    const bship_puzzle *puzzle = search->puzzle;
    const bship_rules *rules = puzzle->rules;
    bship_draft *draft = &search->draft;
    packing_choice choices[BSHIP_MAX_SHIPS + 1];
    bship_draft_start(draft, puzzle);
    choices[draft->count] = open_choice(search, budget, shuffled);
    while (bship_spend(budget, search->step_cost)) {
        packing_choice *choice = &choices[draft->count];
        if (draft->count == rules->ship_count &&
            bship_cells_within(puzzle->hits, bship_draft_taken(draft), rules->words))
            return BSHIP_OK;
        if (choice->tried < choice->options) {
            int rank = (choice->first + choice->tried++) % choice->options;
            bship_draft_push(draft, rules, nth_cover(search, choice->cell, rank));
        } else if (choice->cell != BSHIP_NONE && !bship_cells_has(puzzle->hits, choice->cell)) {
            /* The last option is to leave the cell as water. */
            bship_cells_add(draft->taken[draft->count], choice->cell);
        } else if (draft->count > puzzle->settled.count) {
            bship_draft_pop(draft, rules);
            continue;
        } else {
            return BSHIP_ERROR_IMPOSSIBLE;
        }
        choices[draft->count] = open_choice(search, budget, shuffled);
    }
    return BSHIP_ERROR_UNDECIDED;
}

bship_status KERNEL(bship_search)(const bship_puzzle *puzzle, bship_budget *budget, uint64_t seed,
                                  bship_berth *berths)
{
    const bship_rules *rules = puzzle->rules;
    packer search = {.puzzle = puzzle, .random = {seed}, .step_cost = bship_cover_cost(rules)};
    for (int c = 0; c < rules->class_count; c++)
        search.step_cost += vacancies_cost(rules, c);

    bship_status status = BSHIP_ERROR_UNDECIDED;
    for (int i = 0; i < SCATTERINGS && status && budget->ticks > 0; i++)
        status = scatter(&search, budget) ? BSHIP_OK : BSHIP_ERROR_UNDECIDED;
    /* An early mistake can hold a packing up for ever, so it starts afresh, with ever more time. */
    int64_t steps = FIRST_PACKING_STEPS;
    for (int round = 0; status == BSHIP_ERROR_UNDECIDED && budget->ticks > 0; round++) {
        bship_budget part = bship_budget_lend(budget, steps * search.step_cost);
        status = pack(&search, &part, round != 2);
        bship_budget_repay(budget, &part);
        steps += steps / 2;
    }
    if (!status)
        memcpy(berths, search.draft.berths, (size_t)rules->ship_count * sizeof *berths);
    return status;
}
