#include "strategy/strategy.h"

#include "chart/launch.h"
#include "strategy/classic/classic.h"
#include "strategy/master/master.h"

enum { MOST_EFFORT = 1000000 };

static const struct {
    const char *name;
    bship_strategy_maker *make;
    int level;
} builtins[] = {
    {"random", bship_classic_make, BSHIP_CLASSIC_RANDOM},
    {"easy", bship_classic_make, BSHIP_CLASSIC_EASY},
    {"hard", bship_classic_make, BSHIP_CLASSIC_HARD},
    {"checkerboard", bship_classic_make, BSHIP_CLASSIC_CHECKERBOARD},
    {"expert", bship_classic_make, BSHIP_CLASSIC_EXPERT},
    {"master", bship_master_make, 0},
};

const char *bship_strategy_name(int32_t index)
{
    return index >= 0 && index < BSHIP_COUNT_OF(builtins) ? builtins[index].name : NULL;
}

static bship_strategy *blank_strategy(const bship_rules *rules)
{
    bship_strategy *strategy = bship_allocate(bship_rules_allocator(rules), sizeof *strategy);
    if (strategy)
        *strategy = (bship_strategy){.rules = bship_rules_hold(rules)};
    return strategy;
}

bship_status bship_strategy_new(const bship_rules *rules, const char *name, size_t name_length,
                                bship_strategy **strategy)
{
    if (!rules || !name || !strategy)
        return BSHIP_ERROR_NULL;
    for (int i = 0; i < BSHIP_COUNT_OF(builtins); i++) {
        if (!bship_span_is(bship_span_of(name, name_length), builtins[i].name))
            continue;
        bship_strategy *made = blank_strategy(rules);
        bship_status status = made ? builtins[i].make(made, builtins[i].level) : BSHIP_ERROR_MEMORY;
        if (status)
            bship_strategy_free(made);
        else
            *strategy = made;
        return status;
    }
    return BSHIP_ERROR_UNKNOWN_NAME;
}

bship_status bship_strategy_new_plugin(const bship_rules *rules, const bship_plugin *plugin,
                                       void *user, bship_strategy **strategy)
{
    bship_status status = rules && strategy ? BSHIP_STRUCT_STATUS(plugin) : BSHIP_ERROR_NULL;
    if (status || !plugin->aim)
        return status ? status : BSHIP_ERROR_NULL;
    bship_strategy *made = blank_strategy(rules);
    if (!made)
        return BSHIP_ERROR_MEMORY;
    BSHIP_STRUCT_IN(&made->plugin, plugin);
    made->user = user;
    *strategy = made;
    return BSHIP_OK;
}

void bship_strategy_free(bship_strategy *strategy)
{
    if (!strategy)
        return;
    if (strategy->plugin.destroy)
        strategy->plugin.destroy(strategy->user);
    bship_dealer_free(strategy->dealer);
    bship_rules_release(strategy->rules, strategy);
}

bship_status bship_strategy_set(bship_strategy *strategy, int32_t option, int32_t value)
{
    if (!strategy)
        return BSHIP_ERROR_NULL;
    bool in_range = (option == BSHIP_OPTION_EFFORT && value >= 1 && value <= MOST_EFFORT) ||
                    (option == BSHIP_OPTION_SKILL && value >= 0 && value <= BSHIP_FULL_SKILL) ||
                    (option == BSHIP_OPTION_WARINESS && value >= 0 && value <= BSHIP_FULL_WARINESS);
    if (!in_range)
        return BSHIP_ERROR_RANGE;
    if (strategy->builtin && strategy->builtin->set)
        strategy->builtin->set(strategy->user, option, value);
    return BSHIP_OK;
}

bool bship_strategy_salvo_is_valid(const bship_chart *chart, const int32_t *cells, int count)
{
    bship_cellset salvo;
    return bship_cells_gather(chart->rules, cells, count, salvo) == BSHIP_OK &&
           bship_cells_within(salvo, chart->unknown, chart->rules->words);
}

bship_status bship_strategy_aim(bship_strategy *strategy, const bship_chart *chart, uint64_t seed,
                                int32_t *cells, int32_t count)
{
    if (!strategy || !chart || !cells)
        return BSHIP_ERROR_NULL;
    if (!bship_rules_agree(strategy->rules, chart->rules))
        return BSHIP_ERROR_OTHER_RULES;
    if (count < 1)
        return BSHIP_ERROR_RANGE;
    if (chart->afloat == 0)
        return BSHIP_ERROR_GAME_OVER;
    bool enough = count > 1 ? count <= bship_chart_unknown(chart)
                            : bship_cells_meet(chart->unknown, chart->unknown, chart->rules->words);
    return enough ? bship_strategy_ask(strategy, chart, seed, cells, count) : BSHIP_ERROR_EMPTY;
}

bship_status bship_strategy_arm(bship_strategy *strategy, const bship_chart *chart, uint64_t seed,
                                bship_launch *launch)
{
    bship_status status = strategy && chart ? BSHIP_STRUCT_STATUS(launch) : BSHIP_ERROR_NULL;
    if (status)
        return status;
    if (!bship_rules_agree(strategy->rules, chart->rules))
        return BSHIP_ERROR_OTHER_RULES;
    if (chart->afloat == 0)
        return BSHIP_ERROR_GAME_OVER;
    bship_launch chosen = {.struct_size = sizeof chosen, .weapon = BSHIP_NONE};
    if (strategy->plugin.arm && chart->rules->settings.weapon_count > 0 &&
        !bship_chart_awaits_reply(chart)) {
        seed = bship_seed_derive(seed, (uint64_t)chart->answered, BSHIP_NONE, BSHIP_PURPOSE_AIM);
        status = strategy->plugin.arm(strategy->user, chart, seed, &chosen);
    }
    if (status)
        return bship_strategy_callback_status(strategy, status);
    bship_launch checked = chosen;
    if (chosen.weapon != BSHIP_NONE && (bship_launch_import(chart->rules, &chosen, &checked) ||
                                        bship_chart_validate_launch(chart, &checked)))
        return BSHIP_ERROR_STRATEGY;
    BSHIP_STRUCT_OUT(launch, &checked);
    return BSHIP_OK;
}

bship_status bship_strategy_dealer(bship_strategy *strategy, bship_dealer **dealer)
{
    bship_status status =
        strategy->dealer ? BSHIP_OK : bship_dealer_new(strategy->rules, NULL, &strategy->dealer);
    *dealer = strategy->dealer;
    return status;
}

bship_status bship_strategy_place(bship_strategy *strategy, uint64_t seed, bship_fleet *fleet)
{
    if (!strategy || !fleet)
        return BSHIP_ERROR_NULL;
    if (!bship_rules_agree(strategy->rules, fleet->rules))
        return BSHIP_ERROR_OTHER_RULES;
    if (!strategy->plugin.place) {
        bship_dealer *dealer;
        bship_status status = bship_strategy_dealer(strategy, &dealer);
        return status ? status : bship_dealer_deal(dealer, seed, fleet);
    }

    if (!strategy->builtin)
        seed = bship_seed_derive(seed, 0, BSHIP_NONE, BSHIP_PURPOSE_PLACE);
    bship_fleet trial;
    bship_fleet_init(&trial, strategy->rules);
    bship_status status = bship_strategy_callback_status(
        strategy, strategy->plugin.place(strategy->user, seed, &trial));
    if (!status)
        status =
            bship_fleet_check(&trial) ? BSHIP_ERROR_STRATEGY : bship_fleet_assign(fleet, &trial);
    bship_fleet_reset(&trial);
    return status;
}

bship_status bship_strategy_learn(bship_strategy *strategy, const bship_chart *own_shots,
                                  const bship_chart *their_shots, const bship_fleet *their_fleet)
{
    if (!strategy || !own_shots || !their_shots)
        return BSHIP_ERROR_NULL;
    if (!bship_rules_agree(strategy->rules, own_shots->rules) ||
        !bship_rules_agree(strategy->rules, their_shots->rules))
        return BSHIP_ERROR_OTHER_RULES;
    bship_status status =
        their_fleet ? bship_fleet_check_playable(their_fleet, strategy->rules) : BSHIP_OK;
    if (status || !strategy->plugin.learn)
        return status;
    return bship_strategy_callback_status(
        strategy, strategy->plugin.learn(strategy->user, own_shots, their_shots, their_fleet));
}

bship_status bship_strategy_forget(bship_strategy *strategy)
{
    if (!strategy)
        return BSHIP_ERROR_NULL;
    if (strategy->plugin.forget)
        strategy->plugin.forget(strategy->user);
    return BSHIP_OK;
}

bship_status bship_strategy_write(const bship_strategy *strategy, char *buffer, size_t capacity,
                                  size_t *length)
{
    if (!strategy)
        return BSHIP_ERROR_NULL;
    bship_writer writer = bship_writer_on(buffer, capacity);
    if (strategy->builtin && strategy->builtin->write)
        strategy->builtin->write(strategy->user, &writer);
    return bship_writer_close(&writer, length);
}

bship_status bship_strategy_read(bship_strategy *strategy, const char *text, size_t text_length,
                                 bship_error *error)
{
    if (!strategy)
        return bship_report(error, BSHIP_ERROR_NULL);
    bship_reader reader;
    bship_status status = bship_reader_open(&reader, text, text_length, error);
    if (status)
        return status;
    if (strategy->builtin && strategy->builtin->read)
        return strategy->builtin->read(strategy->user, &reader);
    if (bship_span_empty(bship_span_trim(reader.text)))
        return BSHIP_OK;
    return BSHIP_REFUSE_AT(&reader, reader.next, NOTHING_LEARNED);
}
