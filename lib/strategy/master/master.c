#include "strategy/master/master.h"

#include "chart/log.h"
#include "strategy/master/aim/launching.h"
#include "strategy/master/learn/memory.h"

static void destroy_master(void *user)
{
    bship_master *master = user;
    const bship_allocator *allocator = bship_rules_allocator(master->padded->rules);
    bship_aimer_free(master->aimer);
    bship_placer_free(master->placer);
    bship_learner_free(master->learner);
    bship_release(allocator, master->padded);
    bship_release(allocator, master);
}

static void start_move(bship_master *master, const bship_chart *chart, uint64_t seed)
{
    const bship_learner *learner = master->learner;
    int wariness = (int)((int64_t)master->wariness * learner->suspicion / BSHIP_CERTAIN);
    bship_aimer_expect(master->aimer, &learner->prior, wariness, chart, seed);
}

static bship_status arm_master(void *user, const bship_chart *chart, uint64_t seed,
                               bship_launch *launch)
{
    bship_master *master = user;
    start_move(master, chart, seed);
    bship_arm(master->aimer, chart, seed, launch);
    return BSHIP_OK;
}

static bship_status aim_master(void *user, const bship_chart *chart, uint64_t seed, int32_t *cells,
                               int32_t count)
{
    bship_master *master = user;
    start_move(master, chart, seed);
    return bship_aim(master->aimer, master->skill, chart, bship_seed_of_move(seed, chart), cells,
                     count);
}

static bship_status place_master(void *user, uint64_t seed, bship_fleet *fleet)
{
    bship_master *master = user;
    return bship_place(master->placer, master->skill, master->learner->history, seed, fleet);
}

/* The learner holds each fleet against a uniform one, which is the belief on an empty chart. */
static bship_status prepare_learner(bship_master *master)
{
    enum { ROUNDS = 4 };
    const bship_rules *rules = master->padded->rules;
    if (master->learner->prepared)
        return BSHIP_OK;
    bship_chart *empty = NULL;
    bship_status status = bship_chart_new(rules, &empty);
    if (status)
        return status;
    const bship_belief *belief = master->aimer->belief;
    bship_belief_form(master->aimer->belief, empty, &(bship_prior){0},
                      (bship_work_limits){ROUNDS, BSHIP_EVERY_BERTH});
    for (const bship_candidate *candidate = belief->candidates; candidate < belief->end;
         candidate++)
        master->learner->usual[bship_berth_index(rules, candidate->berth)] = candidate->chance;
    bship_learner_prepare(master->learner);
    bship_chart_free(empty);
    return BSHIP_OK;
}

static bship_status learn_game(void *user, const bship_chart *own_shots,
                               const bship_chart *their_shots, const bship_fleet *their_fleet)
{
    bship_master *master = user;
    bship_status status = prepare_learner(master);
    if (!status)
        bship_learn(master->learner, own_shots, their_shots, their_fleet);
    return status;
}

static void forget_opponent(void *user)
{
    bship_master *master = user;
    bship_history_clear(master->learner->history);
    bship_learner_predict(master->learner);
}

static void set_option(void *user, int option, int value)
{
    bship_master *master = user;
    if (option == BSHIP_OPTION_EFFORT)
        master->aimer->effort = value;
    else if (option == BSHIP_OPTION_SKILL)
        master->skill = value;
    else
        master->wariness = value;
}

static void write_learning(const void *user, bship_writer *writer)
{
    const bship_master *master = user;
    bship_memory_write(master->learner->history, writer);
}

static bship_status read_learning(void *user, bship_reader *reader)
{
    bship_master *master = user;
    const bship_rules *rules = master->padded->rules;
    bship_history *history = prepare_learner(master) ? NULL : bship_history_new(rules);
    if (!history)
        return bship_report(reader->error, BSHIP_ERROR_MEMORY);
    bship_status status = bship_memory_read(history, reader);
    bship_release(bship_rules_allocator(rules), status ? history : master->learner->history);
    if (!status) {
        master->learner->history = history;
        bship_learner_predict(master->learner);
    }
    return status;
}

bship_status bship_master_make(bship_strategy *strategy, int level)
{
    static const bship_builtin extras = {set_option, write_learning, read_learning};
    const bship_allocator *allocator = bship_rules_allocator(strategy->rules);
    bship_padded_board *padded = bship_padded_board_new(strategy->rules);
    bship_master *master = padded ? bship_allocate(allocator, sizeof *master) : NULL;
    (void)level;
    if (!master) {
        bship_release(allocator, padded);
        return BSHIP_ERROR_MEMORY;
    }
    *master = (bship_master){
        .padded = padded, .skill = BSHIP_FULL_SKILL, .wariness = BSHIP_FULL_WARINESS};
    master->aimer = bship_aimer_new(padded);
    master->placer = bship_placer_new(padded);
    master->learner = bship_learner_new(padded);
    if (!master->aimer || !master->placer || !master->learner) {
        destroy_master(master);
        return BSHIP_ERROR_MEMORY;
    }

    strategy->plugin = (bship_plugin){.aim = aim_master,
                                      .place = place_master,
                                      .learn = learn_game,
                                      .forget = forget_opponent,
                                      .destroy = destroy_master,
                                      .arm = arm_master};
    strategy->user = master;
    strategy->builtin = &extras;
    return BSHIP_OK;
}
