// Times every feature through the JavaScript module, in processor time, beside the native library.
// tests/python/bench.py --json sends the rule lines and the native times, for the same work.

import { readFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { engine, site } from './support.mjs';

const {
  Audit, Board, Cell, Chart, Dealer, Fleet, Game, NONE, Odds, ReplyKind, Rule, Rules, STRATEGIES,
  Strategy, Turn, Viewer, review, shoot,
} = engine;

const FRAME = { work: 3000 };
const REVIEW = { work: 200000 };

// Below this, the baseline is mostly Python's own time.
const COMPARABLE = 100e-6;

function now() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Seconds for one call, as in bench.py. A handle that it returns is freed. */
function timed(work, least = 0.01) {
  let best = Infinity;
  for (let round = 0; round < 3; round++) {
    const start = now();
    let calls = 1;
    let spent;
    work()?.free?.();
    for (; (spent = now() - start) < least; calls *= 2) {
      for (let i = 0; i < calls; i++) work()?.free?.();
    }
    best = Math.min(best, spent / calls);
    if (spent > 0.3) break;
  }
  return best;
}

function randomPlay(rules, fleets) {
  const game = new Game(rules, fleets);
  let moves = 0;
  const start = now();
  for (let round = 0; now() - start < 0.2; round++) {
    game.reset([fleets[round % 64], fleets[(round + 1) % 64]]);
    const open = [0, 1].map(() => [...Array(rules.cells).keys()]);
    for (let side; (side = game.turn) !== NONE; moves++) {
      const cells = open[side];
      const chosen = Math.floor(Math.random() * cells.length);
      const cell = cells[chosen];
      cells[chosen] = cells.at(-1);
      cells.pop();
      if (game.fire(side, cell) !== ReplyKind.SUNK) continue;
      const { states } = game.view(side, 1 - side);
      open[side] = cells.filter((other) => states[other] === Cell.UNKNOWN);
    }
  }
  return (now() - start) / moves;
}

/** Plays on, and returns the seconds that each aim took. */
function play(game, strategy, events = Infinity) {
  const times = [];
  while (game.turn !== NONE && game.events < events) {
    const start = now();
    const launch = game.rules.weapons.length ? game.arm(strategy, 1) : null;
    const cells = launch ? [] : game.aim(strategy, 1);
    times.push(now() - start);
    if (launch) game.launch(game.turn, launch);
    else game.fireSalvo(game.turn, cells);
  }
  return times;
}

function measure(line) {
  const rules = new Rules(line);
  const dealer = new Dealer(rules);
  const fleets = Array.from({ length: 64 }, (_, seed) => dealer.deal(seed));
  const [expert, master] = [new Strategy(rules, 'expert'), new Strategy(rules, 'master')];
  const middle = new Game(rules, fleets);
  play(middle, expert, Math.floor(rules.cells / 2));
  const finished = middle.copy();
  play(finished, expert);
  const [chart, record, grid] = [middle.chart(0), finished.write(Viewer.HOST), fleets[0].write()];
  const [board, own, empty, spare] = [new Board(fleets[0]), new Chart(rules), new Chart(rules), new Fleet(rules)];
  const aims = play(new Game(rules, fleets), master);
  let seed = 0;

  function hostLoop() {
    board.reset(fleets[0]);
    own.reset();
    while (own.afloat) own.record(board.fire(expert.aim(own, 1)[0]));
    return own.shots;
  }

  const salvos = rules.get(Rule.TURN) === Turn.SALVO;
  return {
    'rules from a line': timed(() => new Rules(line)),
    'a dealer': timed(() => new Dealer(rules)),
    'deal a fleet': timed(() => void dealer.deal(seed++ % 64, spare)),
    'fill a fleet': timed(() => new Fleet(rules).fill(1)),
    'probe a position': timed(() => fleets[0].probe(0, { orientation: 0, column: 1, row: 1 })),
    'list violations': timed(() => fleets[0].violations()),
    'read a fleet': timed(() => new Fleet(rules).read(grid)),
    'a new game': timed(() => new Game(rules, fleets)),
    'copy a game': timed(() => middle.copy()),
    'a view': timed(() => middle.view(0, 1)),
    'an event': timed(() => middle.event(middle.events - 1)),
    'a random move': salvos ? null : randomPlay(rules, fleets),
    'aim, fire and record': salvos ? null : timed(hostLoop) / hostLoop(),
    'write a record': timed(() => finished.write(Viewer.HOST)),
    'read a record': timed(() => Game.read(record, rules)),
    'audit a game': timed(() => new Audit(finished)),
    'check a chart': timed(() => chart.check()),
    'odds, mid-game': timed(() => new Odds(chart)),
    'odds, empty board': timed(() => new Odds(empty)),
    'odds, in a frame': timed(() => new Odds(empty, FRAME)),
    'review a game': timed(() => review(finished, 0, REVIEW)),
    ...Object.fromEntries(STRATEGIES.filter((name) => name !== 'master').map((name) => {
      const strategy = new Strategy(rules, name);
      return [`arena game, ${name}`, timed(() => shoot(strategy, { games: 256, seed: 1, fleets })) / 256];
    })),
    'master, place': timed(() => master.place(1)),
    'master, mean move': aims.reduce((sum, seconds) => sum + seconds) / aims.length,
    'master, slowest move': Math.max(...aims),
    'master, learn': timed(() => {
      master.forget();
      master.learn(chart, chart, fleets[1]);
    }),
  };
}

/** Master's slowest move in a first game, which also pays for compiling, as a player's would. */
function coldMove() {
  const rules = new Rules();
  const game = new Game(rules, [1, 2].map((seed) => new Fleet(rules).fill(seed)));
  return Math.max(...play(game, new Strategy(rules, 'master')));
}

const natives = await json(process.stdin);
const cold = coldMove();
// The engine optimises code only once it has run for a while.
for (const line of ['russian', 'size=16x16']) measure(line);
const columns = natives.map((column) => ({ ...column, wasm: measure(column.line) }));
const features = Object.keys(columns[0].native);

function table(title, cellOf) {
  const row = (name, cells) => console.log(name.padEnd(24), ...cells.map((cell) => cell.padStart(10)));
  row(title, columns.map(({ name }) => name.slice(0, 10)));
  for (const feature of features) {
    const cells = columns.map((column) => cellOf(column, feature));
    if (cells.some(Boolean)) row(feature, cells.map((cell) => cell || '-'));
  }
  console.log();
}

const show = (seconds) => seconds >= 999.5e-6
  ? `${Number((seconds * 1e3).toPrecision(3))} ms` : `${Number((seconds * 1e6).toPrecision(3))} µs`;
// One slowest move is too noisy for a ratio, and has a target of its own.
const ratio = ({ native, wasm }, feature) => !feature.includes('slowest') &&
  (feature.startsWith('arena') || native[feature] > COMPARABLE) && wasm[feature] / native[feature];

table('Through JavaScript', ({ wasm }, feature) => wasm[feature] && show(wasm[feature]));
table('Times native', (column, feature) => ratio(column, feature) && ratio(column, feature).toFixed(1));

const ratios = columns.flatMap((column) => features.map((feature) => ratio(column, feature)))
  .filter(Boolean).sort((a, b) => a - b);
const slowest = Math.max(...columns.map(({ wasm }) => wasm['master, slowest move']));
const size = gzipSync(readFileSync(`${site}/battleship/battleship.wasm`), { level: 9 }).length;
console.log(`Times native: median ${ratios[ratios.length >> 1].toFixed(1)}, worst ${ratios.at(-1).toFixed(1)}`,
  '(target 3)');
console.log(`master's slowest move: ${show(slowest)}; in a first game, ${show(cold)} (target 50 ms)`);
console.log(`battleship.wasm, gzipped: ${(size / 1000).toFixed(1)} KB (target 200 KB)`);
