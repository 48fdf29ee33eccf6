/* The kernel of last_three.h. */

enum {
    /* A block fits in the registers, and on the widest u32_vector it spans the default board. */
    BLOCK_VECTORS = 13,
    BLOCK_LENGTH = BLOCK_VECTORS * LANE_COUNT,
    /* A berth gains under 2^21 layouts a count. */
    COUNTS_BEFORE_OVERFLOW = 1 << 11,
};

/* Where each kind of plane starts. */
enum {
    FREE_PLANES = 0, /* By ship and orientation: 1 or 0. */
    BOX_PLANES = FREE_PLANES + BSHIP_LAST_SHIPS * BSHIP_BOX_ORIENTATIONS, /* By ship and element. */
    CLASH_PLANES =
        BOX_PLANES + BSHIP_LAST_SHIPS * BSHIP_ELEMENTS, /* By ship, other ship and orientation. */
    CORRECTION_PLANES = CLASH_PLANES + BSHIP_LAST_SHIPS * BSHIP_LAST_SHIPS *
                                           BSHIP_BOX_ORIENTATIONS, /* By element. */
    LAYOUT_PLANES = CORRECTION_PLANES + BSHIP_ELEMENTS,            /* By ship and orientation. */
    PLANES = LAYOUT_PLANES + BSHIP_LAST_SHIPS * BSHIP_BOX_ORIENTATIONS,
};

typedef struct {
    u32_vector at[BLOCK_VECTORS];
} simd_block;

/* NOLINTNEXTLINE(bugprone-macro-parentheses): `i` is being declared. */
#define FOR_EACH_VECTOR(i) BSHIP_UNROLLED for (ptrdiff_t i = 0; i < BLOCK_VECTORS; i++)

static uint32_t *plane(const bship_last_three *last, int index)
{
    return last->planes + (ptrdiff_t)index * last->pitch;
}

static uint32_t *free_plane(const bship_last_three *last, int ship, int orientation)
{
    return plane(last, FREE_PLANES + ship * BSHIP_BOX_ORIENTATIONS + orientation);
}

static uint32_t *box_plane(const bship_last_three *last, int ship, int element)
{
    return plane(last, BOX_PLANES + ship * BSHIP_ELEMENTS + element);
}

/* For each free berth of a ship, how many of another's clash with it. */
static uint32_t *clash_plane(const bship_last_three *last, int ship, int other, int orientation)
{
    return plane(last, CLASH_PLANES + (ship * BSHIP_LAST_SHIPS + other) * BSHIP_BOX_ORIENTATIONS +
                           orientation);
}

static uint32_t *layout_plane(const bship_last_three *last, int ship, int orientation)
{
    return plane(last, LAYOUT_PLANES + ship * BSHIP_BOX_ORIENTATIONS + orientation);
}

static bship_last_three *make_last_three(const bship_rules *rules, uint64_t *by_berth)
{
    int stride = rules->columns + bship_footprint_margin(rules);
    int length = (stride * (rules->rows + bship_footprint_margin(rules)) + BLOCK_LENGTH - 1) /
                 BLOCK_LENGTH * BLOCK_LENGTH;
    int farthest = 0;
    for (int c = 0; c < rules->class_count; c++)
        farthest = bship_max(farthest, (rules->classes[c].size + 1) * stride);
    int margin = (farthest / BSHIP_MOST_LANES + 1) * BSHIP_MOST_LANES;
    size_t numbers = (size_t)margin + (size_t)PLANES * (size_t)(length + margin) + BSHIP_MOST_LANES;
    bship_last_three *last = bship_allocate_zeroed(bship_rules_allocator(rules),
                                                   sizeof *last + numbers * sizeof(uint32_t));
    if (!last)
        return NULL;
    last->rules = rules;
    last->by_berth = by_berth;
    last->stride = stride;
    last->length = length;
    last->pitch = length + margin;
    last->planes = (uint32_t *)bship_inside(last, sizeof *last) + margin;
    last->planes += (0 - (uintptr_t)last->planes) % sizeof(u32_vector) / sizeof(uint32_t);
    return last;
}

static void flush_layouts(bship_last_three *last)
{
    const bship_rules *rules = last->rules;
    for (int ship = 0; ship < last->count; ship++)
        for (int orientation = 0;
             last->ships[ship].first_alike == ship && orientation < last->ships[ship].orientations;
             orientation++) {
            uint32_t *layouts = layout_plane(last, ship, orientation);
            uint64_t *by_berth =
                last->by_berth + (ptrdiff_t)(last->ships[ship].first + orientation) * rules->cells;
            for (int row = 0; row < rules->rows; row++)
                for (int column = 0; column < rules->columns; column++)
                    *by_berth++ += layouts[row * last->stride + column];
            memset(layouts, 0, (size_t)last->length * sizeof *layouts);
        }
    last->counts_made = 0;
}

static void list_shifts(bship_last_three *last, bship_last_ship *ship, int orientation, int element)
{
    const bship_polyomino *shape = &last->rules->orientations[ship->first + orientation].shape;
    int across = element % 2;
    int down = element / 2;
    bship_shifts *spread = &ship->spread[element];
    bship_shifts *gather = &ship->gather[orientation][across != down];
    if (shape->width > last->rules->columns || shape->height > last->rules->rows)
        return;
    for (int row = 0; row + down < shape->height + bship_footprint_margin(last->rules); row++)
        for (int column = 0; column + across < shape->width + bship_footprint_margin(last->rules);
             column++) {
            spread->shifts[spread->count++] =
                orientation * last->pitch - (row * last->stride + column);
            gather->shifts[gather->count++] = element * last->pitch + row * last->stride + column;
            last->elements = bship_max(last->elements, element + 1);
        }
}

static void set_classes(bship_last_three *last, const uint8_t *classes, int count)
{
    flush_layouts(last);
    last->count = count;
    memcpy(last->classes, classes, (size_t)count);
    last->elements = 0;
    for (int i = 0; i < count; i++) {
        const bship_class *ship_class = &last->rules->classes[classes[i]];
        bship_last_ship *ship = &last->ships[i];
        ship->first_alike =
            i > 0 && classes[i] == classes[i - 1] ? last->ships[i - 1].first_alike : i;
        ship->first = ship_class->first;
        ship->orientations = ship_class->end - ship_class->first;
        for (int element = 0; element < BSHIP_ELEMENTS; element++)
            ship->spread[element].count = ship->gather[element / 2][element % 2].count = 0;
        for (int orientation = 0; orientation < ship->orientations; orientation++)
            for (int element = 0; element < BSHIP_ELEMENTS; element++)
                list_shifts(last, ship, orientation, element);
    }
}

BSHIP_SPECIALISED void add_shifted(simd_block *sum, const uint32_t *from, const bship_shifts *list,
                                   bool against)
{
    for (int t = 0; t < list->count; t++) {
        const uint32_t *term = from + list->shifts[t];
        FOR_EACH_VECTOR(i)
        {
            u32_vector next = u32_load(term + i * LANE_COUNT);
            sum->at[i] = against ? sum->at[i] - next : sum->at[i] + next;
        }
    }
}

/* For each berth, the elements under its box, signed. */
BSHIP_SPECIALISED simd_block gather_elements(const bship_last_ship *ship, int orientation,
                                             const uint32_t *elements)
{
    simd_block sum = {0};
    add_shifted(&sum, elements, &ship->gather[orientation][0], false);
    add_shifted(&sum, elements, &ship->gather[orientation][1], true);
    return sum;
}

static void set_free_berths(bship_last_three *last, int ship, int orientation,
                            const uint64_t *anchors)
{
    const bship_rules *rules = last->rules;
    uint32_t *out = free_plane(last, ship, orientation);
    uint32_t whole_row = (1U << rules->columns) - 1;
    for (int row = 0, cell = 0; row < rules->rows;
         row++, cell += rules->columns, out += last->stride) {
        uint64_t later = cell >> 6 < last->rules->words - 1 ? anchors[(cell >> 6) + 1] : 0;
        uint32_t bits =
            (uint32_t)(anchors[cell >> 6] >> (cell & 63) | later << 1 << (63 - (cell & 63))) &
            whole_row;
        /* What runs past the row is zeros, which the next row then overwrites. */
        for (int column = 0; column < rules->columns; column += LANE_COUNT)
            u32_store(out + column, u32_of_bits(bits >> column));
    }
    for (int w = 0; w < last->rules->words; w++)
        last->ships[ship].berths += word_count(anchors[w]);
}

static void count_boxes(const bship_last_three *last, int ship)
{
    for (int element = 0; element < last->elements; element++)
        for (int at = 0; at < last->length; at += BLOCK_LENGTH) {
            uint32_t *out = box_plane(last, ship, element) + at;
            simd_block sum = {0};
            add_shifted(&sum, free_plane(last, ship, 0) + at, &last->ships[ship].spread[element],
                        false);
            FOR_EACH_VECTOR(i)
            u32_store(out + i * LANE_COUNT, sum.at[i]);
        }
}

/* Returns the number of pairs that clash. */
static uint32_t count_clashes(const bship_last_three *last, int ship, int other)
{
    u32_vector pairs = {0};
    for (int orientation = 0; orientation < last->ships[ship].orientations; orientation++)
        for (int at = 0; at < last->length; at += BLOCK_LENGTH) {
            const uint32_t *open = free_plane(last, ship, orientation) + at;
            uint32_t *out = clash_plane(last, ship, other, orientation) + at;
            simd_block sum =
                gather_elements(&last->ships[ship], orientation, box_plane(last, other, 0) + at);
            FOR_EACH_VECTOR(i)
            {
                u32_vector met = sum.at[i] & (0 - u32_load(open + i * LANE_COUNT));
                u32_store(out + i * LANE_COUNT, met);
                pairs += met;
            }
        }
    return u32_total(pairs);
}

/* A third ship's box gathers its correction from these planes. */
static void count_corrections(const bship_last_three *last, int one, int two)
{
    for (int element = 0; element < last->elements; element++)
        for (int at = 0; at < last->length; at += BLOCK_LENGTH) {
            const uint32_t *ones = box_plane(last, one, element) + at;
            const uint32_t *twos = box_plane(last, two, element) + at;
            uint32_t *out = plane(last, CORRECTION_PLANES + element) + at;
            simd_block sum = {0};
            add_shifted(&sum, clash_plane(last, one, two, 0) + at,
                        &last->ships[one].spread[element], false);
            add_shifted(&sum, clash_plane(last, two, one, 0) + at,
                        &last->ships[two].spread[element], false);
            FOR_EACH_VECTOR(i)
            u32_store(out + i * LANE_COUNT, sum.at[i] - u32_load(ones + i * LANE_COUNT) *
                                                            u32_load(twos + i * LANE_COUNT));
        }
}

/* Adds, for each berth of a ship, the ways to place the `others`: none, or `one`, or also `two`. */
BSHIP_SPECIALISED uint64_t count_with_others(const bship_last_three *last, int ship, int others,
                                             int one, int two, uint32_t pairs)
{
    uint32_t ones = (uint32_t)last->ships[one].berths;
    uint32_t twos = (uint32_t)last->ships[two].berths;
    int both_alike = one == two;
    u32_vector total = {0};
    for (int orientation = 0; orientation < last->ships[ship].orientations; orientation++)
        for (int at = 0; at < last->length; at += BLOCK_LENGTH) {
            const uint32_t *open = free_plane(last, ship, orientation) + at;
            const uint32_t *met_one = clash_plane(last, ship, one, orientation) + at;
            const uint32_t *met_two = clash_plane(last, ship, two, orientation) + at;
            uint32_t *out = layout_plane(last, ship, orientation) + at;
            simd_block correction = {0};
            if (others == 2)
                correction = gather_elements(&last->ships[ship], orientation,
                                             plane(last, CORRECTION_PLANES) + at);
            FOR_EACH_VECTOR(i)
            {
                u32_vector ways = u32_load(open + i * LANE_COUNT);
                u32_vector other_ways = ones - u32_load(met_one + i * LANE_COUNT);
                if (others == 2)
                    other_ways = (other_ways * (twos - u32_load(met_two + i * LANE_COUNT)) - pairs +
                                  correction.at[i]) >>
                                 both_alike;
                if (others > 0)
                    ways = other_ways & (0 - ways);
                u32_store(out + i * LANE_COUNT, u32_load(out + i * LANE_COUNT) + ways);
                total += ways;
            }
        }
    return u32_total(total);
}

static uint64_t count_for_ship(const bship_last_three *last, int ship,
                               uint32_t pairs[][BSHIP_LAST_SHIPS])
{
    int one = last->ships[(ship + 1) % last->count].first_alike;
    int two = last->ships[(ship + 2) % last->count].first_alike;
    if (last->count == 1)
        return count_with_others(last, ship, 0, one, two, 0);
    if (last->count == 2)
        return count_with_others(last, ship, 1, one, two, 0);
    count_corrections(last, one, two);
    return count_with_others(last, ship, 2, one, two, pairs[one][two]);
}

static uint64_t count_last_three(bship_last_three *last, const uint8_t *classes, int count,
                                 bship_last_three_anchors anchors)
{
    if (count != last->count || memcmp(classes, last->classes, (size_t)count) != 0)
        set_classes(last, classes, count);
    if (++last->counts_made == COUNTS_BEFORE_OVERFLOW)
        flush_layouts(last);
    int alike[BSHIP_LAST_SHIPS] = {0};
    for (int ship = 0; ship < last->count; ship++) {
        if (alike[last->ships[ship].first_alike]++ > 0)
            continue;
        last->ships[ship].berths = 0;
        for (int orientation = 0; orientation < last->ships[ship].orientations; orientation++)
            set_free_berths(last, ship, orientation, anchors[ship][orientation]);
    }
    for (int ship = 0; ship < last->count; ship++)
        if (alike[ship] && last->count > 1)
            count_boxes(last, ship);
    uint32_t pairs[BSHIP_LAST_SHIPS][BSHIP_LAST_SHIPS] = {{0}};
    for (int ship = 0; ship < last->count; ship++)
        for (int other = 0; alike[ship] && other < last->count; other++)
            if (alike[other] > (other == ship))
                pairs[ship][other] = count_clashes(last, ship, other);

    /* Every layout is counted once for each of its ships. */
    uint64_t total = 0;
    for (int ship = 0; ship < last->count; ship++)
        if (alike[ship])
            total += count_for_ship(last, ship, pairs);
    return count > 0 ? total / (uint64_t)count : 1;
}

const bship_last_three_kernels KERNEL(bship_last_three_kernel) = {make_last_three, count_last_three,
                                                                  flush_layouts};
