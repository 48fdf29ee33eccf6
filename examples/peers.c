/* Two processes, each knowing only its own fleet, play over a pair of pipes and then audit. */

#define _POSIX_C_SOURCE 200809L /* NOLINT: the name is reserved for just this use. */

#include <battleship.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/random.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    int side;
    uint64_t secret_seed;
    FILE *in, *out;
    bship_rules *rules;
    bship_strategy *strategy;
    bship_game *game;
} peer;

static void require(int done, const char *what)
{
    if (done)
        return;
    fprintf(stderr, "peers: %s\n", what);
    exit(EXIT_FAILURE);
}

static void check(bship_status status)
{
    require(status == BSHIP_OK, bship_status_text(status));
}

/* Every message is made of 32-bit integers or of text. Between machines, fix the byte order. */
static void send_bytes(const peer *me, const void *message, size_t size)
{
    require(fwrite(message, size, 1, me->out) == 1 && fflush(me->out) == 0, "the other side left");
}

static void receive_bytes(const peer *me, void *message, size_t size)
{
    require(fread(message, size, 1, me->in) == 1, "the other side left");
}

/* The other side sees our shots, so they must not come from the seed that placed our fleet. */
static uint64_t seed_for(const peer *me, int32_t purpose)
{
    return bship_seed_derive(me->secret_seed, /* game */ 0, me->side, purpose);
}

static void start(peer *me)
{
    bship_fleet *fleets[2] = {NULL, NULL};
    require(getentropy(&me->secret_seed, sizeof me->secret_seed) == 0, "cannot choose a seed");
    check(bship_rules_read("russian", BSHIP_NUL_TERMINATED, &me->rules, NULL));
    check(bship_strategy_new(me->rules, "expert", BSHIP_NUL_TERMINATED, &me->strategy));
    check(bship_fleet_new(me->rules, &fleets[me->side]));
    check(bship_fleet_fill(fleets[me->side], seed_for(me, BSHIP_PURPOSE_PLACE)));
    check(bship_game_new(me->rules, fleets[0], fleets[1], /* first */ 0, &me->game));
    bship_fleet_free(fleets[me->side]);
}

/* The other fleet is unknown here, so the shot waits for its reply. */
static void call_shot(const peer *me)
{
    int32_t cell;
    bship_reply reply;
    check(bship_game_aim(me->game, me->strategy, seed_for(me, BSHIP_PURPOSE_AIM), &cell, 1, NULL));
    check(bship_game_fire(me->game, me->side, cell, NULL));
    send_bytes(me, &cell, sizeof cell);
    receive_bytes(me, &reply, sizeof reply);
    reply.struct_size = sizeof reply; /* The one field that the library has to take on trust. */
    check(bship_game_answer(me->game, &reply));
}

/* This fleet is known, so the game answers at once, with no more than the rules reveal. */
static void answer_shot(const peer *me)
{
    int32_t cell;
    bship_reply reply = {.struct_size = sizeof reply};
    receive_bytes(me, &cell, sizeof cell);
    check(bship_game_fire(me->game, !me->side, cell, NULL));
    check(bship_game_reply(me->game, bship_game_events(me->game) - 1, &reply));
    send_bytes(me, &reply, sizeof reply);
}

enum { LONGEST_RECORD = 16384 };

/* A side's record holds its fleet, so to send it is to show the fleet. */
static void send_record(const peer *me)
{
    char record[LONGEST_RECORD];
    size_t length;
    check(bship_game_write(me->game, /* viewer */ me->side, record, sizeof record, &length));
    uint32_t size = (uint32_t)length;
    send_bytes(me, &size, sizeof size);
    send_bytes(me, record, size);
}

static bship_game *receive_record(const peer *me)
{
    char record[LONGEST_RECORD];
    uint32_t size;
    receive_bytes(me, &size, sizeof size);
    require(size <= sizeof record, "the other side's record is too long");
    receive_bytes(me, record, size);
    bship_game *theirs = NULL;
    check(bship_game_read(me->rules, record, size, &theirs, NULL));
    return theirs;
}

/* Returns the number of findings. */
static int audit_match(const peer *me, const bship_game *theirs)
{
    /* An audit judges a hidden fleet as well as it can, so insist on seeing this one. */
    bship_fleet *shown = NULL;
    check(bship_fleet_new(me->rules, &shown));
    check(bship_game_fleet(theirs, BSHIP_VIEWER_HOST, !me->side, shown));
    bship_fleet_free(shown);

    bship_audit *audit = NULL;
    check(bship_audit_new(me->game, theirs, NULL, &audit));
    int findings = bship_audit_findings(audit);
    for (int i = 0; i < findings; i++) {
        char sentence[1024];
        check(bship_audit_write(audit, i, sentence, sizeof sentence, NULL));
        printf("side %d: %s\n", me->side, sentence);
    }
    bship_audit_free(audit);
    return findings;
}

static int play(int side, int in, int out)
{
    peer me = {.side = side, .in = fdopen(in, "rb"), .out = fdopen(out, "wb")};
    require(me.in && me.out, "cannot open the pipes");
    start(&me);
    for (int turn; (turn = bship_game_turn(me.game)) != BSHIP_NONE;)
        (turn == side ? call_shot : answer_shot)(&me);

    /* One at a time, or both could wait on a full pipe. */
    if (side == 0)
        send_record(&me);
    bship_game *theirs = receive_record(&me);
    if (side == 1)
        send_record(&me);
    int findings = audit_match(&me, theirs);
    if (findings == 0)
        printf("side %d: side %d won, and the match was honest\n", side,
               bship_game_winner(me.game));

    bship_game_free(theirs);
    bship_game_free(me.game);
    bship_strategy_free(me.strategy);
    bship_rules_free(me.rules);
    fclose(me.in);
    fclose(me.out);
    return findings != 0;
}

int main(void)
{
    int to[2][2]; /* A pipe to each side. */
    require(pipe(to[0]) == 0 && pipe(to[1]) == 0, "cannot make the pipes");
    pid_t child = fork();
    require(child != -1, "cannot start the other side");

    int side = child == 0;
    close(to[side][1]);
    close(to[!side][0]);
    int failed = play(side, to[side][0], to[!side][1]);
    int other = 0;
    return failed || (side == 0 && (waitpid(child, &other, 0) != child || other != 0));
}
