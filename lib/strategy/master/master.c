#include "strategy/master/master.h"

static void destroy_master(void *user)
{
    bship_master *master = user;
    const bship_allocator *allocator = bship_rules_allocator(master->rules);
    bship_belief_free(master->belief);
    bship_release(allocator, master->grid);
    bship_release(allocator, master->journal);
    bship_release(allocator, master->appraisal);
    bship_release(allocator, master->blank);
    bship_release(allocator, master->priors);
    bship_release(allocator, master->table);
    bship_release(allocator, master);
}

/* A fleet that was not shown is still known if every ship of it became a known wreck. */
static bool fleet_from_wrecks(const bship_chart *chart, bship_berth *berths)
{
    const bship_rules *rules = chart->rules;
    if (chart->sunk < rules->ship_count)
        return false;
    for (int i = 0; i < chart->sunk; i++) {
        const bship_sinking *sinking = &chart->sinkings[i];
        bship_point points[BSHIP_MAX_CELLS];
        bship_point anchor;
        int size = bship_points_of(rules, bship_chart_wreck(chart, i), points);
        int orientation = bship_orientation_find(rules, points, size, &anchor);
        if (sinking->ship == BSHIP_NONE || orientation == BSHIP_NONE ||
            rules->orientations[orientation].ship_class != sinking->ship_class)
            return false;
        berths[sinking->ship] =
            bship_berth_at(orientation, bship_cell_at(rules, anchor.column, anchor.row));
    }
    return true;
}

static bship_status learn_game(void *user, const bship_chart *own_shots,
                               const bship_chart *their_shots, const bship_fleet *their_fleet)
{
    bship_master *master = user;
    bship_berth berths[BSHIP_MAX_SHIPS];
    for (int ship = 0; their_fleet && ship < master->rules->ship_count; ship++)
        berths[ship] = bship_fleet_berth(their_fleet, ship);
    if (their_fleet || fleet_from_wrecks(own_shots, berths)) {
        bship_habits_judge(master, berths);
        bship_journal_add_fleet(master->journal, berths);
    }
    bship_journal_add_shots(master->journal, BSHIP_ENTRY_OURS, own_shots);
    bship_journal_add_shots(master->journal, BSHIP_ENTRY_THEIRS, their_shots);
    bship_habits_predict(master);
    return BSHIP_OK;
}

static void forget_opponent(void *user)
{
    bship_master *master = user;
    bship_journal_clear(master->journal);
    bship_habits_predict(master);
}

static void set_option(void *user, int option, int value)
{
    bship_master *master = user;
    *(option == BSHIP_OPTION_EFFORT ? &master->effort : &master->skill) = value;
}

static void write_learning(const void *user, bship_writer *writer)
{
    const bship_master *master = user;
    bship_journal_write(master->journal, writer);
}

static bship_status read_learning(void *user, bship_reader *reader)
{
    bship_master *master = user;
    bship_journal *journal = bship_journal_new(master->rules);
    if (!journal)
        return bship_report(reader->error, BSHIP_ERROR_MEMORY);
    bship_status status = bship_journal_read(journal, reader);
    bship_release(bship_rules_allocator(master->rules), status ? journal : master->journal);
    if (!status) {
        master->journal = journal;
        bship_habits_predict(master);
    }
    return status;
}

bship_status bship_master_make(bship_strategy *strategy, int level)
{
    static const bship_builtin extras = {set_option, write_learning, read_learning};
    const bship_rules *rules = strategy->rules;
    const bship_allocator *allocator = bship_rules_allocator(rules);
    bship_master *master = bship_allocate(allocator, sizeof *master);
    if (!master)
        return BSHIP_ERROR_MEMORY;
    (void)level;

    size_t table = (size_t)rules->orientation_count * (size_t)rules->cells * sizeof(bship_log);
    bship_grid *grid = bship_grid_new(rules);
    *master = (bship_master){.strategy = strategy,
                             .rules = rules,
                             .effort = BSHIP_DEFAULT_EFFORT,
                             .skill = BSHIP_FULL_SKILL,
                             .grid = grid};
    master->journal = bship_journal_new(rules);
    master->belief = grid ? bship_belief_new(grid) : NULL;
    master->appraisal = bship_allocate(allocator, sizeof *master->appraisal);
    master->blank = bship_allocate(allocator, bship_chart_size(rules));
    master->priors = bship_allocate(allocator, table);
    master->table = bship_allocate(allocator, table);
    if (!master->journal || !master->belief || !master->appraisal || !master->blank ||
        !master->priors || !master->table) {
        destroy_master(master);
        return BSHIP_ERROR_MEMORY;
    }
    bship_chart_init(master->blank, rules);

    strategy->plugin = (bship_plugin){.aim = bship_master_aim,
                                      .place = bship_master_place,
                                      .learn = learn_game,
                                      .forget = forget_opponent,
                                      .destroy = destroy_master};
    strategy->user = master;
    strategy->builtin = &extras;
    return BSHIP_OK;
}
