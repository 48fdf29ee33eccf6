#include "support/testimony.h"

variant small_modern_variant(bship_random *random)
{
    /* Of the placements that brute force might try. Most end early, at a ship in the way. */
    const double most_placements = 3e6;
    for (;;) {
        variant made = random_modern_variant(random, 6);
        int pieces = made.ships + made.mines;
        double placements = 1;
        for (int ship = 0; ship < pieces; ship++)
            placements *= made.cells * bship_rules_orientations(made.rules, ship);
        if (made.cells >= 9 && pieces >= 2 && pieces <= PLAIN_SHIPS && placements < most_placements)
            return made;
    }
}

static int weapon_kind(const variant *played, const bship_event *asked)
{
    return asked->weapon == BSHIP_NONE ? BSHIP_NONE : played->weapons[asked->weapon].kind;
}

static bool is_counted(const variant *played, const bship_event *asked)
{
    int kind = weapon_kind(played, asked);
    return kind == BSHIP_WEAPON_COUNT || kind == BSHIP_WEAPON_ANY ||
           (kind <= BSHIP_WEAPON_BLAST && played->reveal == BSHIP_REVEAL_COUNT);
}

/* False if it leaves the reply as it is. */
static bool falsify(const variant *played, const bship_event *asked, bool last, bship_reply *reply,
                    bship_random *random)
{
    int water = is_counted(played, asked) ? BSHIP_REPLY_BLIND : BSHIP_REPLY_MISS;
    if (asked->repeated || reply->kind == BSHIP_REPLY_SUNK || bship_random_below(random, 2))
        return false;
    if (weapon_kind(played, asked) == BSHIP_WEAPON_SHOW)
        reply->kind = reply->kind == BSHIP_REPLY_SEEN ? BSHIP_REPLY_CLEAR : BSHIP_REPLY_SEEN;
    else if (reply->kind == BSHIP_REPLY_MINE)
        reply->kind = water;
    else if (last && is_counted(played, asked))
        reply->count += reply->count > 0 ? -1 : 1;
    else if (played->mines > 0 && weapon_kind(played, asked) <= BSHIP_WEAPON_TORPEDO &&
             reply->kind == water && bship_random_below(random, 3) == 0)
        reply->kind = BSHIP_REPLY_MINE;
    else
        return false;
    return true;
}

static void add_clue(plain_facts *facts, plain_clue clue)
{
    ck_assert(facts->clue_count < PLAIN_CLUES);
    facts->clues[facts->clue_count++] = clue;
}

/* `counted` has the cells of the call so far that are no repeats. */
static void note_reply(plain_facts *facts, const variant *played, const bship_event *asked,
                       int event, const bship_reply *reply, uint64_t counted)
{
    int kind = weapon_kind(played, asked);
    bool seen = reply->kind == BSHIP_REPLY_SEEN;
    if (kind == BSHIP_WEAPON_SHOW)
        add_clue(facts, (plain_clue){event, 1ULL << reply->cell, seen, seen});
    if (kind <= BSHIP_WEAPON_TORPEDO && !asked->repeated)
        facts->shots[facts->shot_count++] = (plain_shot){event, *reply};
    if (counted && is_counted(played, asked) && reply->kind != BSHIP_REPLY_SUNK)
        add_clue(facts, (plain_clue){event, counted, reply->count,
                                     kind == BSHIP_WEAPON_ANY && reply->count ? PLAIN_CELLS
                                                                              : reply->count});
}

/* False if a lie has so parted the games that the true one has no reply to give. */
static bool hear_replies(testimony *heard, const variant *played, const bship_game *host, int event,
                         bship_random *random)
{
    for (uint64_t cells = 0; bship_game_pending(heard->game) != BSHIP_NONE; event++) {
        bship_event asked = SIZED(bship_event);
        bship_event truly = SIZED(bship_event);
        bship_reply reply = SIZED(bship_reply);
        OK(bship_game_event(heard->game, event, &asked));
        if (bship_game_event(host, event, &truly) || truly.cell != asked.cell ||
            truly.repeated != asked.repeated)
            return false;
        OK(bship_game_reply(host, event, &reply));
        bship_reply truth = reply;
        bool last = event + 1 == bship_game_events(heard->game);
        if (random && heard->lie == BSHIP_NONE && falsify(played, &asked, last, &reply, random)) {
            heard->lie = event;
            heard->truth = truth;
        }
        OK(bship_game_answer(heard->game, &reply));
        cells |= (uint64_t)!asked.repeated << asked.cell;
        note_reply(&heard->facts, played, &asked, event, &reply, last ? cells : 0);
    }
    return bship_game_events(host) == bship_game_events(heard->game);
}

testimony *random_testimony(const variant *played, bship_random *random, int moves, bool liar)
{
    testimony *heard = new_memory(sizeof *heard);
    heard->fleet = fleet_dealt(played->rules, played->dealer, bship_random_next(random));
    heard->game = new_game(played->rules, NULL, NULL);
    heard->lie = BSHIP_NONE;
    for (int cell = 0; cell < played->cells; cell++)
        heard->facts.land |= (uint64_t)played->land[cell] << cell;
    bship_game *host = new_game(played->rules, NULL, heard->fleet);
    for (int side; moves > 0 && (side = bship_game_turn(heard->game)) != BSHIP_NONE;) {
        move made = side == 0 ? random_move(played, heard->game, random) : (move){side, MOVE_PASS};
        int event = bship_game_events(host) + (made.kind != MOVE_FIRE);
        moves -= made.kind != MOVE_PASS;
        if (make_move(host, &made))
            break;
        OK(make_move(heard->game, &made));
        if (!hear_replies(heard, played, host, event, liar ? random : NULL))
            break;
    }
    ck_assert(heard->lie != BSHIP_NONE || moves == 0 || bship_game_turn(host) == BSHIP_NONE);
    return heard;
}

bship_chart *chart_with_clues(const variant *played, testimony *heard, bship_random *random,
                              int clues)
{
    bship_chart *chart = new_chart(played->rules);
    OK(bship_game_chart(heard->game, 0, chart));
    view laid;
    OK(bship_fleet_view(heard->fleet, laid.states, NULL, BSHIP_MAX_CELLS));
    while (clues-- > 0 && bship_chart_pending(chart) == BSHIP_NONE) {
        plain_clue clue = {.event = bship_game_events(heard->game)};
        cell_list cells = {0};
        int sure = bship_random_below(random, played->cells);
        for (int cell = 0; cell < played->cells; cell++)
            if (cell == sure || bship_random_below(random, 4) == 0) {
                cells.cell[cells.count++] = cell;
                clue.cells |= 1ULL << cell;
                clue.least += laid.states[cell] == BSHIP_CELL_INTACT;
            }
        clue.most = clue.least + (bship_random_below(random, 3) == 0);
        clue.least -= clue.least > 0 && bship_random_below(random, 3) == 0;
        OK(bship_chart_add_clue(chart, cells.cell, cells.count, clue.least, clue.most));
        add_clue(&heard->facts, clue);
    }
    return chart;
}
