/* Drawing in SVG on standard output. Lengths are in millimetres. */

#ifndef TOOLS_SVG_H
#define TOOLS_SVG_H

#include "common/board_view.h"

typedef struct {
    double x, y, width, height;
} box;

/* Where a board's cells go. Its labels lie outside them, above and to the left. */
typedef struct {
    double x, y, step;
    int columns;
} svg_grid;

void svg_open(double width, double height, const char *title);
void svg_close(void);

/* `style` is attributes of our own; `text` may be anyone's. It is centred on `y`. */
void svg_text(double x, double y, double size, const char *style, const char *text);
void svg_box(box area, const char *style);

box svg_cell(svg_grid grid, int cell);

void svg_land(box square);
void svg_mine(box square, const char *colour);

void svg_rule_lines(svg_grid grid, int rows);

/* Rules a board, and labels its columns and rows. */
void svg_rule_grid(svg_grid grid, const board_view *view);

#endif
