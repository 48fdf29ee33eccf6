// Reasons and their arguments, the catalogue, the strict grammar and remarks.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engine } from './support.mjs';

const {
  Audit, CATALOGUE, Chart, Fleet, Game, Grammar, Rules, Status, Viewer, writeMessage,
} = engine;

const small = new Rules('size=5x4 fleet=Буксир:2,1');
const fleet = new Fleet(small).read('A1-B1\nE4');
const english = (said) => writeMessage(CATALOGUE[said.reason], said.arguments);

test('an error can be said in another language', () => {
  assert.throws(() => small.readCell('A9'), (error) => {
    assert.deepEqual([error.reason, error.arguments], ['CELL_OFF_BOARD', ['A9', 'A1', 'E4']]);
    assert.equal(writeMessage('Поле {1}–{2}, а не {0}', error.arguments), 'Поле A1–E4, а не A9');
    return error.message.endsWith(english(error));
  });
});

test('a bare status has a reason', () => {
  assert.throws(() => new Fleet(small).check(), (error) => error.message === english(error));
});

test('violations and findings have reasons', () => {
  const [violation] = new Fleet(small).read('A1-B1\nC1').violations();
  const game = new Game(small, [fleet, fleet]);
  game.fire(0, 0);
  const [finding] = new Audit(Game.read(game.write(Viewer.HOST).replace('A1 hit', 'A1 miss'))).findings();
  assert.ok(violation.arguments.includes('Буксир'));
  assert.ok(finding.arguments.includes('A1'));
  for (const said of [violation, finding]) assert.equal(english(said), said.message);
});

test('arguments stay text', () => {
  assert.equal(writeMessage('{1}|{0}|{2}', ['{1}', '']), '|{1}|');
  for (const value of ['a\nb', 'a\0b']) assert.throws(() => writeMessage('{0}', [value]), TypeError);
});

test('remarks are listed, or else refused by the strict grammar', () => {
  for (const [read, text] of [
    [(...given) => new Fleet(small).read(...given), fleet.write()],
    [(...given) => new Chart(small).read(...given), 'A1 miss\n'],
    [(record, grammar) => Game.read(record, small, grammar), new Game(small, [fleet, fleet]).write(Viewer.HOST)],
  ]) {
    assert.deepEqual(read(text, Grammar.STRICT).remarks, { total: 0, places: [] });
    assert.deepEqual(read(`Last Sunday\n${text}`).remarks, { total: 1, places: [{ line: 1, column: 1 }] });
    assert.throws(() => read(`Last Sunday\n${text}`, Grammar.STRICT), { name: 'BattleshipError', line: 1 });
    assert.throws(() => read(text, 2), { status: Status.RANGE });
  }
});

test('all remarks are counted, and the first are placed', () => {
  const chart = new Chart(small).read(`A1 miss # a pity\n${'So it goes\n'.repeat(70)}`);
  const { total, places } = chart.remarks;
  assert.deepEqual([total, places.length, places[0], places[63]],
    [71, 64, { line: 1, column: 9 }, { line: 64, column: 1 }]);
  assert.equal(chart.read('A1 miss').remarks.total, 0);
});
