#include "solitaire/picture.h"

#include "common/svg.h"

#include <math.h>
#include <stdio.h>

/* The page is no wider than that of battleship-sheet, and so prints on A4 and on Letter. */
enum { MARGIN = 5, GRID_ROOM = 164, LARGEST_CELL = 10, LEAST_WIDTH = 60 };

/* The cells of the fleet below the grid, against those of the grid. */
static const double fleet_scale = 0.55;

static const char given_ink[] = "class=\"given\" fill=\"#123\"";
static const char found_ink[] = "class=\"found\" fill=\"#8a9bab\"";
static const char fleet_ink[] = "class=\"fleet\" fill=\"#123\"";

/* A square, whose corners are rounded on each side at which the ship stops. */
static void draw_segment(box square, char segment, const char *ink)
{
    double half = 0.4 * square.width;
    bool north = segment == SINGLE || segment == NORTH_END;
    bool south = segment == SINGLE || segment == SOUTH_END;
    bool west = segment == WEST_END;
    bool east = segment == EAST_END;
    const struct {
        bool round;
        int across, down;
    } corners[] = {{north || east, 1, 1},
                   {south || east, -1, 1},
                   {south || west, -1, -1},
                   {north || west, 1, -1}};

    /* Clockwise from the middle of the top, to the middle of each side in turn. */
    printf("<path %s d=\"M%.2f %.2f", ink, square.x + square.width / 2,
           square.y + square.height / 2 - half);
    for (int i = 0; i < COUNT_OF(corners); i++) {
        double across = half * corners[i].across;
        double down = half * corners[i].down;
        if (corners[i].round)
            printf("a%.2f %.2f 0 0 1 %.2f %.2f", half, half, across, down);
        else if (i % 2 == 0)
            printf("h%.2fv%.2f", across, down);
        else
            printf("v%.2fh%.2f", down, across);
    }
    puts("z\"/>");
}

static void draw_water(box square)
{
    double wave = 0.15 * square.width;
    printf("<path class=\"water\" fill=\"none\" stroke=\"#123\" stroke-width=\"0.35\" d=\"");
    for (int i = 0; i < 2; i++)
        printf("M%.2f %.2fq%.2f %.2f %.2f 0t%.2f 0", square.x + 0.2 * square.width,
               square.y + (0.4 + 0.2 * i) * square.height, wave, -wave, 2 * wave, 2 * wave);
    puts("\"/>");
}

static void draw_sum(double x, double y, double step, int sum)
{
    if (sum != BSHIP_NONE)
        svg_text(x, y, 0.55 * step, "text-anchor=\"middle\"", formatted("%d", sum).text);
}

static char segment_along(int index, int size)
{
    if (size == 1)
        return SINGLE;
    if (index == 0)
        return WEST_END;
    return index == size - 1 ? EAST_END : MIDDLE;
}

/* Sets the ships out in lines as wide as `area`, and returns the height that they take. */
static double lay_out_fleet(const puzzle *task, box area, double step, bool drawing)
{
    double x = 0;
    double y = 0;
    for (int size = task->sizes; size > 0; size--) {
        for (int ship = 0; ship < task->ships[size]; ship++) {
            if (x > 0 && x + size * step > area.width) {
                x = 0;
                y += 1.4 * step;
            }
            for (int i = 0; drawing && i < size; i++)
                draw_segment((box){area.x + x + i * step, area.y + y, step, step},
                             segment_along(i, size), fleet_ink);
            x += (size + 0.8) * step;
        }
    }
    return y + step;
}

void draw_puzzle(const puzzle *task, const puzzle *solution)
{
    double longest = fmax(task->columns, task->rows);
    double step = fmin(LARGEST_CELL, GRID_ROOM / longest);
    svg_grid grid = {MARGIN, MARGIN, step, task->columns};
    double right = grid.x + task->columns * step;
    double bottom = grid.y + task->rows * step;
    box fleet = {MARGIN, bottom + 1.4 * step, fmax(task->columns * step, LEAST_WIDTH), 0};
    fleet.width = fmax(fleet.width, task->rows * fleet_scale * step);
    fleet.height = lay_out_fleet(task, fleet, fleet_scale * step, false);

    svg_open(fleet.width + step + 2 * MARGIN, fleet.y + fleet.height + MARGIN,
             solution ? "Solitaire Battleship: the solution" : "Solitaire Battleship");
    for (int cell = 0; cell < task->rows * task->columns; cell++) {
        if (task->cells[cell] == WATER)
            draw_water(svg_cell(grid, cell));
        else if (is_ship(task->cells[cell]))
            draw_segment(svg_cell(grid, cell), task->cells[cell], given_ink);
        else if (solution && is_ship(solution->cells[cell]))
            draw_segment(svg_cell(grid, cell), solution->cells[cell], found_ink);
    }
    svg_rule_lines(grid, task->rows);
    for (int column = 0; column < task->columns; column++)
        draw_sum(grid.x + (column + 0.5) * step, bottom + step / 2, step,
                 task->column_sums[column]);
    for (int row = 0; row < task->rows; row++)
        draw_sum(right + step / 2, grid.y + (row + 0.5) * step, step, task->row_sums[row]);
    lay_out_fleet(task, fleet, fleet_scale * step, true);
    svg_close();
}
