/* Odds as a picture. */

#include "common/svg.h"
#include "odds/report.h"

#include <math.h>
#include <stdio.h>

enum { STEP = 10, MARGIN = 12, CAPTION_HEIGHT = 32, LEAST_WIDTH = 124, SCALE_STEPS = 10 };

static short_string fill_of(colour shade)
{
    return formatted("fill=\"#%02x%02x%02x\"", shade.red, shade.green, shade.blue);
}

static void draw_chance(const odds_report *report, int cell, box square)
{
    int percent = percent_of(report->heat.chances[cell]);
    colour shade = heat_colour(heat_fraction(&report->heat, report->heat.chances[cell]));
    const char *text_colour = is_dark(shade) ? "white" : "black";
    if (percent > 0)
        svg_box(square, fill_of(shade).text);
    svg_text(
        square.x + STEP / 2.0, square.y + STEP / 2.0, 3.8,
        formatted("text-anchor=\"middle\" fill=\"%s\"", percent > 0 ? text_colour : "#888").text,
        formatted("%d", percent).text);
}

static void draw_shot(int state, box square)
{
    bool water = state == BSHIP_CELL_MISS || state == BSHIP_CELL_MARKED;
    bool sunk = state == BSHIP_CELL_SUNK;
    svg_box(square, sunk ? "fill=\"#345\"" : "fill=\"#dbe9f4\"");
    if (water)
        printf("<circle cx=\"%g\" cy=\"%g\" r=\"%g\" fill=\"#345\"/>\n", square.x + STEP / 2.0,
               square.y + STEP / 2.0, state == BSHIP_CELL_MISS ? 1.2 : 0.5);
    else
        printf("<path d=\"M%g %gl5 5m0 -5l-5 5\" stroke=\"%s\" stroke-width=\"0.9\"/>\n",
               square.x + 2.5, square.y + 2.5, sunk ? "white" : "#345");
}

/* A ring is a shot whose reply is in doubt, so its chance is still worth showing. */
static void draw_blind_shot(const odds_report *report, int cell, box square)
{
    svg_box(square, "fill=\"#dbe9f4\"");
    printf("<circle class=\"blind\" cx=\"%g\" cy=\"%g\" r=\"3.8\" fill=\"none\" stroke=\"#345\" "
           "stroke-width=\"0.4\"/>\n",
           square.x + STEP / 2.0, square.y + STEP / 2.0);
    svg_text(square.x + STEP / 2.0, square.y + STEP / 2.0, 3.2, "text-anchor=\"middle\"",
             formatted("%d", percent_of(report->heat.chances[cell])).text);
}

/* A dashed box is a cell that a clue settles, though nobody has fired at it. */
static void draw_clue(int state, box square)
{
    svg_box((box){square.x + 2, square.y + 2, STEP - 4, STEP - 4},
            formatted("%s stroke=\"#345\" stroke-width=\"0.4\" stroke-dasharray=\"1 0.5\"",
                      state == BSHIP_CELL_SEEN ? "class=\"seen\" fill=\"#a0001e\""
                                               : "class=\"clear\" fill=\"#dbe9f4\"")
                .text);
}

static void draw_cell(const odds_report *report, int cell, box square)
{
    int state = report->view.states[cell];
    switch (state) {
    case BSHIP_CELL_UNKNOWN:
        draw_chance(report, cell, square);
        break;
    case BSHIP_CELL_LAND:
        svg_land(square);
        break;
    case BSHIP_CELL_MINE:
        svg_box(square, "fill=\"#dbe9f4\"");
        svg_mine(square, "#345");
        break;
    case BSHIP_CELL_BLIND:
        draw_blind_shot(report, cell, square);
        break;
    case BSHIP_CELL_SEEN:
    case BSHIP_CELL_CLEAR:
        draw_clue(state, square);
        break;
    default:
        draw_shot(state, square);
    }
}

/* The colours from the coolest cell's to the hottest's. */
static void draw_scale(const heat_map *heat, double top)
{
    for (int i = 0; i < SCALE_STEPS; i++) {
        double chance = heat->coolest + (heat->hottest - heat->coolest) * i / (SCALE_STEPS - 1);
        svg_box((box){MARGIN + 10 + 3 * i, top - 2, 3.1, 4},
                fill_of(heat_colour(heat_fraction(heat, chance))).text);
    }
    svg_text(MARGIN, top, 3.2, "", formatted("%d%%", percent_of(heat->coolest)).text);
    svg_text(MARGIN + 12 + 3 * SCALE_STEPS, top, 3.2, "",
             formatted("%d%% chance of a ship", percent_of(heat->hottest)).text);
}

void print_as_svg(const odds_report *report)
{
    const board_view *view = &report->view;
    svg_grid grid = {MARGIN, MARGIN, STEP, view->columns};
    short_string layouts = layouts_in_words(report);
    double bottom = MARGIN + view->rows * STEP;
    double width = fmax(view->columns * STEP, 2.0 * text_width(layouts.text)) + 2 * MARGIN;
    svg_open(fmax(width, LEAST_WIDTH), bottom + CAPTION_HEIGHT,
             "The chance of a ship on each cell");

    for (int cell = 0; cell < bship_rules_cells(view->rules); cell++)
        draw_cell(report, cell, svg_cell(grid, cell));
    svg_rule_grid(grid, view);
    if (report->best != BSHIP_NONE)
        svg_box(svg_cell(grid, report->best), "fill=\"none\" stroke=\"black\" stroke-width=\"1\"");
    if (report->best != BSHIP_NONE && report->heat.hottest > 0)
        draw_scale(&report->heat, bottom + 8);
    svg_text(MARGIN, bottom + 16, 3.8, "font-weight=\"bold\"", best_in_words(report).text);
    svg_text(MARGIN, bottom + 23, 3.2, "", layouts.text);
    svg_close();
}
