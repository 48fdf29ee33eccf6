// The JavaScript module, under Node.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { engine, site } from './support.mjs';

const {
  Audit, Board, Cell, Certainty, Chart, Dealer, FindingKind, Fleet, Format, Game, Mistake, NONE, Odds,
  Option, Outcome, PRESETS, Purpose, ReplyKind, Rules, STRATEGIES, Settings, Status, Strategy,
  Viewer, ViolationKind, deriveSeed, duel, freshSeed, review, shoot, toss,
} = engine;
const { c } = await import(pathToFileURL(`${site}/battleship/wasm.js`));

const source = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const header = source('include/battleship.h');
const small = new Rules('size=5x4 fleet=Tug:2,1');
const smallFleet = () => new Fleet(small).read('A1-B1\nE4');
const smallGame = () => new Game(small, [smallFleet(), smallFleet()]);

function played(rules, name) {
  const [dealer, strategy] = [new Dealer(rules), new Strategy(rules, name)];
  const game = new Game(rules, [dealer.deal(1), dealer.deal(2)]);
  while (game.turn !== NONE) game.play(strategy, 3);
  return game;
}

test('the constants are the header’s', () => {
  const enums = [...header.matchAll(/enum bship_(\w+) \{(.*?)\};/gs)]
    .filter(([, name]) => name !== 'bound' && name !== 'limit');
  assert.ok(enums.length > 15);
  for (const [, name, body] of enums) {
    const title = name.replace(/_code$|_state$/, '').replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());
    const members = [...body.matchAll(/BSHIP_(?:[A-Z]+_)?(\w+) = (\d+)/g)];
    assert.deepEqual(engine[title], Object.fromEntries(members.map(([, key, value]) => [key, +value])));
  }
});

test('the WebAssembly exports the whole header, and all that the module calls', () => {
  const declared = [...header.matchAll(/^BSHIP_API [^(]*(bship_\w+)\(/gm)].map(([, name]) => name);
  assert.deepEqual(Object.keys(c).filter((name) => name.startsWith('bship_')).sort(), declared.sort());
  for (const file of readdirSync(`${site}/battleship`).filter((name) => name.endsWith('.js'))) {
    for (const [, name] of source(`examples/web/battleship/${file}`).matchAll(/\bc\.(\w+)/g)) {
      assert.ok(name in c, name);
    }
  }
});

test('the WebAssembly is at most 200 KB gzipped', () => {
  assert.ok(gzipSync(readFileSync(`${site}/battleship/battleship.wasm`)).length <= 200000);
});

test('the listing in the README runs', () => {
  const [, listing] = source('examples/web/README.md').match(/```js\n(.*?)```/s);
  const printed = execFileSync(process.execPath, ['--input-type=module', '--eval', listing],
    { cwd: dirname(site), encoding: 'utf8' });
  assert.match(printed, /^Side [01] won in \d+ shots\.\n15046987768n\n$/);
});

test('rules describe the board, the fleet and the coordinates', () => {
  assert.deepEqual([small.columns, small.rows, small.cells, small.cell(5, 0)], [5, 4, 20, NONE]);
  assert.deepEqual(small.ships[0], { size: 2, name: 'Tug', orientations: 2 });
  assert.deepEqual(small.shape(0, 1), [{ column: 0, row: 0 }, { column: 0, row: 1 }]);
  const rules = new Rules('labels=cyrillic');
  assert.deepEqual([rules.readCell('к10'), rules.writeCell(2), rules.label(1)], [99, 'В1', 'Б']);
});

test('a fleet is edited, probed and checked', () => {
  const fleet = new Fleet(small);
  const down = { orientation: 1, column: 1, row: 1 };
  fleet.place(0, down);
  assert.deepEqual([fleet.position(0), fleet.position(1)], [down, null]);
  assert.equal(fleet.probe(1, { orientation: 0, column: 0, row: 0 }), ViolationKind.CORNER_CONTACT);
  assert.deepEqual(fleet.berths(1, 0), [3, 4, 8, 9, 13, 14, 18, 19]);
  fleet.copy().fill(1).check();
  fleet.draw([7]);
  const [{ kind, cells, message }] = fleet.violations();
  assert.deepEqual([kind, cells], [ViolationKind.SIDE_CONTACT, [6, 7]]);
  assert.match(message, /Tug/);
  fleet.lift(1);
  assert.throws(() => fleet.check(), { status: Status.ILLEGAL_FLEET });
});

test('a board answers and a chart records', () => {
  const [board, chart] = [new Board(smallFleet()), new Chart(small)];
  const replies = [10, 0, 1].map((cell) => board.fire(cell));
  assert.deepEqual(replies[2], { cell: 1, kind: ReplyKind.SUNK, ship: NONE, size: 2, wreck: [0, 1], count: 0 });
  replies.forEach((reply) => chart.record(reply));
  assert.deepEqual(new Chart(small).read(chart.copy().write(Format.LIST)).replies(), replies);
  assert.deepEqual([chart.shots, chart.afloat, board.afloat, chart.isSunk(0)], [3, 1, 1, true]);
  assert.deepEqual([chart.view().states[19], board.view().states[19]], [Cell.UNKNOWN, Cell.INTACT]);
});

test('a salvo is called before it is fired', () => {
  const rules = new Rules('salvo');
  const [board, chart] = [new Board(new Fleet(rules).fill(1)), new Chart(rules)];
  const salvo = new Strategy(rules, 'expert').aim(chart, 1, 5);
  board.callSalvo(salvo);
  chart.callSalvo(salvo);
  assert.throws(() => board.fire(0), { status: Status.SALVO });
  assert.throws(() => chart.record({ cell: 0, kind: ReplyKind.MISS }), { status: Status.SALVO });
});

test('odds are exact, or flagged as estimates', () => {
  const odds = new Odds(new Chart(new Rules('size=6x1 fleet=3,2 touch=sides')));
  assert.deepEqual([odds.exact, odds.layouts, odds.covering(2), odds.best], [true, 6n, 5n, 1]);
  assert.deepEqual([...odds.view()].map((chance) => Math.round(6 * chance)), [4, 6, 5, 5, 6, 4]);
  assert.equal(odds.certainty(1), Certainty.SHIP);
  const estimate = new Odds(new Chart(new Rules()), { work: 3000 }, 1);
  assert.equal(estimate.exact, false);
  assert.ok(Math.abs(Number(estimate.layouts) / 1855545978831780 - 1) < 5 * estimate.layoutsError);
});

test('calls still work after the memory has grown', () => {
  const before = c.memory.buffer.byteLength;
  const game = smallGame();
  assert.throws(() => Game.read(' '.repeat(before)), { name: 'BattleshipError' });
  assert.ok(c.memory.buffer.byteLength > before);
  assert.equal(game.fire(0, 0), ReplyKind.HIT);
});

test('a dealer keeps to a chart or a fleet', () => {
  for (const known of [new Chart(small).read('A1 hit\nB1 sunk'), new Fleet(small).read('A1-B1')]) {
    assert.deepEqual(new Dealer(known).deal(5).position(0), { orientation: 0, column: 0, row: 0 });
  }
});

test('every strategy finishes every preset, bent ships and the largest board', () => {
  for (const line of [...PRESETS, 'shape=bent', 'size=26x26 fleet=9,###/.#.']) {
    for (const name of STRATEGIES) {
      const game = played(new Rules(line), name);
      assert.deepEqual([game.outcome, game.afloat(1 - game.winner)], [Outcome.SUNK, 0]);
    }
  }
});

test('a game has events, undo, notes and a record for each viewer', () => {
  const game = smallGame();
  game.fire(0, 19);
  assert.deepEqual(game.event(0), {
    side: 0, cell: 19, kind: ReplyKind.SUNK, ship: NONE, size: 1, wreck: [19], marks: [13, 14, 18],
    repeated: false, next: 0, count: 0, weapon: NONE, orientation: 0,
  });
  const note = '\ufeffЖ\n'.repeat(2000);
  game.setNote('long', note);
  const [saved, theirs] = [Viewer.HOST, 1].map((viewer) => Game.read(game.write(viewer), small));
  assert.deepEqual([saved.note('long'), theirs.note('long')], [note, null]);
  assert.throws(() => theirs.fleet(Viewer.HOST, 0), { status: Status.HIDDEN });
  assert.equal(Game.read(game.write(0), new Rules()).rules.cells, 20);
  game.end(Outcome.RESIGNED, 0);
  const copy = game.copy();
  game.undo();
  assert.deepEqual([game.winner, copy.winner, game.shotsDue], [NONE, 1, 1]);
});

test('an audit finds a lie, and a review a hopeless shot', () => {
  const game = new Game(small, [smallFleet(), null]);
  assert.deepEqual([game.fire(0, 0), game.pending], [ReplyKind.PENDING, 0]);
  game.answer({ cell: 0, kind: ReplyKind.MISS });
  game.showFleet(1, smallFleet());
  const audit = new Audit(game);
  const [{ kind, side, event, truth }] = audit.findings();
  assert.deepEqual([kind, side, event, truth.kind], [FindingKind.FALSE_REPLY, 1, 0, ReplyKind.HIT]);

  const replay = audit.replay();
  replay.fire(0, 0);
  replay.fire(0, 6);
  const { probability, bestProbability, mistake, exact } = review(replay, 0)[1];
  assert.deepEqual([probability, bestProbability >= 0.5, mistake, exact], [0, true, Mistake.NO_CHANCE, true]);
});

test('master carries what it learned in text', () => {
  const [game, master] = [played(small, 'easy'), new Strategy(small, 'master')];
  master.set(Option.EFFORT, 10);
  const blank = master.write();
  master.learn(game.chart(0), game.chart(1), game.fleet(Viewer.HOST, 1));
  assert.notEqual(new Strategy(small, 'master').read(master.write()).write(), blank);
  master.forget();
  assert.equal(master.write(), blank);
});

test('the arena plays the games that a loop would, and a run can be split', () => {
  const rules = new Rules();
  const [expert, fleet, seed] = [new Strategy(rules, 'expert'), new Fleet(rules).fill(3), 2n ** 63n + 2n ** 31n];
  const [board, chart] = [new Board(fleet), new Chart(rules)];
  while (chart.afloat) chart.record(board.fire(expert.aim(chart, deriveSeed(seed, 0, 0, Purpose.AIM))[0]));
  assert.deepEqual(shoot(expert, { games: 1, seed, fleets: [fleet] }),
    [{ outcome: Outcome.SUNK, winner: 0, shots: [chart.shots, 0] }]);
  const easy = new Strategy(rules, 'easy');
  assert.deepEqual(duel(expert, easy, { games: 9, seed }).slice(4),
    duel(expert, easy, { games: 5, seed, firstGame: 4 }));
  assert.deepEqual(new Set([0, 1, 2, 3, 4, 5, 6, 7].map(toss)), new Set([0, 1]));
});

test('seeds come from the system by default, with all 64 bits', () => {
  const seeds = Array.from({ length: 64 }, freshSeed);
  assert.deepEqual([seeds.reduce((a, b) => a | b), seeds.reduce((a, b) => a & b)], [2n ** 64n - 1n, 0n]);
  const easy = new Strategy(small, 'easy');
  assert.notDeepEqual(shoot(easy, { games: 50 }), shoot(easy, { games: 50 }));
  assert.notDeepEqual(duel(easy, easy, { games: 50 }), duel(easy, easy, { games: 50 }));
});

test('a wreck is identified only if no other ship could be it', () => {
  const chart = new Chart(new Rules('hasbro')).read('A1 hit\nB1 hit\nC1 sunk 3\nA3 hit\nB3 sunk 2');
  assert.deepEqual([2, 3, 4].map((ship) => [chart.isSunk(ship), chart.isIdentified(ship)]),
    [[true, false], [false, false], [true, true]]);
});

test('errors carry a status and a place', () => {
  assert.throws(() => new Chart(small).read('A1 miss\nB4 mis'),
    { name: 'BattleshipError', status: Status.SYNTAX, line: 2, column: 4, message: /^line 2, column 4: / });
  assert.throws(() => new Chart(small).read('A1 hit\nE4 hit').check(), { status: Status.IMPOSSIBLE, shot: 1 });
  assert.throws(() => new Strategy(small, 'admiral'), { status: Status.UNKNOWN_NAME });
});

test('a wrong argument never becomes a cell or a handle', () => {
  const game = smallGame();
  for (const cell of [undefined, null, 0.5, 2 ** 32, 'A1', NaN]) {
    assert.throws(() => game.fire(0, cell), TypeError);
    assert.throws(() => game.fireSalvo(0, [cell]), TypeError);
    assert.throws(() => new Chart(small).record({ cell, kind: ReplyKind.MISS }), TypeError);
  }
  assert.throws(() => new Board(new Chart(small)), TypeError);
  assert.throws(() => game.fireSalvo(0, 5), TypeError);
  assert.throws(() => game.fireSalvo(0, Array(677).fill(0)), { status: Status.TOO_LARGE });
  assert.throws(() => new Strategy(small, 'easy').aim(new Chart(small), 1, 677), { status: Status.EMPTY });
  assert.equal(game.events, 0);
  game.free();
  game.free();
  assert.throws(() => game.fire(0, 0), /freed/);
});

test('a handle that is freed while the arguments are read is not used', () => {
  const miss = { cell: 0, kind: ReplyKind.MISS };
  const launch = { weapon: 0, cell: 0 };
  const [chart, board, easy] =
    [() => new Chart(small), () => new Board(smallFleet()), () => new Strategy(small, 'easy')];
  for (const [make, value, use] of [
    [chart, [0], (it, cells) => it.callSalvo(cells)],
    [chart, miss, (it, reply) => it.record(reply)],
    [chart, [0], (it, cells) => it.addClue(cells, 1)],
    [chart, launch, (it, given) => it.launch(given)],
    [chart, launch, (it, given) => it.preview(given)],
    [chart, {}, (it, limits) => it.layouts(1, limits)],
    [board, launch, (it, given) => it.launch(given)],
    [smallGame, launch, (it, given) => it.launch(0, given)],
    [() => new Settings(), [1], (it, guns) => it.setGuns(guns)],
    [() => new Rules(), [small, small], (it, waters) => new Game(Object.assign(waters, [it]), [null, null])],
    [chart, {}, (it, limits) => it.check(limits)],
    [chart, {}, (it, limits) => new Odds(it, limits)],
    [chart, {}, (it, limits) => new Dealer(it, limits)],
    [board, [0], (it, cells) => it.callSalvo(cells)],
    [smallFleet, [0], (it, cells) => it.draw(cells)],
    [smallFleet, {}, (it, match) => shoot(easy(), { games: 1, fleets: [it], match })],
    [smallGame, [0], (it, cells) => it.fireSalvo(0, cells)],
    [smallGame, miss, (it, reply) => it.answer(reply)],
    [smallGame, [null, null], (it, fleets) => it.reset(fleets)],
    [smallGame, {}, (it, limits) => new Audit(it, null, limits)],
    [smallGame, {}, (it, limits) => review(it, 0, limits)],
    [() => new Rules(), [null, null], (it, fleets) => new Game(it, fleets)],
    [easy, { games: 1 }, (it, schedule) => duel(it, it, schedule)],
  ]) {
    const handle = make();
    const freeing = new Proxy(value, {
      get(target, key) {
        handle.free();
        return key === Symbol.toPrimitive ? () => 1 : target[key];
      },
    });
    assert.throws(() => use(handle, freeing), /freed/, String(use));
  }
  const seed = { valueOf: () => assert.fail('a seed’s code was run') };
  for (const use of [() => smallFleet().fill(seed), () => easy().aim(chart(), seed), () => easy().place(seed),
    () => smallGame().aim(easy(), seed), () => new Dealer(small).deal(seed), () => new Odds(chart(), {}, seed),
    () => easy().arm(chart(), seed), () => smallGame().arm(easy(), seed)]) {
    assert.throws(use, TypeError, String(use));
  }
  assert.throws(() => new Fleet(small, { address: 8 }), TypeError);
});

test('a list that grows, or that calls the module, is read once and whole', () => {
  let reads = 0;
  const fleet = new Fleet(small);
  fleet.draw({
    get length() {
      return 2 + 1000 * reads++;
    },
    0: 5,
    get 1() {
      smallGame().fire(0, 0);
      return 6;
    },
  });
  assert.deepEqual(fleet.position(0), { orientation: 0, column: 0, row: 1 });
});

test('freed handles and failed calls leave nothing behind', () => {
  const [game, text] = [smallGame(), 'x'.repeat(1000)];
  // The heap may be full of earlier tests' handles, so this makes room for one round.
  c.free(c.malloc(1 << 16));
  const before = c.memory.buffer.byteLength;
  for (let used = 0; used < 2 * before; used += 1000) {
    game.copy().free();
    if (used % 2000 === 0) assert.throws(() => small.readCell(text));
  }
  assert.equal(c.memory.buffer.byteLength, before);
});
