#include "strategy/master/learn/learner.h"

#include "strategy/master/learn/packing_model.h"

enum { USUAL_UNIT = 1 << 12, EIGHTHS = 8 };

bship_learner *bship_learner_new(const bship_padded_board *padded)
{
    const bship_allocator *allocator = bship_rules_allocator(padded->rules);
    size_t table = bship_berth_table_size(padded->rules);
    bship_history *history = bship_history_new(padded->rules);
    bship_learner *learner =
        history ? bship_allocate(allocator, sizeof *learner + 4 * table * sizeof(int32_t)) : NULL;
    if (!learner) {
        bship_release(allocator, history);
        return NULL;
    }
    *learner = (bship_learner){.padded = padded, .history = history, .suspicion = BSHIP_CERTAIN};
    learner->usual = bship_inside(learner, sizeof *learner);
    learner->priors = learner->usual + table;
    learner->weights = learner->priors + table;
    learner->mixture = learner->weights + table;
    return learner;
}

void bship_learner_free(bship_learner *learner)
{
    if (!learner)
        return;
    const bship_allocator *allocator = bship_rules_allocator(learner->padded->rules);
    bship_release(allocator, learner->history);
    bship_release(allocator, learner);
}

void bship_learner_prepare(bship_learner *learner)
{
    const bship_padded_board *padded = learner->padded;
    for (int i = 0; i < padded->berth_count; i++)
        bship_array_add_berth(padded, learner->usual_cells, padded->berths[i],
                              learner->usual[bship_berth_index(padded->rules, padded->berths[i])]);
    for (int place = 0; place < padded->places; place++)
        learner->usual_cells[place] /= BSHIP_CERTAIN / USUAL_UNIT;
    learner->prepared = true;
}

static int symmetries_of(const bship_learner *learner, const bship_model *model)
{
    return model->mirrored ? bship_symmetry_count(learner->padded->rules) : 1;
}

/* Counts past ships: at each berth in `weights`, or else at each cell in `counts`. */
static void count_past_ships(bship_learner *learner, const bship_model *model)
{
    const bship_rules *rules = learner->padded->rules;
    bship_array_clear(learner->padded, learner->counts);
    if (model->kind == BSHIP_MODEL_BERTHS)
        memset(learner->weights, 0, bship_berth_table_size(rules) * sizeof *learner->weights);
    for (int age = 0; age < bship_min(model->games, learner->history->count[BSHIP_ENTRY_FLEET]);
         age++) {
        const bship_entry *fleet = bship_history_entry(learner->history, BSHIP_ENTRY_FLEET, age);
        for (int ship = 0; ship < rules->ship_count; ship++)
            for (int symmetry = 0; symmetry < symmetries_of(learner, model); symmetry++) {
                bship_berth berth =
                    bship_reflect_berth(rules, bship_entry_berth(fleet, ship), symmetry);
                if (model->kind == BSHIP_MODEL_BERTHS)
                    learner->weights[bship_berth_index(rules, berth)]++;
                else
                    bship_array_add_berth(learner->padded, learner->counts, berth, 1);
            }
    }
}

/* A region is a cell and its neighbours, the nearer counting for more. */
static int64_t near_place(const bship_padded_board *padded, const bship_model *model,
                          const int32_t *array, int place)
{
    if (model->kind != BSHIP_MODEL_REGION)
        return array[place];
    return 3 * array[place] + 2 * bship_array_sides(padded, array, place) +
           bship_array_corners(padded, array, place);
}

/* Sets `heat` to how much oftener than usual ships were at each cell, or to when we fired. */
static void find_heat(bship_learner *learner, const bship_model *model)
{
    const bship_padded_board *padded = learner->padded;
    bship_array_clear(padded, learner->heat);
    if (model->kind == BSHIP_MODEL_DODGING && learner->history->count[BSHIP_ENTRY_OURS] > 0)
        bship_shot_times(padded, bship_history_entry(learner->history, BSHIP_ENTRY_OURS, 0),
                         learner->heat);
    if (model->kind != BSHIP_MODEL_CELLS && model->kind != BSHIP_MODEL_REGION)
        return;
    for (int cell = 0; cell < padded->rules->cells; cell++) {
        int place = padded->place_of[cell];
        int64_t usual = 1 + near_place(padded, model, learner->usual_cells, place);
        int64_t seen = near_place(padded, model, learner->counts, place) * EIGHTHS * USUAL_UNIT /
                       symmetries_of(learner, model);
        learner->heat[place] = bship_log_of((uint64_t)(seen + usual * model->pseudo_count)) -
                               bship_log_of((uint64_t)usual);
    }
}

static bship_log raw_weight(const bship_learner *learner, const bship_model *model,
                            bship_berth berth)
{
    const bship_padded_board *padded = learner->padded;
    const bship_rules *rules = padded->rules;
    const bship_polyomino *shape = &rules->orientations[berth.orientation].shape;
    bship_offsets body = padded->stencils[berth.orientation].body;
    int place = padded->place_of[berth.anchor];
    switch (model->kind) {
    case BSHIP_MODEL_CELLS:
    case BSHIP_MODEL_REGION:
        return bship_array_sum(learner->heat, place, body) / body.count;
    case BSHIP_MODEL_BERTHS: {
        int c = bship_berth_class(rules, berth);
        int64_t seen = learner->weights[bship_berth_index(rules, berth)];
        return bship_log_of(
            (uint64_t)(seen * EIGHTHS * (padded->first_berth[c + 1] - padded->first_berth[c]) +
                       (int64_t)model->pseudo_count * rules->classes[c].count *
                           symmetries_of(learner, model)));
    }
    case BSHIP_MODEL_DODGING:
        return bship_array_least(learner->heat, place, body) * model->odds * BSHIP_LOG_ONE /
               rules->cells;
    case BSHIP_MODEL_LYING:
        return ((shape->width > shape->height) - (shape->width < shape->height)) * model->odds *
               BSHIP_LOG_ONE / 2;
    default:
        return 0;
    }
}

/* Sets `weights` to how much likelier than usual a model makes each berth. */
static void forecast_berths(bship_learner *learner, const bship_model *model)
{
    const bship_padded_board *padded = learner->padded;
    const bship_rules *rules = padded->rules;
    count_past_ships(learner, model);
    find_heat(learner, model);
    for (int c = 0; c < rules->class_count; c++) {
        const bship_berth *first = padded->berths + padded->first_berth[c];
        const bship_berth *end = padded->berths + padded->first_berth[c + 1];
        bship_log heaviest = BSHIP_LOG_ZERO;
        for (const bship_berth *berth = first; berth < end; berth++) {
            bship_log weight = raw_weight(learner, model, *berth);
            learner->weights[bship_berth_index(rules, *berth)] = weight;
            heaviest = bship_max(heaviest, weight);
        }
        uint64_t weighted = 0;
        uint64_t chances = 0;
        for (const bship_berth *berth = first; berth < end; berth++) {
            int at = bship_berth_index(rules, *berth);
            weighted += (uint64_t)learner->usual[at] *
                        (uint64_t)bship_chance_of(learner->weights[at] - heaviest);
            chances += (uint64_t)learner->usual[at];
        }
        bship_log mean = chances ? heaviest + bship_log_of_chance(weighted / chances) : 0;
        for (const bship_berth *berth = first; berth < end; berth++)
            learner->weights[bship_berth_index(rules, *berth)] -= mean;
    }
}

/* Contacts are taken to be a Poisson count, whose mean a model multiplies by these `odds`. */
static bship_log likelihood_of_contacts(const bship_rules *rules, int odds, int seen, int chances)
{
    enum { LOG_E = 5909 }; /* The logarithm of e, to base two, on the scale of a bship_log. */
    int64_t excess = bship_chance_of(odds * BSHIP_LOG_ONE) - BSHIP_CERTAIN;
    int water = bship_max(rules->cells - rules->ship_cells, rules->cells / 2 + 1);
    return seen * odds * BSHIP_LOG_ONE -
           (bship_log)(excess * LOG_E * chances / water / BSHIP_CERTAIN);
}

static bship_log likelihood_of_touching(bship_learner *learner, const bship_model *model,
                                        const bship_berth *fleet)
{
    const bship_padded_board *padded = learner->padded;
    const bship_rules *rules = padded->rules;
    int sides = 0;
    int corners = 0;
    for (int i = 0; i < rules->ship_count; i++) {
        bship_array_clear(padded, learner->counts);
        bship_array_add_berth(padded, learner->counts, fleet[i], 1);
        for (int j = 0; j < i; j++) {
            const bship_stencil *stencil = &padded->stencils[fleet[j].orientation];
            int place = padded->place_of[fleet[j].anchor];
            if (bship_array_sum(learner->counts, place, stencil->sides))
                sides++;
            else if (bship_array_sum(learner->counts, place, stencil->corners))
                corners++;
        }
    }

    /* Straight ships of M and N cells can meet at their sides in 2(M + N) ways, at corners in 4. */
    int others = rules->ship_count - 1;
    bship_log at_sides =
        likelihood_of_contacts(rules, model->side, sides, 2 * others * rules->ship_cells);
    bship_log at_corners =
        likelihood_of_contacts(rules, model->corner, corners, 2 * others * rules->ship_count);
    return (rules->touch == BSHIP_TOUCH_SIDES ? at_sides : 0) +
           (rules->touch != BSHIP_TOUCH_NONE ? at_corners : 0);
}

/* How much likelier than usual a model makes a fleet. */
static bship_log likelihood_of(bship_learner *learner, const bship_model *model,
                               const bship_berth *fleet)
{
    const bship_rules *rules = learner->padded->rules;
    if (model->kind == BSHIP_MODEL_TOUCHING)
        return likelihood_of_touching(learner, model, fleet);
    if (model->kind == BSHIP_MODEL_PACKING)
        return bship_likelihood_of_packing(learner->padded, fleet,
                                           model->price * BSHIP_LOG_ONE / EIGHTHS, learner->counts);
    forecast_berths(learner, model);
    bship_log likelihood = 0;
    for (int ship = 0; ship < rules->ship_count; ship++)
        likelihood += learner->weights[bship_berth_index(rules, fleet[ship])];
    return likelihood;
}

static void update_model_weights(bship_learner *learner, const bship_berth *fleet)
{
    bship_log *weights = learner->history->model_weights;
    bship_log best[BSHIP_QUESTIONS] = {BSHIP_LOG_ZERO, BSHIP_LOG_ZERO, BSHIP_LOG_ZERO,
                                       BSHIP_LOG_ZERO};
    for (int m = 0; m < BSHIP_MODELS; m++) {
        weights[m] += likelihood_of(learner, &bship_models[m], fleet);
        best[bship_models[m].question] = bship_max(best[bship_models[m].question], weights[m]);
    }
    for (int m = 0; m < BSHIP_MODELS; m++)
        weights[m] =
            bship_max(weights[m] - best[bship_models[m].question], BSHIP_LEAST_MODEL_WEIGHT);
}

/* A model's part of all the weight on its question. */
static bship_log posterior_of(const bship_history *history, int model)
{
    bship_log all = BSHIP_LOG_ZERO;
    for (int m = 0; m < BSHIP_MODELS; m++)
        if (bship_models[m].question == bship_models[model].question)
            all = bship_log_add(all, history->model_weights[m]);
    return history->model_weights[model] - all;
}

/* Multiplies the prior of each berth by the mean of the models' answers to a question. */
static void predict_berths(bship_learner *learner, int question)
{
    const bship_padded_board *padded = learner->padded;
    size_t table = bship_berth_table_size(padded->rules);
    for (size_t at = 0; at < table; at++)
        learner->mixture[at] = BSHIP_LOG_ZERO;
    for (int m = 0; m < BSHIP_MODELS; m++) {
        if (bship_models[m].question != question)
            continue;
        bship_log posterior = posterior_of(learner->history, m);
        forecast_berths(learner, &bship_models[m]);
        for (int i = 0; i < padded->berth_count; i++) {
            int at = bship_berth_index(padded->rules, padded->berths[i]);
            learner->mixture[at] =
                bship_log_add(learner->mixture[at], posterior + learner->weights[at]);
        }
    }
    for (size_t at = 0; at < table; at++)
        learner->priors[at] += learner->mixture[at];
}

static bship_log predict_packing(const bship_history *history)
{
    int64_t price = 0;
    for (int m = 0; m < BSHIP_MODELS; m++)
        price += (int64_t)bship_chance_of(posterior_of(history, m)) * bship_models[m].price;
    return (bship_log)(price * BSHIP_LOG_ONE / EIGHTHS / BSHIP_CERTAIN);
}

/*
 * Fleets that are built to be found late lie along walls, as packed ones do, and suit every
 * symmetry of the board alike. Wariness fades once either is less likely than it was at first.
 */
static int32_t suspicion_of(const bship_history *history)
{
    int32_t packed = 0;
    int32_t symmetric = 0;
    for (int m = 0; m < BSHIP_MODELS; m++) {
        const bship_model *model = &bship_models[m];
        if (model->price > 0)
            packed += bship_chance_of(posterior_of(history, m));
        if (model->kind == BSHIP_MODEL_UNIFORM || model->mirrored)
            symmetric += bship_chance_of(posterior_of(history, m));
    }
    /* By the models' priors, they start at about an eighth and three quarters. */
    return bship_min(bship_min(packed * 8, symmetric * 4 / 3), BSHIP_CERTAIN);
}

void bship_learner_predict(bship_learner *learner)
{
    learner->suspicion = BSHIP_CERTAIN;
    learner->prior = (bship_prior){0};
    if (learner->history->count[BSHIP_ENTRY_FLEET] == 0)
        return;
    memset(learner->priors, 0,
           bship_berth_table_size(learner->padded->rules) * sizeof *learner->priors);
    predict_berths(learner, BSHIP_WHERE);
    predict_berths(learner, BSHIP_WHICH_WAY);

    bship_prior prior = {
        .berths = learner->priors, .side = BSHIP_LOG_ZERO, .corner = BSHIP_LOG_ZERO};
    for (int m = 0; m < BSHIP_MODELS; m++) {
        if (bship_models[m].question != BSHIP_HOW_NEAR)
            continue;
        bship_log posterior = posterior_of(learner->history, m);
        prior.side = bship_log_add(prior.side, posterior + bship_models[m].side * BSHIP_LOG_ONE);
        prior.corner =
            bship_log_add(prior.corner, posterior + bship_models[m].corner * BSHIP_LOG_ONE);
    }
    learner->prior = prior;
    learner->prior.packing = predict_packing(learner->history);
    learner->suspicion = suspicion_of(learner->history);
}

/* A fleet that was not shown is still known if every ship of it became a known wreck. */
static bool fleet_from_wrecks(const bship_chart *chart, bship_berth *berths)
{
    const bship_rules *rules = chart->rules;
    for (int i = 0; i < chart->sunk; i++) {
        const bship_sinking *sinking = &chart->sinkings[i];
        if (sinking->ship == BSHIP_NONE ||
            !bship_chart_wreck_berth(chart, i, &berths[sinking->ship]))
            return false;
    }
    return chart->sunk == rules->ship_count;
}

void bship_learn(bship_learner *learner, const bship_chart *own_shots,
                 const bship_chart *their_shots, const bship_fleet *their_fleet)
{
    bship_berth berths[BSHIP_MAX_SHIPS] = {{0}};
    for (int ship = 0; their_fleet && ship < learner->padded->rules->ship_count; ship++)
        berths[ship] = bship_fleet_berth(their_fleet, ship);
    if (their_fleet || fleet_from_wrecks(own_shots, berths)) {
        update_model_weights(learner, berths);
        bship_history_add_fleet(learner->history, berths);
    }
    bship_history_add_shots(learner->history, BSHIP_ENTRY_OURS, own_shots);
    bship_history_add_shots(learner->history, BSHIP_ENTRY_THEIRS, their_shots);
    bship_learner_predict(learner);
}
