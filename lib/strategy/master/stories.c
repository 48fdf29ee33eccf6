/*
 * The ways to explain the hits.
 *
 * Wounded berths of one class over the same hits play the same role. A story casts ships in roles
 * so that each hit is covered once. Stories are told hit by hit, in reading order; those that have
 * used the same ships and covered the same later hits go on alike, so they meet in one node of a
 * graph. The weight of all paths through a role's edges is its chance. Where nodes would be too
 * many, the lightest are dropped.
 */

#include "base/random.h"
#include "strategy/master/belief.h"

enum {
    EDGES = 1 << 14, /* The aim; one story alone may need more. */
    WIDEST = 256,
    TOIL_PER_EDGE = 24,
    /* Added to every story alike, so that one which has covered more hits so far ranks fairly. */
    HIT_WORTH = 3 * BSHIP_DOUBLING,
    /* A story may pass over a hit that it cannot explain, so false replies leave some standing. */
    UNEXPLAINED = -100 * BSHIP_DOUBLING
};

typedef struct {
    uint64_t key;
    bship_berth berth; /* Any one of them. */
    int ship_class, hits;
    int next; /* With the same first hit. */
    bship_log berths, weight;
    int32_t chance;
} story_role;

typedef struct {
    int from, to;
    int role;         /* Or BSHIP_NONE. */
    bship_log weight; /* Apart from the role's. */
} story_edge;

typedef struct {
    bship_log before, after; /* The weight of all paths to it, and from it. */
} story_node;

/* A node that is still being extended. */
typedef struct {
    uint64_t key;
    int node;
    bship_cellset covered;
    uint8_t left[BSHIP_MAX_SHIPS];
} story_end;

/* A node of the next layer. */
typedef struct {
    uint64_t key;
    int end, role; /* One way to reach it. */
} story_lead;

typedef struct {
    uint64_t key;
    int value;
} story_slot;

struct bship_stories {
    int role_count, edge_count, node_count;
    int layer; /* The first node of the newest layer. */
    int end_count;
    size_t slot_mask;
    story_end *ends, *next_ends;
    story_role *roles;
    story_edge *edges;
    story_node *nodes;
    story_lead *leads;
    story_slot *slots;
    int first_role[BSHIP_MAX_CELLS];
    story_end both_ends[2][WIDEST];
};

static size_t slots_for(int keys)
{
    return (size_t)2 << bship_bits_width((uint64_t)keys);
}

bship_stories *bship_stories_new(const bship_grid *grid)
{
    int most = bship_max(EDGES, grid->berths + grid->rules->cells) + 1;
    size_t leads = bship_aligned(sizeof(bship_stories));
    size_t slots = leads + (size_t)most * sizeof(story_lead);
    size_t roles = slots + slots_for(most) * sizeof(story_slot);
    size_t edges = roles + (size_t)grid->berths * sizeof(story_role);
    size_t nodes = edges + (size_t)most * sizeof(story_edge);
    bship_stories *stories = bship_allocate(bship_rules_allocator(grid->rules),
                                            nodes + (size_t)most * sizeof(story_node));
    if (!stories)
        return NULL;
    stories->leads = bship_inside(stories, leads);
    stories->slots = bship_inside(stories, slots);
    stories->roles = bship_inside(stories, roles);
    stories->edges = bship_inside(stories, edges);
    stories->nodes = bship_inside(stories, nodes);
    stories->ends = stories->both_ends[0];
    stories->next_ends = stories->both_ends[1];
    return stories;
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

static void clear_slots(bship_stories *stories, int keys)
{
    stories->slot_mask = slots_for(keys) - 1;
    for (size_t i = 0; i <= stories->slot_mask; i++)
        stories->slots[i].value = BSHIP_NONE;
}

/* The value kept under a key, which becomes `fresh` if there was none. */
static int slot_value(bship_stories *stories, uint64_t key, int fresh)
{
    for (size_t i = (size_t)key;; i++) {
        story_slot *slot = &stories->slots[i & stories->slot_mask];
        if (slot->value == BSHIP_NONE)
            *slot = (story_slot){key, fresh};
        if (slot->key == key)
            return slot->value;
    }
}

static void cast_roles(bship_belief *belief)
{
    const bship_rules *rules = belief->grid->rules;
    bship_stories *stories = belief->stories;
    stories->role_count = 0;
    FOR_EACH_CELL (hit, belief->hits, rules->words)
        stories->first_role[hit] = BSHIP_NONE;
    clear_slots(stories, (int)(belief->end - belief->wounded));

    for (bship_suspect *suspect = belief->wounded; suspect < belief->end; suspect++) {
        int ship_class = rules->orientations[suspect->berth.orientation].ship_class;
        story_role role = {key_of_class(ship_class), suspect->berth, .ship_class = ship_class};
        int first = 0;
        for (int i = bship_berth_size(rules, suspect->berth); i-- > 0;) {
            int cell = bship_berth_cell(rules, suspect->berth, i);
            if (bship_cells_has(belief->hits, cell)) {
                role.key += key_of_hit(cell);
                role.hits++;
                first = cell;
            }
        }
        suspect->role = slot_value(stories, role.key, stories->role_count);
        if (suspect->role == stories->role_count) {
            role.next = stories->first_role[first];
            stories->first_role[first] = suspect->role;
            stories->roles[stories->role_count++] = role;
        }
    }
}

/* A ship in a role is one fewer among the loose, hence the ratio. */
static void weigh_roles(bship_belief *belief)
{
    story_role *roles = belief->stories->roles;
    story_role *end = roles + belief->stories->role_count;
    for (story_role *role = roles; role < end; role++)
        role->berths = BSHIP_LOG_ZERO;
    for (const bship_suspect *suspect = belief->wounded; suspect < belief->end; suspect++)
        roles[suspect->role].berths = bship_log_add(roles[suspect->role].berths, suspect->weight);
    for (story_role *role = roles; role < end; role++) {
        role->weight =
            role->berths - belief->loose[role->ship_class].weight + role->hits * HIT_WORTH;
        role->chance = 0;
    }
}

static bship_log edge_weight(const bship_stories *stories, const story_edge *edge)
{
    return edge->weight + (edge->role == BSHIP_NONE ? 0 : stories->roles[edge->role].weight);
}

static void follow_edge(bship_stories *stories, const story_edge *edge)
{
    bship_log *before = &stories->nodes[edge->to].before;
    *before =
        bship_log_add(*before, stories->nodes[edge->from].before + edge_weight(stories, edge));
}

static void add_edge(bship_stories *stories, story_lead lead, bship_log weight)
{
    int node = slot_value(stories, lead.key, stories->node_count);
    if (node == stories->node_count) {
        stories->leads[node - stories->layer] = lead;
        stories->nodes[stories->node_count++].before = BSHIP_LOG_ZERO;
    }
    story_edge *edge = &stories->edges[stories->edge_count++];
    *edge = (story_edge){stories->ends[lead.end].node, node, lead.role, weight};
    follow_edge(stories, edge);
}

static void extend_story(const bship_rules *rules, bship_stories *stories, int index, int hit)
{
    const story_end *end = &stories->ends[index];
    uint64_t past = end->key - key_of_hit(hit);
    if (bship_cells_has(end->covered, hit)) {
        add_edge(stories, (story_lead){past, index, BSHIP_NONE}, 0);
        return;
    }
    int edges = stories->edge_count;
    for (int r = stories->first_role[hit]; r != BSHIP_NONE; r = stories->roles[r].next) {
        const story_role *role = &stories->roles[r];
        unsigned ships = end->left[role->ship_class];
        if (ships > 0 && !bship_berth_meets(rules, role->berth, end->covered))
            add_edge(stories, (story_lead){past + role->key, index, r}, bship_log_of(ships));
    }
    if (stories->edge_count == edges)
        add_edge(stories, (story_lead){end->key, index, BSHIP_NONE}, UNEXPLAINED);
}

static int nodes_above(const bship_stories *stories, bship_log weight)
{
    int count = 0;
    for (int node = stories->layer; node < stories->node_count; node++)
        count += stories->nodes[node].before > weight;
    return count;
}

/* The least weight that fewer than `width` nodes of the newest layer exceed. */
static bship_log cutoff_weight(const bship_stories *stories, int width)
{
    bship_log low = BSHIP_LOG_ZERO;
    bship_log high = stories->node_count - stories->layer > width ? -BSHIP_LOG_ZERO : low;
    while (low < high) {
        bship_log middle = low + (high - low) / 2;
        if (nodes_above(stories, middle) < width)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static void keep_heaviest(bship_belief *belief, int width)
{
    const bship_rules *rules = belief->grid->rules;
    bship_stories *stories = belief->stories;
    bship_log cutoff = cutoff_weight(stories, width);
    int ties = width - nodes_above(stories, cutoff);
    story_end *kept = stories->next_ends;
    stories->end_count = 0;
    for (int node = stories->layer; node < stories->node_count; node++) {
        bship_log weight = stories->nodes[node].before;
        if (weight < cutoff || (weight == cutoff && ties-- <= 0))
            continue;
        story_lead lead = stories->leads[node - stories->layer];
        story_end *end = &kept[stories->end_count++];
        *end = stories->ends[lead.end];
        end->key = lead.key;
        end->node = node;
        if (lead.role != BSHIP_NONE) {
            end->left[stories->roles[lead.role].ship_class]--;
            bship_berth_add_body(rules, stories->roles[lead.role].berth, end->covered);
            bship_cells_intersect(end->covered, belief->hits, rules->words);
        }
    }
    stories->next_ends = stories->ends;
    stories->ends = kept;
}

void bship_stories_tell(bship_belief *belief)
{
    const bship_rules *rules = belief->grid->rules;
    bship_stories *stories = belief->stories;
    cast_roles(belief);
    weigh_roles(belief);

    stories->edge_count = stories->layer = stories->nodes[0].before = 0;
    stories->node_count = stories->end_count = 1;
    stories->ends[0] = (story_end){0};
    for (int c = 0; c < rules->class_count; c++)
        stories->ends[0].left[c] = (uint8_t)belief->loose[c].left;

    int edges_of_one = 1 + stories->role_count + bship_cells_count(belief->hits, rules->words);
    FOR_EACH_CELL (hit, belief->hits, rules->words) {
        int branches = 1;
        for (int r = stories->first_role[hit]; r != BSHIP_NONE; r = stories->roles[r].next)
            branches++;
        clear_slots(stories, stories->end_count * branches);
        stories->layer = stories->node_count;
        for (int i = 0; i < stories->end_count; i++)
            extend_story(rules, stories, i, hit);
        keep_heaviest(belief, bship_max(1, bship_min(EDGES / edges_of_one, WIDEST)));
    }
    belief->toil += stories->edge_count * TOIL_PER_EDGE;
}

/* Returns the weight of all stories. */
static bship_log weigh_paths(bship_stories *stories)
{
    story_node *nodes = stories->nodes;
    for (int node = 0; node < stories->node_count; node++)
        nodes[node] =
            (story_node){node ? BSHIP_LOG_ZERO : 0, node < stories->layer ? BSHIP_LOG_ZERO : 0};
    for (int i = 0; i < stories->edge_count; i++)
        follow_edge(stories, &stories->edges[i]);
    for (int i = stories->edge_count; i-- > 0;) {
        const story_edge *edge = &stories->edges[i];
        nodes[edge->from].after = bship_log_add(nodes[edge->from].after,
                                                edge_weight(stories, edge) + nodes[edge->to].after);
    }
    return nodes[0].after;
}

void bship_stories_weigh(bship_belief *belief)
{
    bship_stories *stories = belief->stories;
    weigh_roles(belief);
    bship_log total = weigh_paths(stories);
    for (int i = 0; i < stories->edge_count; i++) {
        const story_edge *edge = &stories->edges[i];
        if (edge->role != BSHIP_NONE)
            stories->roles[edge->role].chance +=
                bship_chance_of(stories->nodes[edge->from].before + edge_weight(stories, edge) +
                                stories->nodes[edge->to].after - total);
    }

    for (int c = 0; c < belief->grid->rules->class_count; c++)
        belief->loose[c].expected = belief->loose[c].left * BSHIP_CERTAIN;
    for (bship_suspect *suspect = belief->wounded; suspect < belief->end; suspect++) {
        const story_role *role = &stories->roles[suspect->role];
        int32_t *expected = &belief->loose[role->ship_class].expected;
        suspect->chance =
            (int32_t)((int64_t)role->chance * bship_chance_of(suspect->weight - role->berths) /
                      BSHIP_CERTAIN);
        *expected = bship_max(0, *expected - suspect->chance);
    }
}
