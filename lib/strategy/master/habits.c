/*
 * Foretelling the opponent's next fleet.
 *
 * A habit is one guess at how the opponent differs from a uniform dealer. There are three
 * questions: where ships go, which way they lie, and how they touch. On each, the habits compete by
 * Bayes' rule: one is trusted as far as it foretold each fleet from the games before. The first
 * habit of each is to have none, so against uniform fleets the others soon fall silent.
 */

#include "strategy/master/master.h"

typedef enum {
    ANYWHERE,
    SAME_CELLS,  /* Ships go where ships have been. */
    SAME_REGION, /* Or near there. */
    SAME_BERTHS, /* A ship goes just where it has been. */
    DODGING,     /* Ships go where we fired last, or never. */
    LYING,       /* Ships lie across rather than down, or the other way. */
    TOUCHING
} habit_kind;

typedef struct {
    habit_kind kind;
    int doubt;        /* At first, in doublings. */
    int games;        /* How far back it looks. */
    bool mirrored;    /* Whether a fleet stands for its turned and mirrored images too. */
    int caution;      /* Uniform games that it pretends to have seen, in eighths. */
    int lean;         /* DODGING, LYING: the odds of one extreme against the other, in doublings. */
    int side, corner; /* TOUCHING: the same, for each pair of ships that do. */
} habit;

static const habit habits[BSHIP_HABITS] = {
    {.kind = ANYWHERE},
    {SAME_REGION, .doubt = 3, .games = 64, .caution = 2},
    {SAME_REGION, .doubt = 3, .games = 64, .caution = 40},
    {SAME_REGION, .doubt = 5, .games = 2, .caution = 4},
    {SAME_CELLS, .doubt = 4, .games = 64, .caution = 12},
    {SAME_CELLS, .doubt = 4, .games = 64, .caution = 4, .mirrored = true},
    {SAME_CELLS, .doubt = 2, .games = 64, .caution = 48, .mirrored = true},
    {SAME_BERTHS, .doubt = 6, .games = 64, .caution = 1},
    {SAME_BERTHS, .doubt = 6, .games = 64, .caution = 80},
    {SAME_BERTHS, .doubt = 5, .games = 1, .caution = 1},
    {SAME_BERTHS, .doubt = 6, .games = 16, .caution = 2, .mirrored = true},
    {DODGING, .doubt = 5, .lean = 5},

    {.kind = LYING},
    {LYING, .doubt = 5, .lean = 5},
    {LYING, .doubt = 5, .lean = -5},
    {LYING, .doubt = 4, .lean = 1},

    {.kind = TOUCHING},
    {TOUCHING, .doubt = 3, .side = -7, .corner = -7},
    {TOUCHING, .doubt = 4, .side = -7},
    {TOUCHING, .doubt = 4, .side = -2, .corner = -1},
    {TOUCHING, .doubt = 5, .side = 2, .corner = 1},
};

enum { WHERE, WHICH_WAY, HOW_NEAR, QUESTIONS };

/* The habits that answer a question start at its element, and end at the next. */
static const int first_habit[QUESTIONS + 1] = {0, 12, 16, BSHIP_HABITS};

/* A habit's weights for berths, ready to be asked. */
typedef struct {
    bship_master *master;
    const habit *habit;
    int games;
    bship_field heat;                /* A logarithm at each spot. */
    int32_t usual[BSHIP_MAX_SPOTS];  /* Ships there in a uniform fleet, out of USUAL_UNIT. */
    bship_log mean[BSHIP_MAX_SHIPS]; /* Of a class's weights, in a uniform fleet. */
} forecast;

enum { USUAL_UNIT = 1 << 12 };

/* Leaves in the belief the chance of every berth in a uniform fleet. */
static void start_forecast(forecast *cast, bship_master *master)
{
    const bship_belief *belief = master->belief;
    bship_belief_form(master->belief, master->blank, &(bship_prior){0},
                      (bship_care){.sweeps = 4, .visits = 1 << 23});
    cast->master = master;
    bship_field_clear(master->grid, cast->usual);
    for (const bship_suspect *suspect = belief->suspects; suspect < belief->end; suspect++)
        bship_field_add(cast->usual, suspect->spot, bship_mould_of(belief, suspect)->body,
                        suspect->chance);
    for (int spot = 0; spot < master->grid->spots; spot++)
        cast->usual[spot] /= BSHIP_CERTAIN / USUAL_UNIT;
}

static int image_count(const forecast *cast)
{
    return cast->habit->mirrored ? bship_image_count(cast->master->rules) : 1;
}

/* Counts past ships: at each berth in the master's table, or else at each spot of the heat. */
static void count_ships(forecast *cast)
{
    bship_master *master = cast->master;
    const bship_rules *rules = master->rules;
    for (int age = 0; age < cast->games; age++) {
        const bship_entry *fleet = bship_journal_entry(master->journal, BSHIP_ENTRY_FLEET, age);
        for (int ship = 0; ship < rules->ship_count; ship++)
            for (int image = 0; image < image_count(cast); image++) {
                bship_berth berth = bship_berth_image(rules, bship_entry_berth(fleet, ship), image);
                if (cast->habit->kind == SAME_BERTHS)
                    master->table[bship_berth_index(rules, berth)]++;
                else
                    bship_field_add(cast->heat, master->grid->spot_of[berth.anchor],
                                    master->grid->moulds[berth.orientation].body, 1);
            }
    }
}

static int64_t near_spot(const forecast *cast, const int32_t *field, int spot)
{
    const bship_grid *grid = cast->master->grid;
    if (cast->habit->kind != SAME_REGION)
        return field[spot];
    return 3 * field[spot] + 2 * bship_field_sides(grid, field, spot) +
           bship_field_corners(grid, field, spot);
}

/* Turns counts of ships into how much more often than usual they have been at each spot. */
static void compare_with_usual(forecast *cast)
{
    const bship_grid *grid = cast->master->grid;
    int32_t *counts = cast->master->appraisal->claim;
    memcpy(counts, cast->heat, sizeof cast->heat);
    for (int cell = 0; cell < grid->rules->cells; cell++) {
        int spot = grid->spot_of[cell];
        int64_t usual = 1 + near_spot(cast, cast->usual, spot);
        int64_t seen = near_spot(cast, counts, spot) * 8 * USUAL_UNIT / image_count(cast);
        cast->heat[spot] = bship_log_of((uint64_t)(seen + usual * cast->habit->caution)) -
                           bship_log_of((uint64_t)usual);
    }
}

static void prepare_forecast(forecast *cast, const habit *guess)
{
    bship_master *master = cast->master;
    const bship_rules *rules = master->rules;
    cast->habit = guess;
    cast->games = bship_min(guess->games, master->journal->count[BSHIP_ENTRY_FLEET]);
    bship_field_clear(master->grid, cast->heat);
    if (guess->kind == SAME_BERTHS)
        memset(master->table, 0,
               (size_t)rules->orientation_count * (size_t)rules->cells * sizeof *master->table);
    count_ships(cast);
    if (guess->kind == SAME_CELLS || guess->kind == SAME_REGION)
        compare_with_usual(cast);
    if (guess->kind == DODGING && master->journal->count[BSHIP_ENTRY_OURS] > 0)
        bship_shot_times(master->grid, bship_journal_entry(master->journal, BSHIP_ENTRY_OURS, 0),
                         cast->heat);
}

static bship_log raw_weight(const forecast *cast, bship_berth berth)
{
    const bship_grid *grid = cast->master->grid;
    const bship_orientation *lie = &grid->rules->orientations[berth.orientation];
    bship_offsets body = grid->moulds[berth.orientation].body;
    int spot = grid->spot_of[berth.anchor];
    switch (cast->habit->kind) {
    case SAME_CELLS:
    case SAME_REGION:
        return bship_field_sum(cast->heat, spot, body) / body.count;
    case SAME_BERTHS: {
        const bship_lineup *lineup = &cast->master->belief->loose[lie->ship_class];
        int64_t seen = cast->master->table[bship_berth_index(grid->rules, berth)];
        return bship_log_of(
            (uint64_t)(seen * 8 * (lineup->end - lineup->first) +
                       (int64_t)cast->habit->caution * lineup->left * image_count(cast)));
    }
    case DODGING:
        return bship_field_least(cast->heat, spot, body) * cast->habit->lean * BSHIP_DOUBLING /
               grid->rules->cells;
    case LYING:
        return ((lie->shape.width > lie->shape.height) - (lie->shape.width < lie->shape.height)) *
               cast->habit->lean * BSHIP_DOUBLING / 2;
    default:
        return 0;
    }
}

/* Leaves its raw weight in each suspect. */
static void make_forecast(forecast *cast, const habit *guess)
{
    prepare_forecast(cast, guess);
    for (int c = 0; c < cast->master->rules->class_count; c++) {
        const bship_lineup *lineup = &cast->master->belief->loose[c];
        bship_log heaviest = BSHIP_LOG_ZERO;
        for (bship_suspect *suspect = lineup->first; suspect < lineup->end; suspect++) {
            suspect->weight = raw_weight(cast, suspect->berth);
            heaviest = bship_max(heaviest, suspect->weight);
        }
        uint64_t weighted = 0;
        uint64_t chances = 0;
        for (const bship_suspect *suspect = lineup->first; suspect < lineup->end; suspect++) {
            weighted +=
                (uint64_t)suspect->chance * (uint64_t)bship_chance_of(suspect->weight - heaviest);
            chances += (uint64_t)suspect->chance;
        }
        cast->mean[c] = chances ? heaviest + bship_log_of_chance(weighted / chances) : 0;
    }
}

/* How much likelier than usual the habit makes a berth of this raw weight. */
static bship_log forecast_berth(const forecast *cast, bship_berth berth, bship_log weight)
{
    return weight - cast->mean[cast->master->rules->orientations[berth.orientation].ship_class];
}

/* Contacts are taken to be a Poisson count, whose mean a habit multiplies. */
static bship_log judge_contacts(const bship_rules *rules, int doublings, int seen, int chances)
{
    enum { LOG_E = 5909 };
    int64_t excess = bship_chance_of(doublings * BSHIP_DOUBLING) - BSHIP_CERTAIN;
    int water = bship_max(rules->cells - rules->ship_cells, rules->cells / 2 + 1);
    return seen * doublings * BSHIP_DOUBLING -
           (bship_log)(excess * LOG_E * chances / water / BSHIP_CERTAIN);
}

static bship_log judge_touching(forecast *cast, const habit *guess, const bship_berth *fleet)
{
    const bship_grid *grid = cast->master->grid;
    const bship_rules *rules = grid->rules;
    int sides = 0;
    int corners = 0;
    for (int i = 0; i < rules->ship_count; i++) {
        bship_field_clear(grid, cast->heat);
        bship_field_add(cast->heat, grid->spot_of[fleet[i].anchor],
                        grid->moulds[fleet[i].orientation].body, 1);
        for (int j = 0; j < i; j++) {
            const bship_mould *mould = &grid->moulds[fleet[j].orientation];
            int spot = grid->spot_of[fleet[j].anchor];
            if (bship_field_sum(cast->heat, spot, mould->sides))
                sides++;
            else if (bship_field_sum(cast->heat, spot, mould->corners))
                corners++;
        }
    }

    /* Straight ships of M and N cells can meet at their sides in 2(M + N) ways, at corners in 4. */
    int others = rules->ship_count - 1;
    bship_log at_sides = judge_contacts(rules, guess->side, sides, 2 * others * rules->ship_cells);
    bship_log at_corners =
        judge_contacts(rules, guess->corner, corners, 2 * others * rules->ship_count);
    return (rules->touch == BSHIP_TOUCH_SIDES ? at_sides : 0) +
           (rules->touch != BSHIP_TOUCH_NONE ? at_corners : 0);
}

static bship_log judge_habit(forecast *cast, const habit *guess, const bship_berth *fleet)
{
    if (guess->kind == TOUCHING)
        return judge_touching(cast, guess, fleet);
    make_forecast(cast, guess);
    bship_log foretold = 0;
    for (int ship = 0; ship < cast->master->rules->ship_count; ship++)
        foretold += forecast_berth(cast, fleet[ship], raw_weight(cast, fleet[ship]));
    return foretold;
}

static bship_log trust_in(const bship_journal *journal, int index)
{
    if (journal->count[BSHIP_ENTRY_DOUBTS] == 0)
        return -habits[index].doubt * BSHIP_DOUBLING;
    return -bship_journal_entry(journal, BSHIP_ENTRY_DOUBTS, 0)->numbers[index];
}

void bship_habits_judge(bship_master *master, const bship_berth *fleet)
{
    forecast cast;
    start_forecast(&cast, master);
    bship_log trust[BSHIP_HABITS];
    for (int i = 0; i < BSHIP_HABITS; i++)
        trust[i] = trust_in(master->journal, i) + judge_habit(&cast, &habits[i], fleet);

    bship_entry *doubts = bship_journal_add(master->journal, BSHIP_ENTRY_DOUBTS);
    for (int question = 0; question < QUESTIONS; question++) {
        bship_log best = BSHIP_LOG_ZERO;
        for (int i = first_habit[question]; i < first_habit[question + 1]; i++)
            best = bship_max(best, trust[i]);
        for (int i = first_habit[question]; i < first_habit[question + 1]; i++)
            doubts->numbers[doubts->length++] =
                (uint16_t)bship_min(best - trust[i], BSHIP_MOST_DOUBT);
    }
}

/* A habit's part of all the trust on its question. */
static bship_log say_of(const bship_journal *journal, int question, int index)
{
    bship_log all = BSHIP_LOG_ZERO;
    for (int i = first_habit[question]; i < first_habit[question + 1]; i++)
        all = bship_log_add(all, trust_in(journal, i));
    return trust_in(journal, index) - all;
}

/* Multiplies the prior of each berth by the habits' answers to a question, mixed by their say. */
static void predict_berths(forecast *cast, int question)
{
    bship_master *master = cast->master;
    bship_belief *belief = master->belief;
    for (bship_suspect *suspect = belief->suspects; suspect < belief->end; suspect++)
        suspect->prior = BSHIP_LOG_ZERO;
    for (int i = first_habit[question]; i < first_habit[question + 1]; i++) {
        bship_log say = say_of(master->journal, question, i);
        make_forecast(cast, &habits[i]);
        for (bship_suspect *suspect = belief->suspects; suspect < belief->end; suspect++)
            suspect->prior = bship_log_add(
                suspect->prior, say + forecast_berth(cast, suspect->berth, suspect->weight));
    }
    for (const bship_suspect *suspect = belief->suspects; suspect < belief->end; suspect++)
        master->priors[bship_berth_index(master->rules, suspect->berth)] += suspect->prior;
}

void bship_habits_predict(bship_master *master)
{
    const bship_rules *rules = master->rules;
    master->prior = (bship_prior){0};
    if (master->journal->count[BSHIP_ENTRY_FLEET] == 0)
        return;

    forecast cast;
    start_forecast(&cast, master);
    memset(master->priors, 0,
           (size_t)rules->orientation_count * (size_t)rules->cells * sizeof *master->priors);
    predict_berths(&cast, WHERE);
    predict_berths(&cast, WHICH_WAY);

    bship_prior prior = {master->priors, BSHIP_LOG_ZERO, BSHIP_LOG_ZERO};
    for (int i = first_habit[HOW_NEAR]; i < first_habit[HOW_NEAR + 1]; i++) {
        bship_log say = say_of(master->journal, HOW_NEAR, i);
        prior.side = bship_log_add(prior.side, say + habits[i].side * BSHIP_DOUBLING);
        prior.corner = bship_log_add(prior.corner, say + habits[i].corner * BSHIP_DOUBLING);
    }
    master->prior = prior;
}
