#include "common/svg.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static void print_escaped(const char *text)
{
    for (; *text; text++) {
        if (strchr("<>&\"'", *text))
            printf("&#%d;", *text);
        else
            putchar(*text);
    }
}

void svg_open(double width, double height, const char *title)
{
    printf("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
           "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%gmm\" height=\"%gmm\" "
           "viewBox=\"0 0 %g %g\" font-family=\"sans-serif\">\n<title>",
           width, height, width, height);
    print_escaped(title);
    puts("</title>");
    svg_box((box){0, 0, width, height}, "fill=\"white\"");
}

void svg_close(void)
{
    puts("</svg>");
}

void svg_text(double x, double y, double size, const char *style, const char *text)
{
    printf("<text x=\"%.2f\" y=\"%.2f\" font-size=\"%.2f\" %s>", x, y + 0.36 * size, size, style);
    print_escaped(text);
    puts("</text>");
}

void svg_box(box area, const char *style)
{
    printf("<rect x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\" %s/>\n", area.x, area.y,
           area.width, area.height, style);
}

box svg_cell(svg_grid grid, int cell)
{
    int column = cell % grid.columns;
    int row = cell / grid.columns;
    return (box){grid.x + column * grid.step, grid.y + row * grid.step, grid.step, grid.step};
}

/* A hill, which reads in grey too. */
void svg_land(box square)
{
    double unit = square.width / 10;
    svg_box(square, "class=\"land\" fill=\"#d9cfa3\"");
    printf("<path fill=\"#6b7a45\" d=\"M%.2f %.2fl%.2f %.2fl%.2f %.2fz\"/>\n", square.x + 2 * unit,
           square.y + 7.5 * unit, 3 * unit, -5 * unit, 3 * unit, 5 * unit);
}

/* A ball with eight horns. */
void svg_mine(box square, const char *colour)
{
    double unit = square.width / 10;
    printf("<g class=\"mine\" transform=\"translate(%.2f %.2f) scale(%.3f)\" fill=\"%s\" "
           "stroke=\"%s\" stroke-width=\"0.6\"><circle r=\"2.1\"/>"
           "<path d=\"M-3.6 0h7.2M0 -3.6v7.2M-2.5 -2.5l5 5m0 -5l-5 5\"/></g>\n",
           square.x + 5 * unit, square.y + 5 * unit, unit, colour, colour);
}

void svg_rule_lines(svg_grid grid, int rows)
{
    box outline = {grid.x, grid.y, grid.columns * grid.step, rows * grid.step};
    printf("<path stroke=\"#777\" stroke-width=\"0.15\" d=\"");
    for (int column = 1; column < grid.columns; column++)
        printf("M%.2f %.2fv%.2f", grid.x + column * grid.step, grid.y, outline.height);
    for (int row = 1; row < rows; row++)
        printf("M%.2f %.2fh%.2f", grid.x, grid.y + row * grid.step, outline.width);
    puts("\"/>");
    svg_box(outline, "fill=\"none\" stroke=\"black\" stroke-width=\"0.45\"");
}

void svg_rule_grid(svg_grid grid, const board_view *view)
{
    svg_rule_lines(grid, view->rows);
    double size = fmin(0.68 * grid.step, 4);
    for (int column = 0; column < view->columns; column++)
        svg_text(grid.x + (column + 0.5) * grid.step, grid.y - 0.85 * size, size,
                 "text-anchor=\"middle\"", column_label(view->rules, column).text);
    for (int row = 0; row < view->rows; row++)
        svg_text(grid.x - 0.4 * size, grid.y + (row + 0.5) * grid.step, size, "text-anchor=\"end\"",
                 row_label(view->rules, row).text);
}
