/* Records a few replies on a chart, and prints the odds and the best shot. */

#include <battleship.h>
#include <stdio.h>

static const struct {
    int32_t column, row, kind;
} replies[] = {
    {1, 1, BSHIP_REPLY_SUNK}, /* B2 */
    {7, 2, BSHIP_REPLY_MISS}, /* H3 */
    {4, 4, BSHIP_REPLY_HIT},  /* E5 */
    {3, 4, BSHIP_REPLY_MISS}, /* D5 */
};

static bship_status record_replies(const bship_rules *rules, bship_chart *chart)
{
    bship_status status = BSHIP_OK;
    for (size_t i = 0; !status && i < sizeof replies / sizeof *replies; i++) {
        bship_reply reply = {.struct_size = sizeof reply,
                             .cell = bship_rules_cell(rules, replies[i].column, replies[i].row),
                             .kind = replies[i].kind};
        status = bship_chart_record(chart, &reply);
    }
    return status;
}

static bship_status print_odds(const bship_rules *rules, const bship_odds *odds)
{
    double chances[BSHIP_MAX_CELLS];
    char best[BSHIP_MAX_CELL_TEXT];
    bship_status status =
        bship_odds_view(odds, /* any ship */ BSHIP_NONE, chances, BSHIP_MAX_CELLS);
    if (!status)
        status = bship_rules_write_cell(rules, bship_odds_best(odds), best, sizeof best, NULL);
    if (status)
        return status;

    int columns = bship_rules_get(rules, BSHIP_RULE_COLUMNS);
    for (int cell = 0; cell < bship_rules_cells(rules); cell++)
        printf("%4.0f%s", 100 * chances[cell], (cell + 1) % columns ? "" : "\n");
    printf("%s %.0f layouts; the best shot is %s\n",
           bship_odds_is_exact(odds) ? "exactly" : "about", bship_odds_layouts(odds), best);
    return BSHIP_OK;
}

int main(void)
{
    bship_rules *rules = NULL;
    bship_chart *chart = NULL;
    bship_odds *odds = NULL;

    bship_status status = bship_rules_new(NULL, &rules, NULL);
    if (!status)
        status = bship_chart_new(rules, &chart);
    if (!status)
        status = record_replies(rules, chart);
    /* The seed matters only past the limits, where the count becomes an estimate. */
    if (!status)
        status = bship_odds_new(chart, /* default limits */ NULL, /* seed */ 1, &odds, NULL);
    if (!status)
        status = print_odds(rules, odds);
    if (status)
        fprintf(stderr, "%s\n", bship_status_text(status));

    bship_odds_free(odds);
    bship_chart_free(chart);
    bship_rules_free(rules);
    return status != BSHIP_OK;
}
