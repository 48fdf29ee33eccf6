/* battleship-audit: settles a match from one side's record of it, or from both. */

#include "audit/review.h"
#include "common/board_view.h"
#include "common/files.h"

#include <ctype.h>

enum { REVIEW };

static const command_spec audit_command = {
    .name = "battleship-audit",
    .usage = "[--rules LINE] [--review] RECORD [RECORD]",
    .summary = "Settle a match: find where two records differ, a false reply or an illegal fleet.\n"
               "Records hold their own rules; --rules only insists on them.",
    .least_operands = 1,
    .most_operands = 2,
    .options = {[REVIEW] = {"review", NULL, "first grade each shot against the odds"}}};

/* Replaces `fleet` with an illegal one that either record shows for a side. */
static bool find_illegal_fleet(bship_game *const records[2], int side, bship_fleet *fleet)
{
    for (int i = 0; i < 2 && records[i]; i++)
        if (bship_game_fleet(records[i], BSHIP_VIEWER_HOST, side, fleet) == BSHIP_OK &&
            bship_fleet_check(fleet) == BSHIP_ERROR_ILLEGAL_FLEET)
            return true;
    return false;
}

static void print_replay(const bship_audit *audit)
{
    bship_game *replay = NULL;
    need(bship_audit_replay(audit, &replay));
    int shots = bship_game_events(replay);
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

static void print_honest(bship_game *const records[2], bship_fleet *fleet)
{
    puts("The match is honest.");
    for (int side = 0; side < 2; side++)
        if (bship_game_fleet(records[0], BSHIP_VIEWER_HOST, side, fleet) &&
            bship_game_fleet(records[1], BSHIP_VIEWER_HOST, side, fleet))
            printf("Side %d has shown no fleet, but a legal one could have given its replies.\n",
                   side);
    print_outcome(records[0]);
}

static int print_findings(const bship_audit *audit, bship_game *const records[2],
                          bship_fleet *fleet)
{
    int verdict = EXIT_ERROR;
    bool shot_disputed = false;
    for (int i = 0; i < bship_audit_findings(audit); i++) {
        bship_finding finding = SIZED(bship_finding);
        short_string sentence;
        need(bship_audit_finding(audit, i, &finding, NULL));
        need(bship_audit_write(audit, i, sentence.text, sizeof sentence.text, NULL));
        printf("%c%s.\n", toupper(sentence.text[0]), sentence.text + 1);
        if (finding.kind == BSHIP_FINDING_ILLEGAL_FLEET &&
            find_illegal_fleet(records, finding.side, fleet))
            print_violations(stdout, fleet);
        if (finding.kind != BSHIP_FINDING_UNDECIDED) {
            verdict = EXIT_NO;
            shot_disputed |= finding.event != BSHIP_NONE;
        }
    }
    if (shot_disputed)
        print_replay(audit);
    return verdict;
}

static int settle(const bship_rules *rules, bship_game *const records[2])
{
    bship_audit *audit = NULL;
    bship_status status = bship_audit_new(records[0], records[1], NULL, &audit);
    if (status == BSHIP_ERROR_OTHER_RULES)
        give_up("the two records have different rules, so they are not of one match");
    need(status);

    bship_fleet *fleet = NULL;
    need(bship_fleet_new(rules, &fleet));
    int verdict = EXIT_YES;
    if (bship_audit_findings(audit) > 0)
        verdict = print_findings(audit, records, fleet);
    else
        print_honest(records, fleet);
    bship_fleet_free(fleet);
    bship_audit_free(audit);
    return verdict;
}

int main(int argc, char **argv)
{
    command_line line = read_command_line(&audit_command, argc, argv);
    bship_game *records[2] = {NULL, NULL};
    for (int i = 0; i < 2 && line.operands[i]; i++)
        records[i] = load_game(&line, line.operands[i]);
    bship_rules *rules = NULL;
    need(bship_game_rules(records[0], &rules));

    int reviewed = EXIT_YES;
    for (int side = 0; side < 2 && line.options[REVIEW]; side++) {
        int status = print_review(rules, records[0], side);
        reviewed = status ? status : reviewed;
    }
    int verdict = settle(rules, records);

    bship_rules_free(rules);
    bship_game_free(records[0]);
    bship_game_free(records[1]);
    return finish(verdict ? verdict : reviewed);
}
