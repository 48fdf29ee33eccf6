/*
 * Laying out a fleet. Each layout is drawn with a weight, and never simply the best one, which
 * would be a tell. The weight grows with how late the opponent has tended to reach each berth, and
 * with the room that the larger ships leave for the smallest, which are the last to be found.
 */

#include "strategy/master/master.h"

/* Bolder values beat a fixed opponent more often, and lose more to one that learns. */
enum {
    EDGE_LEAN = 2,                        /* A berth weighs its votes to the power of minus this. */
    ROOM_WORTH = 5 * BSHIP_DOUBLING,      /* Of a cell left open for the smallest ships. */
    IMAGES_WORTH = 12 * BSHIP_DOUBLING,   /* Of being fired at last, not first, in all images, */
    OWN_IMAGE_WORTH = 2 * BSHIP_DOUBLING, /* and of that just where the berth is. */
    MOST_RECALL = 1500000,                /* Visits to cells of berths. */
    STIRS = 640,
    TRIES_PER_STIR = 24
};

typedef struct {
    const bship_grid *grid;
    const bship_log *lateness; /* At each bship_berth_index(). */
    int smallest;
    bship_berth berths[BSHIP_MAX_SHIPS];
    bship_field denied; /* How many ships have each spot in their reach. */
    bship_field shaded; /* The same for the larger ships only; the margin is always shaded. */
} hideout;

/* Before anything is known, expects the opponent to fire first where ships most often lie. */
static void expect_lateness(bship_master *master)
{
    bship_belief *belief = master->belief;
    int32_t *votes = master->appraisal->claim;
    bship_belief_form(belief, master->blank, &(bship_prior){0}, (bship_care){.visits = 1 << 23});
    bship_field_clear(master->grid, votes);
    for (const bship_suspect *suspect = belief->suspects; suspect < belief->end; suspect++)
        bship_field_add(votes, suspect->spot, bship_mould_of(belief, suspect)->body,
                        suspect->chance / 32);
    for (const bship_suspect *suspect = belief->suspects; suspect < belief->end; suspect++) {
        int32_t sum = bship_field_sum(votes, suspect->spot, bship_mould_of(belief, suspect)->body);
        master->table[bship_berth_index(master->rules, suspect->berth)] =
            -bship_log_of((uint64_t)sum) * EDGE_LEAN;
    }
}

static void add_lateness(bship_master *master, const int32_t *times, int image, bship_log worth)
{
    const bship_belief *belief = master->belief;
    const bship_rules *rules = master->rules;
    const uint16_t *spot_of = master->grid->spot_of;
    int32_t *late = master->appraisal->share;
    for (int cell = 0; cell < rules->cells; cell++)
        late[spot_of[bship_cell_image(rules, cell, image)]] =
            times[spot_of[cell]] * worth / rules->cells;
    for (const bship_suspect *suspect = belief->suspects; suspect < belief->end; suspect++)
        master->table[bship_berth_index(rules, suspect->berth)] +=
            bship_field_least(late, suspect->spot, bship_mould_of(belief, suspect)->body);
}

/*
 * A berth is as late as the first shot that would have hit it. Taking every image of a game gives
 * more to go on, and leaves as many equally good places to choose among. Recent games count most,
 * so a place is given up as soon as the opponent starts to look there.
 */
static void recall_lateness(bship_master *master)
{
    const bship_journal *journal = master->journal;
    int32_t *times = master->appraisal->claim;
    int images = bship_image_count(master->rules);
    int games = bship_min(journal->count[BSHIP_ENTRY_THEIRS],
                          MOST_RECALL / (master->belief->visits * images + 1));
    /* Where ships keep apart, packing them has already given away as much as is safe. */
    int freshness = master->belief->apart ? 64 : 256;
    for (int age = 0; age < games; age++, freshness = freshness * 7 / 8) {
        bship_shot_times(master->grid, bship_journal_entry(journal, BSHIP_ENTRY_THEIRS, age),
                         times);
        for (int image = 0; image < images; image++)
            add_lateness(master, times, image,
                         (IMAGES_WORTH / images + (image ? 0 : OWN_IMAGE_WORTH)) * freshness / 256);
    }
}

/* Lists the parts of a berth's reach. Returns how many. */
static int reach_parts(const hideout *hide, bship_berth berth, bship_offsets parts[3])
{
    const bship_mould *mould = &hide->grid->moulds[berth.orientation];
    int touch = hide->grid->rules->touch;
    parts[0] = mould->body;
    parts[1] = mould->sides;
    parts[2] = mould->corners;
    return touch == BSHIP_TOUCH_NONE ? 3 : touch == BSHIP_TOUCH_CORNERS ? 2 : 1;
}

static bool casts_shade(const hideout *hide, bship_berth berth)
{
    return bship_berth_size(hide->grid->rules, berth) > hide->smallest;
}

/* Puts a ship down, or with a count of -1 lifts it. */
static void moor(hideout *hide, bship_berth berth, int count)
{
    bship_offsets parts[3];
    int spot = hide->grid->spot_of[berth.anchor];
    for (int i = reach_parts(hide, berth, parts); i-- > 0;) {
        bship_field_add(hide->denied, spot, parts[i], count);
        if (casts_shade(hide, berth))
            bship_field_add(hide->shaded, spot, parts[i], count);
    }
}

/* For a ship that is lifted. */
static bship_log appeal_of(const hideout *hide, bship_berth berth)
{
    bship_offsets parts[3];
    const int32_t *shaded = hide->shaded + hide->grid->spot_of[berth.anchor];
    int room_taken = 0;
    for (int i = casts_shade(hide, berth) ? reach_parts(hide, berth, parts) : 0; i-- > 0;)
        for (int j = 0; j < parts[i].count; j++)
            room_taken += shaded[parts[i].at[j]] == 0;
    return hide->lateness[bship_berth_index(hide->grid->rules, berth)] - room_taken * ROOM_WORTH;
}

/* Moves one ship about by Metropolis' rule, which leaves each layout as likely as its weight. */
static void stir_ship(hideout *hide, int ship, bship_random *random)
{
    const bship_rules *rules = hide->grid->rules;
    const bship_class *ship_class = bship_class_of(rules, ship);
    bship_berth *berth = &hide->berths[ship];
    moor(hide, *berth, -1);
    bship_log appeal = appeal_of(hide, *berth);
    for (int i = 0; i < TRIES_PER_STIR; i++) {
        int turn = bship_random_below(random, ship_class->end - ship_class->first);
        bship_berth trial =
            bship_berth_at(ship_class->first + turn, bship_random_below(random, rules->cells));
        if (!bship_cells_has(rules->orientations[trial.orientation].anchors, trial.anchor) ||
            bship_field_sum(hide->denied, hide->grid->spot_of[trial.anchor],
                            hide->grid->moulds[trial.orientation].body))
            continue;
        bship_log trial_appeal = appeal_of(hide, trial);
        if (bship_random_below(random, BSHIP_CERTAIN) < bship_chance_of(trial_appeal - appeal)) {
            *berth = trial;
            appeal = trial_appeal;
        }
    }
    moor(hide, *berth, 1);
}

bship_status bship_master_place(void *user, uint64_t seed, bship_fleet *fleet)
{
    bship_master *master = user;
    const bship_rules *rules = master->rules;
    bship_random random = {bship_seed_branch(seed, 0)};
    bship_dealer *dealer;
    bship_status status = bship_strategy_dealer(master->strategy, &dealer);
    if (!status)
        status = bship_dealer_deal(dealer, seed, fleet);
    if (status || bship_random_below(&random, 100) >= master->skill)
        return status;

    expect_lateness(master);
    recall_lateness(master);
    hideout hide = {
        .grid = master->grid, .lateness = master->table, .smallest = BSHIP_MAX_SHIP_SIZE};
    for (int c = 0; c < rules->class_count; c++)
        hide.smallest = bship_min(hide.smallest, rules->classes[c].size);
    for (int spot = 0; spot < master->grid->spots; spot++)
        hide.shaded[spot] = 1;
    for (int cell = 0; cell < rules->cells; cell++)
        hide.shaded[master->grid->spot_of[cell]] = 0;

    for (int ship = 0; ship < rules->ship_count; ship++) {
        hide.berths[ship] = bship_fleet_berth(fleet, ship);
        moor(&hide, hide.berths[ship], 1);
    }
    for (int stir = 0; stir < STIRS; stir++)
        stir_ship(&hide, stir % rules->ship_count, &random);
    bship_fleet_lay(fleet, hide.berths);
    return BSHIP_OK;
}
