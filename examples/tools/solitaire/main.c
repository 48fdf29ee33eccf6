/* battleship-solitaire: solves, makes and draws puzzles. */

#include "solitaire/form.h"
#include "solitaire/generate.h"
#include "solitaire/picture.h"
#include "solitaire/solve.h"

#include <stdlib.h>
#include <string.h>

enum { GENERATE, SIZE, SEED, SOLUTION, SVG };

static const command_spec solitaire = {
    .name = "battleship-solitaire",
    .usage = "[OPTION]... PUZZLE | --generate",
    .summary = "Solve the Bimaru in the file PUZZLE, and say whether its solution is unique;\n"
               "or make one whose solution is. With none or several, the exit status is 1.",
    .most_operands = 1,
    .takes_limits = true,
    .options = {
        [GENERATE] = {"generate", NULL, "make a puzzle, with the board and fleet of --rules"},
        [SIZE] = {"size", "N", "or else on N by N cells, with a fleet to suit"},
        [SEED] = {"seed", "S", "the same seed makes the same puzzle"},
        [SOLUTION] = {"solution", NULL, "write only the solution"},
        [SVG] = {"svg", NULL, "draw the puzzle, or with --solution its solution, in SVG"},
    }};

static void check_command_line(const command_line *line)
{
    const char *const *options = line->options;
    if (!options[GENERATE] == !line->operands[0])
        give_up("usage: %s %s", solitaire.name, solitaire.usage);
    for (int option = SIZE; option <= SEED; option++)
        if (options[option] && !options[GENERATE])
            give_up("--%s needs --generate", solitaire.options[option].name);
    if (options[SIZE] && line->rules[0])
        give_up("--size and --rules cannot be used together");
}

static noreturn void exit_undecided(const command_line *line)
{
    complain("%s", bship_status_text(BSHIP_ERROR_UNDECIDED));
    suggest_higher_limits(line);
    exit(EXIT_ERROR);
}

static puzzle puzzle_of_rules_option(const command_line *line)
{
    bship_rules *rules = rules_option(line);
    puzzle blank = blank_puzzle(rules);
    bship_rules_free(rules);
    return blank;
}

static puzzle make_puzzle(const command_line *line, bship_rules **rules)
{
    int side = (int)number_option(line, SIZE, 1, BSHIP_MAX_SIDE, 0);
    puzzle task = side ? puzzle_of_size(side) : puzzle_of_rules_option(line);
    *rules = rules_of(&task, NULL);
    if (!generate(&task, *rules, &line->limits,
                  number_option(line, SEED, 0, UINT64_MAX, system_seed())))
        exit_undecided(line);
    return task;
}

static puzzle load_puzzle(const command_line *line, bship_rules **rules)
{
    input file = read_input(line, line->operands[0]);
    puzzle task = read_puzzle(&file);
    free(file.text);
    puzzle wanted = line->rules[0] ? puzzle_of_rules_option(line) : task;
    if (wanted.columns != task.columns || wanted.rows != task.rows ||
        memcmp(wanted.ships, task.ships, sizeof task.ships) != 0)
        give_up("%s: this puzzle has another board or fleet than --rules gives", file.name);
    *rules = rules_of(&task, file.name);
    return task;
}

static void print_verdict(const solutions *answer)
{
    for (int i = 0; i < answer->count; i++) {
        print_solution(&answer->found[i]);
        putchar('\n');
    }
    if (answer->count == 0)
        puts("There is no solution.");
    else
        puts(answer->count == 1 ? "The solution is unique."
                                : "The solution is not unique: both of these fit.");
}

/* Where the output is a file for another program, the verdict stays out of it. */
static void print_alone(const command_line *line, const puzzle *task, const solutions *answer)
{
    const puzzle *solution = line->options[SOLUTION] ? &answer->found[0] : NULL;
    if (answer->count != 1)
        complain(answer->count ? "the solution is not unique" : "there is no solution");
    if (solution && answer->count == 0)
        return;
    if (line->options[SVG])
        draw_puzzle(task, solution);
    else if (solution)
        print_solution(solution);
    else
        print_puzzle(task);
}

int main(int argc, char **argv)
{
    command_line line = read_command_line(&solitaire, argc, argv);
    const char *const *options = line.options;
    check_command_line(&line);
    bship_rules *rules = NULL;
    puzzle task = options[GENERATE] ? make_puzzle(&line, &rules) : load_puzzle(&line, &rules);
    solutions answer = solve(&task, rules, &line.limits);
    bship_rules_free(rules);
    if (answer.count == BSHIP_NONE)
        exit_undecided(&line);

    if (options[GENERATE] || options[SOLUTION] || options[SVG])
        print_alone(&line, &task, &answer);
    else
        print_verdict(&answer);
    return finish(answer.count == 1 ? EXIT_YES : EXIT_NO);
}
