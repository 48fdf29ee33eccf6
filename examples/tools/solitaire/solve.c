/*
 * Every sum is a clue. So is every segment, by what it says of the cells round it:
 *
 *     o   . . .     w   . . .     m   . ? .      # ship
 *         . # .         . # #         ? # ?      . water
 *         . . .         . . .         . ? .      ? two of these four are ship
 *
 * Two at a right angle would touch at a corner, so those round a middle are opposite, as they must
 * be. All the cells that are known to be ship make one clue, and those known to be water another.
 */

#include "solitaire/solve.h"

typedef struct {
    int32_t cells[BSHIP_MAX_CELLS];
    int count;
} cell_list;

typedef struct {
    const bship_rules *rules;
    bship_chart *chart;
    cell_list ship, water;
    bool impossible; /* As is plain without a search. */
} clue_list;

static void include(cell_list *list, int cell)
{
    for (int i = 0; i < list->count; i++)
        if (list->cells[i] == cell)
            return;
    if (cell != BSHIP_NONE)
        list->cells[list->count++] = cell;
}

static void add_clue(clue_list *clues, const cell_list *list, int sum)
{
    if (sum == BSHIP_NONE || (sum == 0 && list->count == 0))
        return;
    bship_status status = bship_chart_add_clue(clues->chart, list->cells, list->count, sum, sum);
    /* It takes more middles to fill a chart with clues than any board has room for. */
    if (status == BSHIP_ERROR_CONFLICT || status == BSHIP_ERROR_TOO_LARGE)
        clues->impossible = true;
    else
        need(status);
}

static void add_line(clue_list *clues, int first, int step, int length, int sum)
{
    cell_list line;
    for (line.count = 0; line.count < length; line.count++)
        line.cells[line.count] = first + line.count * step;
    add_clue(clues, &line, sum);
}

static void add_segment(clue_list *clues, char segment, int column, int row)
{
    /* The step to the rest of the ship. */
    int onward_across = (segment == WEST_END) - (segment == EAST_END);
    int onward_down = (segment == NORTH_END) - (segment == SOUTH_END);
    cell_list sides = {.count = 0};
    for (int down = -1; down <= 1; down++) {
        for (int across = -1; across <= 1; across++) {
            int cell = bship_rules_cell(clues->rules, column + across, row + down);
            if ((!across && !down) || (across == onward_across && down == onward_down)) {
                clues->impossible |= cell == BSHIP_NONE;
                include(&clues->ship, cell);
            } else {
                include(segment == MIDDLE && (!across || !down) ? &sides : &clues->water, cell);
            }
        }
    }
    if (segment == MIDDLE && sides.count < 2)
        clues->impossible = true;
    else if (segment == MIDDLE)
        add_clue(clues, &sides, 2);
}

/* Returns false if the puzzle plainly has no solution. */
static bool add_clues(const puzzle *task, const bship_rules *rules, bship_chart *chart)
{
    clue_list clues = {.rules = rules, .chart = chart};
    for (int column = 0; column < task->columns; column++)
        add_line(&clues, column, task->columns, task->rows, task->column_sums[column]);
    for (int row = 0; row < task->rows; row++)
        add_line(&clues, row * task->columns, 1, task->columns, task->row_sums[row]);
    for (int cell = 0; cell < task->rows * task->columns; cell++) {
        if (is_ship(task->cells[cell]))
            add_segment(&clues, task->cells[cell], cell % task->columns, cell / task->columns);
        else if (task->cells[cell] == WATER)
            include(&clues.water, cell);
    }
    add_clue(&clues, &clues.ship, clues.ship.count);
    add_clue(&clues, &clues.water, 0);
    return !clues.impossible;
}

solutions solve(const puzzle *task, const bship_rules *rules, const bship_limits *limits)
{
    bship_chart *chart = NULL;
    bship_fleet *fleets[2] = {NULL, NULL};
    need(bship_chart_new(rules, &chart));
    need(bship_fleet_new(rules, &fleets[0]));
    need(bship_fleet_new(rules, &fleets[1]));

    solutions answer = {.found = {*task, *task}};
    bship_status status = BSHIP_OK;
    if (add_clues(task, rules, chart))
        status = bship_chart_layouts(chart, limits, fleets, COUNT_OF(answer.found), &answer.count);
    if (status == BSHIP_ERROR_UNDECIDED)
        answer.count = BSHIP_NONE;
    else
        need(status);
    for (int i = 0; i < answer.count; i++)
        show_layout(&answer.found[i], rules, fleets[i]);

    bship_fleet_free(fleets[0]);
    bship_fleet_free(fleets[1]);
    bship_chart_free(chart);
    return answer;
}
