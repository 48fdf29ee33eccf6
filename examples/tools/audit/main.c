/* battleship-audit: settles a match from one side's record of it, or from both. */

#include "audit/review.h"
#include "common/board_view.h"
#include "common/events.h"
#include "common/files.h"

#include <ctype.h>

enum { REVIEW };

static const command_spec audit_command = {
    .name = "battleship-audit",
    .usage = "[OPTION]... RECORD [RECORD]",
    .summary = "Settle a match: find where two records differ, a false reply or an illegal fleet.\n"
               "Records hold their own rules; --rules only insists on them.",
    .least_operands = 1,
    .most_operands = 2,
    .takes_limits = true,
    .options = {[REVIEW] = {"review", NULL, "first grade each shot against the odds"}}};

/* The fleet that a record shows for a side, or NULL. The caller frees it. */
static bship_fleet *shown_fleet(const bship_game *record, int side)
{
    if (!record)
        return NULL;
    bship_rules *waters = NULL;
    bship_fleet *fleet = NULL;
    need(bship_game_waters(record, side, &waters));
    need(bship_fleet_new(waters, &fleet));
    bship_rules_free(waters);
    if (bship_game_fleet(record, BSHIP_VIEWER_HOST, side, fleet) == BSHIP_OK)
        return fleet;
    bship_fleet_free(fleet);
    return NULL;
}

static bool shows_fleet(const bship_game *record, int side)
{
    bship_fleet *fleet = shown_fleet(record, side);
    bool shown = fleet != NULL;
    bship_fleet_free(fleet);
    return shown;
}

/* Lists the violations of the first illegal fleet that the records show for a side. */
static void print_illegal_fleet(bship_game *const records[2], int side)
{
    bool found = false;
    for (int i = 0; i < 2 && !found; i++) {
        bship_fleet *fleet = shown_fleet(records[i], side);
        found = fleet && bship_fleet_check(fleet) == BSHIP_ERROR_ILLEGAL_FLEET;
        if (found)
            print_violations(stdout, fleet);
        bship_fleet_free(fleet);
    }
}

/* Repeats count here, but not a launch, the cells that it scans, or a pass. */
static int shots_called(const bship_game *game)
{
    int shots = 0;
    for (int i = 0; i < bship_game_events(game); i++) {
        bship_event event = event_at(game, i);
        shots += event.kind != BSHIP_REPLY_LAUNCH && event.kind != BSHIP_REPLY_PASS &&
                 !is_scan(game, &event);
    }
    return shots;
}

static void print_replay(const bship_audit *audit)
{
    bship_game *replay = NULL;
    need(bship_audit_replay(audit, &replay));
    int shots = shots_called(replay);
    printf("\nTo replay, start from here, after %d shot%s, with side %d to fire:\n\n", shots,
           plural((uint64_t)shots), bship_game_turn(replay));
    print_boards(replay, BSHIP_VIEWER_PUBLIC, "Side 0's board", "Side 1's board");
    bship_game_free(replay);
}

static void print_outcome(const bship_game *game)
{
    static const char *const endings[] = {[BSHIP_OUTCOME_SUNK] = "by sinking the last ship",
                                          [BSHIP_OUTCOME_RESIGNED] = "by resignation",
                                          [BSHIP_OUTCOME_FORFEIT] = "by forfeit"};
    int outcome = bship_game_outcome(game);
    if (outcome == BSHIP_OUTCOME_PLAYING)
        printf("The game is not over");
    else if (outcome == BSHIP_OUTCOME_DRAW)
        printf("The game was drawn");
    else
        printf("Side %d won %s", bship_game_winner(game), endings[outcome]);
    printf("; shots fired: %d by side 0, %d by side 1.\n", bship_game_shots(game, 0),
           bship_game_shots(game, 1));
}

/* A side that keeps its fleet to itself may have lied in any way that some other fleet explains. */
static void print_no_findings(bship_game *const records[2])
{
    bool unseen[2];
    for (int side = 0; side < 2; side++)
        unseen[side] = !shows_fleet(records[0], side) && !shows_fleet(records[1], side);
    puts(unseen[0] || unseen[1] ? "No lie was found." : "The match is honest.");
    for (int side = 0; side < 2; side++)
        if (unseen[side])
            printf("Side %d has shown no fleet, so its replies are only known to be possible.\n",
                   side);
    print_outcome(records[0]);
}

static int print_findings(const bship_audit *audit, bship_game *const records[2])
{
    int verdict = EXIT_ERROR;
    bool shot_disputed = false;
    for (int i = 0; i < bship_audit_findings(audit); i++) {
        bship_finding finding = SIZED(bship_finding);
        short_string sentence;
        need(bship_audit_finding(audit, i, &finding, NULL));
        need(bship_audit_write(audit, i, sentence.text, sizeof sentence.text, NULL));
        printf("%c%s.\n", toupper(sentence.text[0]), sentence.text + 1);
        if (finding.kind == BSHIP_FINDING_ILLEGAL_FLEET)
            print_illegal_fleet(records, finding.side);
        if (finding.kind != BSHIP_FINDING_UNDECIDED) {
            verdict = EXIT_NO;
            shot_disputed |= finding.event != BSHIP_NONE;
        }
    }
    if (shot_disputed)
        print_replay(audit);
    return verdict;
}

static bool has_undecided_finding(const bship_audit *audit)
{
    for (int i = 0; i < bship_audit_findings(audit); i++) {
        bship_finding finding = SIZED(bship_finding);
        need(bship_audit_finding(audit, i, &finding, NULL));
        if (finding.kind == BSHIP_FINDING_UNDECIDED)
            return true;
    }
    return false;
}

/* This and review() return an exit status, and set `undecided` if a search ran out. */
static int settle(bship_game *const records[2], const bship_limits *limits, bool *undecided)
{
    bship_audit *audit = NULL;
    bship_status status = bship_audit_new(records[0], records[1], limits, &audit);
    if (status == BSHIP_ERROR_OTHER_RULES)
        give_up("the two records have different rules, so they are not of one match");
    need(status);

    int verdict = EXIT_YES;
    if (bship_audit_findings(audit) > 0)
        verdict = print_findings(audit, records);
    else
        print_no_findings(records);
    *undecided |= has_undecided_finding(audit);
    bship_audit_free(audit);
    return verdict;
}

static int review(const bship_game *game, const bship_limits *limits, bool *undecided)
{
    int verdict = EXIT_YES;
    for (int side = 0; side < 2; side++) {
        bship_error error = SIZED(bship_error);
        bship_status status = print_review(game, side, limits, &error);
        if (status)
            verdict = complain_of(formatted("cannot review side %d", side).text, &error);
        *undecided |= status == BSHIP_ERROR_UNDECIDED;
    }
    return verdict;
}

int main(int argc, char **argv)
{
    command_line line = read_command_line(&audit_command, argc, argv);
    bship_game *records[2] = {NULL, NULL};
    for (int i = 0; i < 2 && line.operands[i]; i++)
        records[i] = load_game(&line, line.operands[i]);

    bool undecided = false;
    int reviewed = line.options[REVIEW] ? review(records[0], &line.limits, &undecided) : EXIT_YES;
    int verdict = settle(records, &line.limits, &undecided);
    if (undecided)
        suggest_higher_limits(&line);

    bship_game_free(records[0]);
    bship_game_free(records[1]);
    return finish(verdict ? verdict : reviewed);
}
