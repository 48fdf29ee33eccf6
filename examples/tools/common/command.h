/* What every command does alike: its command line, its complaints and its exit status. */

#ifndef TOOLS_COMMAND_H
#define TOOLS_COMMAND_H

#include "common/strings.h"

#include <battleship.h>
#include <stdbool.h>
#include <stdnoreturn.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))
#define SIZED(type) ((type){.struct_size = sizeof(type)})

enum { EXIT_YES = 0, EXIT_NO = 1, EXIT_ERROR = 2 };
enum { MOST_OPTIONS = 16, MOST_OPERANDS = 2, MOST_RULE_LINES = 16 };

typedef struct {
    const char *name;
    const char *argument; /* What --help calls it; NULL for a switch. */
    const char *help;
} option_spec;

typedef struct {
    const char *name;
    const char *usage;
    const char *summary;
    int least_operands;
    int most_operands;
    bool takes_limits;                 /* It has --work and --megabytes. */
    option_spec options[MOST_OPTIONS]; /* Besides those that the commands share. */
} command_spec;

/* A text that was not given is NULL. */
typedef struct {
    const command_spec *spec;
    const char *rules[MOST_RULE_LINES];
    const char *encoding;
    bship_limits limits;
    const char *options[MOST_OPTIONS];
    const char *operands[MOST_OPERANDS];
} command_line;

/* Exits after --help, --version or a mistake. */
command_line read_command_line(const command_spec *spec, int argc, char **argv);

/* The value of an option, which must be a number from `least` to `most`, or else `usual`. */
uint64_t number_option(const command_line *line, int option, uint64_t least, uint64_t most,
                       uint64_t usual);

/* Exits if both options were given. */
void refuse_together(const command_line *line, int option, int other);

/* Makes the rules of each --rules in turn. */
bship_status read_rules(const command_line *line, bship_rules **rules, bship_error *error);

/* The same, or exits. */
bship_rules *rules_option(const command_line *line);

/* The ships and the mines of a fleet. The mines are numbered on from the ships. */
static inline int pieces_of(const bship_rules *rules)
{
    return bship_rules_ships(rules) + bship_rules_get(rules, BSHIP_RULE_MINES);
}

/* Makes a built-in strategy, or exits with a list of their names. */
bship_strategy *strategy_named(const bship_rules *rules, const char *name);

/* A seed that nobody can guess, or exits. */
uint64_t system_seed(void);

/* If set, gives the terminal back so that a complaint can be read. */
extern void (*before_complaint)(void);

/* Writes a line to standard error, with any escape codes in it made harmless. */
PRINTF_LIKE(1) void complain(const char *format, ...);

/* Complains, and exits with EXIT_ERROR. */
PRINTF_LIKE(1) noreturn void give_up(const char *format, ...);

/* Complains of a failure in `source`, which may be NULL. Returns the exit status that suits it. */
int complain_of(const char *source, const bship_error *error);

/* After a search that could not decide, says which options would let it go further. */
void suggest_higher_limits(const command_line *line);

/* These exit, as complain_of() says, if a call failed. */
void need(bship_status status);
void need_in(const char *source, bship_status status, const bship_error *error);

/* realloc(), which exits rather than fail. */
void *resize(void *memory, size_t size);

/* Exits if anything written to standard output so far was lost. */
void check_output(void);

/* Flushes and checks standard output, and returns `status` for main() to return. */
int finish(int status);

#endif
