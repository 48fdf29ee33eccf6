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

void svg_rule_grid(svg_grid grid, const board_view *view)
{
    box outline = {grid.x, grid.y, view->columns * grid.step, view->rows * grid.step};
    printf("<path stroke=\"#777\" stroke-width=\"0.15\" d=\"");
    for (int column = 1; column < view->columns; column++)
        printf("M%.2f %.2fv%.2f", grid.x + column * grid.step, grid.y, outline.height);
    for (int row = 1; row < view->rows; row++)
        printf("M%.2f %.2fh%.2f", grid.x, grid.y + row * grid.step, outline.width);
    puts("\"/>");
    svg_box(outline, "fill=\"none\" stroke=\"black\" stroke-width=\"0.45\"");

    double size = fmin(0.68 * grid.step, 4);
    for (int column = 0; column < view->columns; column++)
        svg_text(grid.x + (column + 0.5) * grid.step, grid.y - 0.85 * size, size,
                 "text-anchor=\"middle\"", column_label(view->rules, column).text);
    for (int row = 0; row < view->rows; row++)
        svg_text(grid.x - 0.4 * size, grid.y + (row + 0.5) * grid.step, size, "text-anchor=\"end\"",
                 formatted("%d", row + 1).text);
}
