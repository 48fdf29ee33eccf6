// Land, mines, weapons, clues and uneven sides, in the JavaScript module.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from './support.mjs';

const {
  Audit, Board, Cell, Chart, Fleet, Game, Last, NONE, ReplyKind, Rule, Rules, Settings, Status,
  Strategy, Viewer, ViolationKind, WeaponKind,
} = engine;

const [RADAR, EYE, EEL] = [0, 1, 2];
const rules = new Rules(
  'size=6x4 fleet=3,1 land=F1 weapons=Radar:count:###/###/###:1,Eye:show:##:1,Eel:torpedo:2');
// Its ships are on cells 7 to 9, and 23.
const fleet = () => new Fleet(rules).read('B2-D2\nF4');
const newGame = () => new Game(rules, [fleet(), fleet()]);
const eventsOf = (game) => Array.from({ length: game.events }, (_, index) => game.event(index));

test('settings and a rule line make equal rules', () => {
  const settings = new Settings('arcade');
  settings.clearLand();
  settings.clearWeapons();
  settings.clearShips();
  settings.read('turn=salvo');
  settings.setLabels('cyrillic');
  settings.addShip(3, 'Tug');
  settings.addShip('##/#.');
  settings.addLand(0, 1);
  settings.addLand(2, 3, 2, 3);
  settings.setGuns([2, 1]);
  settings.addWeapon('Sonar', WeaponKind.ANY, '#.#', 3);
  settings.addWeapon('Eel', WeaponKind.TORPEDO);
  settings.set(Rule.MINES, 2);
  settings.set(Rule.LAST, Last.EQUAL);
  const made = new Rules(settings);
  assert.equal(String(made), String(new Rules('labels=cyrillic fleet=Tug:3,##/#. turn=salvo ' +
    'land=А2,В4-Г6 guns=2,1 mines=2 last=equal weapons=Sonar:any:#.#:3,Eel:torpedo:1')));
  assert.deepEqual(made.weapons,
    [{ kind: WeaponKind.ANY, name: 'Sonar' }, { kind: WeaponKind.TORPEDO, name: 'Eel' }]);
  assert.throws(() => settings.addWeapon('Eel', WeaponKind.TORPEDO), { status: Status.SYNTAX });
  assert.throws(() => new Settings('chess'), { status: Status.UNKNOWN_NAME });
});

test('land takes no ship and no shot, and a mine is found', () => {
  assert.equal(new Chart(rules).view().states.indexOf(Cell.LAND), 5);
  assert.equal(fleet().probe(1, { orientation: 0, column: 5, row: 0 }), ViolationKind.ON_LAND);
  assert.throws(() => newGame().fire(0, 5), { status: Status.LAND });
  const board = new Board(new Fleet(new Rules('size=5x1 fleet=2 mines=1')).fill(1));
  assert.equal(board.fire(board.view().states.indexOf(Cell.LIVE_MINE)).kind, ReplyKind.MINE);
});

test('a ship turns to fit, and a wreck has a position', () => {
  const [ships, down] = [new Fleet(rules), { orientation: 1, column: 1, row: 1 }];
  ships.place(0, { orientation: 0, column: 0, row: 3 });
  ships.turnToFit(0);
  const chart = new Chart(rules).read('B2 hit\nB3 hit\nB4 sunk');
  assert.deepEqual([ships.position(0), chart.wreckPosition(0), chart.wreckPosition(1)], [down, down, null]);
});

test('a board answers a torpedo and a chart records it', () => {
  const [board, chart] = [new Board(fleet()), new Chart(rules)];
  const torpedo = { weapon: EEL, cell: 6, orientation: 2 };
  assert.deepEqual(chart.preview(torpedo), [11, 10, 9, 8, 7, 6]);
  board.launch(torpedo);
  chart.launch(torpedo);
  while (chart.pending !== NONE) chart.record(board.fire(board.pending));
  assert.deepEqual(chart.replies().map(({ cell, kind }) => [cell, kind]),
    [[11, ReplyKind.MISS], [10, ReplyKind.MISS], [9, ReplyKind.HIT]]);
  assert.deepEqual([board.pending, chart.usesLeft(EEL)], [NONE, 1]);
});

test('events name the weapon and a pass', () => {
  const game = newGame();
  game.launch(0, { weapon: EYE, cell: 1, orientation: 1 });
  game.pass(1);
  assert.deepEqual(eventsOf(game).map(({ kind, weapon, orientation }) => [kind, weapon, orientation]), [
    [ReplyKind.LAUNCH, EYE, 1], [ReplyKind.CLEAR, EYE, 1], [ReplyKind.SEEN, EYE, 1], [ReplyKind.PASS, NONE, 0],
  ]);
  assert.equal(game.view(0, 1).states[7], Cell.SEEN);
  assert.throws(() => game.launch(0, { weapon: EYE, cell: 1 }), { status: Status.SPENT });
  for (const launch of [{ cell: 1 }, { weapon: EEL, cell: 0.5 }, { weapon: 2 ** 32, cell: 1 }, null]) {
    assert.throws(() => game.launch(0, launch), TypeError);
  }
});

test('a scan of an unknown fleet needs its count', () => {
  const game = new Game(rules, [fleet(), null]);
  game.launch(0, { weapon: RADAR, cell: 0 });
  for (const cell of [0, 1, 6]) game.answer({ cell, kind: ReplyKind.BLIND });
  assert.throws(() => game.answer({ cell: 7, kind: ReplyKind.BLIND }), { status: Status.REPLY });
  game.answer({ cell: 7, kind: ReplyKind.BLIND, count: 1 });
  assert.equal(game.event(4).count, 1);
  assert.deepEqual(game.chart(0).clues(), [{ cells: [0, 1, 6, 7], least: 1, most: 1 }]);
});

test('clues narrow the layouts', () => {
  const chart = new Chart(new Rules('size=5x1 fleet=2'));
  assert.deepEqual([2, 9].map((most) => chart.layouts(most).length), [2, 4]);
  chart.addClue([2, 3, 4], 1, 2);
  chart.addClue([0, 1], 1);
  assert.deepEqual(chart.clues(), [{ cells: [2, 3, 4], least: 1, most: 2 }, { cells: [0, 1], least: 1, most: 1 }]);
  assert.deepEqual(chart.layouts(2).map((layout) => layout.position(0).column), [1]);
  assert.throws(() => chart.addClue([0], 2), { status: Status.CONFLICT });
  assert.throws(() => chart.layouts(2 ** 30), { status: Status.RANGE });
  assert.throws(() => new Chart(new Rules()).layouts(1000, { work: 1 }), { status: Status.UNDECIDED });
});

test('each side keeps its own waters', () => {
  const small = new Rules('size=3x1 fleet=1');
  const game = new Game([rules, small], [fleet(), new Fleet(small).read('C1')]);
  game.fire(0, 0);
  for (const it of [game, game.copy(), Game.read(game.write(Viewer.HOST)), new Audit(game).replay()]) {
    assert.deepEqual([it.rules, it.waters(1), it.chart(0).rules, it.fleet(1, 1).rules].map(String),
      [rules, small, small, small].map(String));
    assert.deepEqual([...it.view(Viewer.HOST, 1).ships], [NONE, NONE, 0]);
  }
  assert.throws(() => game.chart(2), { status: Status.RANGE });
  assert.throws(() => new Game([rules, new Rules('hasbro')], [null, null]), { status: Status.CONFLICT });
});

test('a strategy launches what it armed, and arms nothing without weapons', () => {
  const [game, expert] = [newGame(), new Strategy(rules, 'expert')];
  const launch = game.arm(expert, 1);
  assert.deepEqual(expert.arm(game.chart(0), 1), launch);
  game.play(expert, 1);
  const { kind, weapon, cell, orientation } = game.event(0);
  assert.deepEqual([kind, { weapon, cell, orientation }], [ReplyKind.LAUNCH, launch]);
  const plain = new Rules();
  assert.equal(new Strategy(plain, 'expert').arm(new Chart(plain), 1), null);
});
