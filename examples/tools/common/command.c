#include "common/command.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

/* What getopt_long() returns. A command's own options count up from OWN_OPTION. */
enum {
    OPERAND = 1,
    WORK_OPTION = 256,
    MEGABYTES_OPTION,
    RULES_OPTION,
    ENCODING_OPTION,
    HELP_OPTION,
    VERSION_OPTION,
    OWN_OPTION
};
enum { SHARED_OPTIONS = OWN_OPTION - WORK_OPTION };

/* In the order of their codes. */
static const option_spec shared_options[SHARED_OPTIONS] = {
    {"work", "N", "limit a search to N units of about a microsecond (1000000)"},
    {"megabytes", "N", "limit its memory to N MiB (120)"},
    {"rules", "LINE", "a preset and overrides, such as 'hasbro size=12x12'"},
    {"encoding", "NAME", "read files in this encoding, such as UTF-16 or CP1251 (UTF-8)"},
    {"help", NULL, "print this and exit"},
    {"version", NULL, "print the version and exit"},
};

static const char *command_name;
void (*before_complaint)(void);

static const option_spec *shared_option(int code)
{
    return &shared_options[code - WORK_OPTION];
}

static int first_shared_option(const command_spec *spec)
{
    return spec->takes_limits ? WORK_OPTION : RULES_OPTION;
}

static void print_option(const option_spec *option)
{
    int width = printf("  --%s %s", option->name, option->argument ? option->argument : "");
    printf("%*s%s\n", 20 - width, "", option->help);
}

static void print_help(const command_spec *spec)
{
    printf("Usage: %s %s\n%s\n\n", spec->name, spec->usage, spec->summary);
    for (const option_spec *option = spec->options; option->name; option++)
        print_option(option);
    for (int code = first_shared_option(spec); code < OWN_OPTION; code++)
        print_option(shared_option(code));
    printf("\nPresets: %s.\n", list_names(bship_preset_name).text);
    printf("A file named - is standard input.\n"
           "Exit status: 0 yes; 1 illegal, dishonest or impossible; 2 unreadable or undecided.\n");
}

static void print_version(const command_spec *spec)
{
    int version = bship_version();
    printf("%s (libbattleship) %d.%d.%d\n", spec->name, version / 10000, version / 100 % 100,
           version % 100);
}

static struct option long_option(const option_spec *option, int code)
{
    return (struct option){option->name, option->argument ? required_argument : no_argument, NULL,
                           code};
}

static void add_argument(const char **list, int room, const char *argument)
{
    int count = 0;
    while (count < room && list[count])
        count++;
    if (count == room)
        give_up("'%s' is one argument too many; try --help", argument);
    list[count] = argument;
}

static uint64_t need_number(const option_spec *option, const char *text, uint64_t least,
                            uint64_t most)
{
    uint64_t number = 0;
    if (!read_number(text, &number) || number < least || number > most)
        give_up("--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", option->name,
                least, most, text);
    return number;
}

command_line read_command_line(const command_spec *spec, int argc, char **argv)
{
    command_name = spec->name;
    /* All text is UTF-8, whatever the locale. */
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "");

    struct option table[SHARED_OPTIONS + MOST_OPTIONS] = {{0}};
    int count = 0;
    for (int code = first_shared_option(spec); code < OWN_OPTION; code++)
        table[count++] = long_option(shared_option(code), code);
    for (int i = 0; spec->options[i].name; i++)
        table[count++] = long_option(&spec->options[i], OWN_OPTION + i);

    command_line line = {.spec = spec,
                         .limits = {.struct_size = sizeof line.limits,
                                    .megabytes = BSHIP_DEFAULT_MEGABYTES,
                                    .work = BSHIP_DEFAULT_WORK}};
    /* "-" lets options follow operands, and ":" leaves the complaints to us. */
    for (int at = optind, code; (code = getopt_long(argc, argv, "-:", table, NULL)) != -1;
         at = optind) {
        switch (code) {
        case OPERAND:
            add_argument(line.operands, spec->most_operands, optarg);
            break;
        case WORK_OPTION:
            line.limits.work = need_number(shared_option(code), optarg, 1, UINT64_MAX);
            break;
        case MEGABYTES_OPTION:
            line.limits.megabytes =
                (uint32_t)need_number(shared_option(code), optarg, 1, UINT32_MAX);
            break;
        case RULES_OPTION:
            add_argument(line.rules, MOST_RULE_LINES, optarg);
            break;
        case ENCODING_OPTION:
            line.encoding = optarg;
            break;
        case HELP_OPTION:
            print_help(spec);
            exit(finish(EXIT_YES));
        case VERSION_OPTION:
            print_version(spec);
            exit(finish(EXIT_YES));
        case ':':
            give_up("%s needs a value; try --help", argv[at]);
        case '?':
            give_up("cannot understand %s; try --help", argv[at]);
        default:
            line.options[code - OWN_OPTION] = optarg ? optarg : "";
        }
    }
    while (optind < argc)
        add_argument(line.operands, spec->most_operands, argv[optind++]);
    if (spec->least_operands > 0 && !line.operands[spec->least_operands - 1])
        give_up("usage: %s %s", spec->name, spec->usage);
    return line;
}

uint64_t number_option(const command_line *line, int option, uint64_t least, uint64_t most,
                       uint64_t usual)
{
    const char *text = line->options[option];
    return text ? need_number(&line->spec->options[option], text, least, most) : usual;
}

void refuse_together(const command_line *line, int option, int other)
{
    if (line->options[option] && line->options[other])
        give_up("--%s and --%s cannot be used together", line->spec->options[option].name,
                line->spec->options[other].name);
}

bship_status read_rules(const command_line *line, bship_rules **rules, bship_error *error)
{
    bship_settings *settings = NULL;
    need(bship_settings_new(&settings));
    bship_status status = BSHIP_OK;
    for (int i = 0; !status && i < MOST_RULE_LINES && line->rules[i]; i++)
        status = bship_settings_read(settings, line->rules[i], BSHIP_NUL_TERMINATED, error);
    if (!status)
        status = bship_rules_new(settings, rules, error);
    bship_settings_free(settings);
    return status;
}

bship_rules *rules_option(const command_line *line)
{
    bship_rules *rules = NULL;
    bship_error error = SIZED(bship_error);
    need_in("--rules", read_rules(line, &rules, &error), &error);
    return rules;
}

bship_strategy *strategy_named(const bship_rules *rules, const char *name)
{
    bship_strategy *strategy = NULL;
    bship_status status = bship_strategy_new(rules, name, BSHIP_NUL_TERMINATED, &strategy);
    if (status == BSHIP_ERROR_UNKNOWN_NAME)
        give_up("there is no strategy '%s'; choose from %s", name,
                list_names(bship_strategy_name).text);
    need(status);
    return strategy;
}

uint64_t system_seed(void)
{
    uint64_t seed = 0;
    if (getentropy(&seed, sizeof seed) != 0)
        give_up("cannot choose a seed: %s", strerror(errno));
    return seed;
}

static void say_to_stderr(short_string complaint)
{
    if (before_complaint)
        before_complaint();
    fflush(stdout);
    fprintf(stderr, "%s: %s\n", command_name, complaint.text);
}

void complain(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    say_to_stderr(vformatted(format, values));
    va_end(values);
}

void give_up(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    say_to_stderr(vformatted(format, values));
    va_end(values);
    exit(EXIT_ERROR);
}

int complain_of(const char *source, const bship_error *error)
{
    if (!source)
        complain("%s", error->message);
    else if (error->line > 0 && error->column > 0)
        complain("%s:%d:%d: %s", source, error->line, error->column, error->message);
    else if (error->line > 0)
        complain("%s:%d: %s", source, error->line, error->message);
    else
        complain("%s: %s", source, error->message);
    bool answered = error->status == BSHIP_ERROR_DOES_NOT_FIT ||
                    error->status == BSHIP_ERROR_IMPOSSIBLE ||
                    error->status == BSHIP_ERROR_ILLEGAL_FLEET;
    return answered ? EXIT_NO : EXIT_ERROR;
}

void suggest_higher_limits(const command_line *line)
{
    complain("to search further, raise --work from %" PRIu64 ", or --megabytes from %" PRIu32,
             line->limits.work, line->limits.megabytes);
}

void need(bship_status status)
{
    if (!status)
        return;
    bship_error error = {.status = status};
    snprintf(error.message, sizeof error.message, "%s", bship_status_text(status));
    exit(complain_of(NULL, &error));
}

void need_in(const char *source, bship_status status, const bship_error *error)
{
    if (status)
        exit(complain_of(source, error));
}

void *resize(void *memory, size_t size)
{
    memory = realloc(memory, size);
    if (!memory)
        give_up("out of memory");
    return memory;
}

void check_output(void)
{
    if (ferror(stdout))
        give_up("cannot write to standard output: %s", strerror(errno));
}

int finish(int status)
{
    fflush(stdout);
    check_output();
    return status;
}
