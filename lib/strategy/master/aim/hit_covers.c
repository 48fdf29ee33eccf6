/*
 * The chances of the wounded candidates, by the forward-backward algorithm over the hit covers.
 *
 * Wounded berths of one class over the same hits form a group, which weighs their sum. A hit cover
 * takes groups so that each hit is covered once, and weighs the product, over them, of
 *
 *     weight(group) x the ships left of its class / the weight of the class's unhit candidates
 *
 * Covers are built hit by hit, in reading order. Those that have used the same ships and covered
 * the same later hits go on alike, so they meet in one node of a graph. The weight of all paths
 * through a group's edges, as a part of all, is its chance. Where nodes would be too many the
 * lightest are dropped, as in a beam search.
 *
 * Take `hasbro fleet=3,2` with one hit, at E5. The three has 6 berths over it and 154 elsewhere,
 * and the two has 4 and 176. So it is the three by 6 / 154 against 4 / 176, or 63 times in 100.
 *
 * The solver's search would list the covers one by one. This graph sums them, and still gives an
 * answer when the replies are false.
 */

#include "base/random.h"
#include "solver/cost.h"
#include "strategy/master/aim/belief.h"

enum {
    MOST_COVER_EDGES = 1 << 14, /* About a millisecond. One cover alone may need more. */
    BEAM_WIDTH = 256,
    /* Added to every cover alike, so that one which has covered more hits so far ranks fairly. */
    HIT_WORTH = 3 * BSHIP_LOG_ONE,
    /* A cover may pass over a hit that it cannot explain, so false replies leave some standing. */
    UNEXPLAINED = -100 * BSHIP_LOG_ONE
};

typedef struct {
    uint64_t key;
    bship_berth berth; /* Any one of them. */
    int ship_class, hits;
    int next; /* With the same first hit. */
    bship_log berths, weight;
    int32_t chance;
} berth_group;

typedef struct {
    int from, to;
    int group;        /* Or BSHIP_NONE. */
    bship_log weight; /* Apart from the group's. */
} cover_edge;

typedef struct {
    bship_log before, after; /* The weight of all paths to it, and from it. */
} cover_graph_node;

/* A node that is still being extended. */
typedef struct {
    uint64_t key;
    int node;
    bship_cellset covered;
    uint8_t left[BSHIP_MAX_SHIPS];
} open_node;

/* A node of the next layer. */
typedef struct {
    uint64_t key;
    int end, group; /* One way to reach it. */
} pending_node;

typedef struct {
    uint64_t key;
    int value;
} hash_slot;

struct bship_hit_covers {
    int group_count, edge_count, node_count;
    int layer; /* The first node of the newest layer. */
    int end_count;
    size_t slot_mask;
    open_node *ends, *next_ends;
    berth_group *groups;
    cover_edge *edges;
    cover_graph_node *nodes;
    pending_node *pending_nodes;
    hash_slot *slots;
    int first_group[BSHIP_MAX_CELLS];
    open_node both_ends[2][BEAM_WIDTH];
};

static size_t slots_for(int keys)
{
    return (size_t)2 << bship_bits_width((uint64_t)keys);
}

bship_hit_covers *bship_hit_covers_new(const bship_padded_board *padded)
{
    int most = bship_max(MOST_COVER_EDGES, padded->berth_count + padded->rules->cells) + 1;
    size_t pending_nodes = bship_aligned(sizeof(bship_hit_covers));
    size_t slots = pending_nodes + (size_t)most * sizeof(pending_node);
    size_t groups = slots + slots_for(most) * sizeof(hash_slot);
    size_t edges = groups + (size_t)padded->berth_count * sizeof(berth_group);
    size_t nodes = edges + (size_t)most * sizeof(cover_edge);
    bship_hit_covers *covers = bship_allocate(bship_rules_allocator(padded->rules),
                                              nodes + (size_t)most * sizeof(cover_graph_node));
    if (!covers)
        return NULL;
    covers->pending_nodes = bship_inside(covers, pending_nodes);
    covers->slots = bship_inside(covers, slots);
    covers->groups = bship_inside(covers, groups);
    covers->edges = bship_inside(covers, edges);
    covers->nodes = bship_inside(covers, nodes);
    covers->ends = covers->both_ends[0];
    covers->next_ends = covers->both_ends[1];
    return covers;
}

/* A set of hits and ships is known by the sum of their keys. */
static uint64_t key_of_hit(int cell)
{
    return bship_seed_branch(0, (uint64_t)cell);
}

static uint64_t key_of_class(int ship_class)
{
    return key_of_hit(BSHIP_MAX_CELLS + ship_class);
}

static void clear_slots(bship_hit_covers *covers, int keys)
{
    covers->slot_mask = slots_for(keys) - 1;
    for (size_t i = 0; i <= covers->slot_mask; i++)
        covers->slots[i].value = BSHIP_NONE;
}

/* The value kept under a key, which becomes `fresh` if there was none. */
static int slot_value(bship_hit_covers *covers, uint64_t key, int fresh)
{
    for (size_t i = (size_t)key;; i++) {
        hash_slot *slot = &covers->slots[i & covers->slot_mask];
        if (slot->value == BSHIP_NONE)
            *slot = (hash_slot){key, fresh};
        if (slot->key == key)
            return slot->value;
    }
}

static void group_berths(bship_belief *belief)
{
    const bship_rules *rules = belief->padded->rules;
    bship_hit_covers *covers = belief->covers;
    covers->group_count = 0;
    FOR_EACH_CELL (hit, belief->problem->hits, rules->words)
        covers->first_group[hit] = BSHIP_NONE;
    clear_slots(covers, (int)(belief->end - belief->wounded));

    for (bship_candidate *candidate = belief->wounded; candidate < belief->end; candidate++) {
        int ship_class = bship_berth_class(rules, candidate->berth);
        berth_group group = {key_of_class(ship_class), candidate->berth, .ship_class = ship_class};
        int first = 0;
        for (int i = bship_berth_size(rules, candidate->berth); i-- > 0;) {
            int cell = bship_berth_cell(rules, candidate->berth, i);
            if (bship_cells_has(belief->problem->hits, cell)) {
                group.key += key_of_hit(cell);
                group.hits++;
                first = cell;
            }
        }
        candidate->group = slot_value(covers, group.key, covers->group_count);
        if (candidate->group == covers->group_count) {
            group.next = covers->first_group[first];
            covers->first_group[first] = candidate->group;
            covers->groups[covers->group_count++] = group;
        }
    }
}

/* A ship in a group is one fewer among the unhit, hence the ratio. */
static void weigh_groups(bship_belief *belief)
{
    berth_group *groups = belief->covers->groups;
    berth_group *end = groups + belief->covers->group_count;
    for (berth_group *group = groups; group < end; group++)
        group->berths = BSHIP_LOG_ZERO;
    for (const bship_candidate *candidate = belief->wounded; candidate < belief->end; candidate++)
        groups[candidate->group].berths =
            bship_log_add(groups[candidate->group].berths, candidate->weight);
    for (berth_group *group = groups; group < end; group++) {
        group->weight =
            group->berths - belief->unhit[group->ship_class].weight + group->hits * HIT_WORTH;
        group->chance = 0;
    }
}

static bship_log edge_weight(const bship_hit_covers *covers, const cover_edge *edge)
{
    return edge->weight + (edge->group == BSHIP_NONE ? 0 : covers->groups[edge->group].weight);
}

static void relax_edge(bship_hit_covers *covers, const cover_edge *edge)
{
    bship_log *before = &covers->nodes[edge->to].before;
    *before = bship_log_add(*before, covers->nodes[edge->from].before + edge_weight(covers, edge));
}

static void add_cover_edge(bship_hit_covers *covers, pending_node pending, bship_log weight)
{
    int node = slot_value(covers, pending.key, covers->node_count);
    if (node == covers->node_count) {
        covers->pending_nodes[node - covers->layer] = pending;
        covers->nodes[covers->node_count++].before = BSHIP_LOG_ZERO;
    }
    cover_edge *edge = &covers->edges[covers->edge_count++];
    *edge = (cover_edge){covers->ends[pending.end].node, node, pending.group, weight};
    relax_edge(covers, edge);
}

static void extend_node(const bship_rules *rules, bship_hit_covers *covers, int index, int hit)
{
    const open_node *end = &covers->ends[index];
    uint64_t past = end->key - key_of_hit(hit);
    if (bship_cells_has(end->covered, hit)) {
        add_cover_edge(covers, (pending_node){past, index, BSHIP_NONE}, 0);
        return;
    }
    int edges = covers->edge_count;
    for (int r = covers->first_group[hit]; r != BSHIP_NONE; r = covers->groups[r].next) {
        const berth_group *group = &covers->groups[r];
        unsigned ships = end->left[group->ship_class];
        if (ships > 0 && !bship_berth_meets(rules, group->berth, end->covered))
            add_cover_edge(covers, (pending_node){past + group->key, index, r},
                           bship_log_of(ships));
    }
    if (covers->edge_count == edges)
        add_cover_edge(covers, (pending_node){end->key, index, BSHIP_NONE}, UNEXPLAINED);
}

static int nodes_above(const bship_hit_covers *covers, bship_log weight)
{
    int count = 0;
    for (int node = covers->layer; node < covers->node_count; node++)
        count += covers->nodes[node].before > weight;
    return count;
}

/* The least weight that fewer than `width` nodes of the newest layer exceed. */
static bship_log cutoff_weight(const bship_hit_covers *covers, int width)
{
    bship_log low = BSHIP_LOG_ZERO;
    bship_log high = covers->node_count - covers->layer > width ? -BSHIP_LOG_ZERO : low;
    while (low < high) {
        bship_log middle = low + (high - low) / 2;
        if (nodes_above(covers, middle) < width)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static void keep_heaviest(bship_belief *belief, int width)
{
    const bship_rules *rules = belief->padded->rules;
    bship_hit_covers *covers = belief->covers;
    bship_log cutoff = cutoff_weight(covers, width);
    int ties = width - nodes_above(covers, cutoff);
    open_node *kept = covers->next_ends;
    covers->end_count = 0;
    for (int node = covers->layer; node < covers->node_count; node++) {
        bship_log weight = covers->nodes[node].before;
        if (weight < cutoff || (weight == cutoff && ties-- <= 0))
            continue;
        pending_node pending = covers->pending_nodes[node - covers->layer];
        open_node *end = &kept[covers->end_count++];
        *end = covers->ends[pending.end];
        end->key = pending.key;
        end->node = node;
        if (pending.group != BSHIP_NONE) {
            end->left[covers->groups[pending.group].ship_class]--;
            bship_berth_add_body(rules, covers->groups[pending.group].berth, end->covered);
            bship_cells_intersect(end->covered, belief->problem->hits, rules->words);
        }
    }
    covers->next_ends = covers->ends;
    covers->ends = kept;
}

void bship_hit_covers_build(bship_belief *belief)
{
    const bship_rules *rules = belief->padded->rules;
    bship_hit_covers *covers = belief->covers;
    group_berths(belief);
    weigh_groups(belief);

    covers->edge_count = covers->layer = covers->nodes[0].before = 0;
    covers->node_count = covers->end_count = 1;
    covers->ends[0] = (open_node){0};
    for (int c = 0; c < rules->class_count; c++)
        covers->ends[0].left[c] = (uint8_t)belief->problem->left[c];

    int edges_of_one =
        1 + covers->group_count + bship_cells_count(belief->problem->hits, rules->words);
    FOR_EACH_CELL (hit, belief->problem->hits, rules->words) {
        int branches = 1;
        for (int r = covers->first_group[hit]; r != BSHIP_NONE; r = covers->groups[r].next)
            branches++;
        clear_slots(covers, covers->end_count * branches);
        covers->layer = covers->node_count;
        for (int i = 0; i < covers->end_count; i++)
            extend_node(rules, covers, i, hit);
        keep_heaviest(belief, bship_max(1, bship_min(MOST_COVER_EDGES / edges_of_one, BEAM_WIDTH)));
    }
    belief->other_ticks += covers->edge_count * BSHIP_COST_COVER_EDGE;
}

/* Returns the weight of all covers. */
static bship_log weigh_paths(bship_hit_covers *covers)
{
    cover_graph_node *nodes = covers->nodes;
    for (int node = 0; node < covers->node_count; node++)
        nodes[node] = (cover_graph_node){node ? BSHIP_LOG_ZERO : 0,
                                         node < covers->layer ? BSHIP_LOG_ZERO : 0};
    for (int i = 0; i < covers->edge_count; i++)
        relax_edge(covers, &covers->edges[i]);
    for (int i = covers->edge_count; i-- > 0;) {
        const cover_edge *edge = &covers->edges[i];
        nodes[edge->from].after = bship_log_add(nodes[edge->from].after,
                                                edge_weight(covers, edge) + nodes[edge->to].after);
    }
    return nodes[0].after;
}

void bship_hit_covers_weigh(bship_belief *belief)
{
    bship_hit_covers *covers = belief->covers;
    weigh_groups(belief);
    bship_log total = weigh_paths(covers);
    for (int i = 0; i < covers->edge_count; i++) {
        const cover_edge *edge = &covers->edges[i];
        if (edge->group != BSHIP_NONE)
            covers->groups[edge->group].chance +=
                bship_chance_of(covers->nodes[edge->from].before + edge_weight(covers, edge) +
                                covers->nodes[edge->to].after - total);
    }

    for (int c = 0; c < belief->padded->rules->class_count; c++)
        belief->unhit[c].expected = belief->problem->left[c] * BSHIP_CERTAIN;
    for (bship_candidate *candidate = belief->wounded; candidate < belief->end; candidate++) {
        const berth_group *group = &covers->groups[candidate->group];
        int32_t *expected = &belief->unhit[group->ship_class].expected;
        candidate->chance =
            (int32_t)((int64_t)group->chance * bship_chance_of(candidate->weight - group->berths) /
                      BSHIP_CERTAIN);
        *expected = bship_max(0, *expected - candidate->chance);
    }
}
