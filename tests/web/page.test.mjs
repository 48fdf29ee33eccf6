// The game as a person plays it, in headless Chromium.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, test } from 'node:test';
import { PHONE, Player, expert, launch, ships, water } from './browser.mjs';
import { engine } from './support.mjs';

const { Cell, Format, Mistake, Outcome, Rules, Viewer, review } = engine;
const { close, url, visit } = await launch();
after(close);

const SMALL = 'size=6x6 fleet=3,2,1';
const shipCells = async (player) => (await player.page.$$eval('#own .intact',
  (cells) => cells.map((cell) => cell.ariaLabel.split(',')[0]))).join(' ');
const memoryKey = (line) => `battleship.memory ${new Rules(line)}`;

async function startSmall(player, line = SMALL) {
  await player.ownRules(line);
  await player.sees('#rules', 'Your own rules');
}

test('a fleet is placed by mouse, a whole game played, and the match reviewed', () =>
  visit({}, async (player, page) => {
    await player.press('Place manually');
    await player.click('own', 'A1');
    await page.mouse.move(...await player.middle('own', 'E2'));
    assert.equal(await player.text('#own .report'), 'E2–G2: it would touch a ship.');
    assert.equal(await player.count('.ship.clashes'), 1);
    await player.click('own', 'E2');
    assert.equal(await player.text('#own .tally'), 'Placed: 1 of 10');
    await player.press('Rotation');
    await page.mouse.move(...await player.middle('own', 'J10'));
    assert.equal(await player.text('#own .report'), 'J8–J10: it fits.');
    assert.equal(await player.count('.ship.fits'), 1);
    await player.click('enemy', 'A1');
    for (const cell of ['J10', 'A3', 'C3', 'E3', 'G3', 'A10', 'C10', 'E10', 'G10']) await player.click('own', cell);
    assert.equal((await player.game()).events, 0);

    await player.play(expert);
    const game = await player.game();
    assert.equal(game.fleet(Viewer.HOST, 0).write(Format.GRID).replace(/[^#.]/g, ''),
      '####......' + '..........' + '#.#.#.#...'.repeat(2) + '#.........' + '..........'.repeat(2) +
      '.........#'.repeat(2) + '#.#.#.#..#');
    assert.equal(await player.text('#headline'), game.winner ? 'Defeat' : 'Victory!');
    assert.equal(await player.count('#enemy .sea .ship'), 10);
    assert.equal(await player.text('#enemy .tally'), `Sunk: ${10 - game.afloat(1)} of 10`);

    await player.press('Review');
    await player.sees('#verdict', 'Shot 1:');
    assert.equal(await player.count('#bars div'), game.shots(0));
    assert.equal(await player.count('#enemy .unknown'), 100);
    await player.press('Later shot');
    assert.match(await player.text('#verdict'), /^Shot 2:/);
    assert.ok(await player.count('#enemy .unknown') < 100);
    await player.sees('#enemy .waters:not([aria-busy]) .graded', /\d/);
    assert.ok((await player.text('#verdict')).includes(`was ${await player.text('#enemy .graded')}%`));
  }));

test('a ship is picked up, turned and dragged, and the rest filled in', () =>
  visit({}, async (player, page) => {
    const [first, record] = [await shipCells(player), await player.stored('battleship.game')];
    await player.press('New fleet');
    await page.waitForFunction((before) => localStorage.getItem('battleship.game') !== before, record);
    assert.notEqual(await shipCells(player), first);

    await player.press('Place manually');
    await player.click('own', 'A1');
    await player.click('own', 'B1');
    assert.equal(await player.text('#headline'), 'Place your 4-cell ship');
    await page.mouse.click(...await player.middle('own', 'C3'), { button: 'right' });
    await player.click('own', 'C3');
    assert.equal(await shipCells(player), 'C2 C3 C4 C5');
    await page.mouse.down();
    await page.mouse.move(...await player.middle('own', 'F7'), { steps: 5 });
    await page.mouse.up();
    await player.reload();
    assert.equal(await shipCells(player), 'F6 F7 F8 F9');
    await player.press('Random');
    await player.phase('ready');
    assert.match(await shipCells(player), /F6 .*F7 .*F8 .*F9/);
    assert.equal(await player.count('#own .intact'), 20);
  }));

test('the ship in hand waits beside the last one, and slides clear of it', () =>
  visit({}, async (player, page) => {
    await player.press('Place manually');
    await player.click('own', 'G5');
    assert.equal(await player.text('#own .report'), 'G3–I3: it fits.');
    assert.equal(await player.count('#own .blocked'), 11);
    await page.mouse.move(...await player.middle('own', 'E5'));
    assert.equal(await player.text('#own .report'), 'C5–E5: it fits.');
    await player.click('own', 'E5');
    assert.equal(await shipCells(player), 'C5 D5 E5 G5 H5 I5 J5');
  }));

test('both boards and the buttons are in sight on any screen', () =>
  visit({ ...PHONE, locale: 'ru-RU' }, async (player, page) => {
    const screens = [[320, 568], [375, 635], [412, 840], [667, 331], [844, 390], [768, 950], [1366, 640]];
    for (const [width, height] of screens) {
      await page.setViewportSize({ width, height });
      for (const part of ['#own .sea', '#enemy .sea', '#buttons']) {
        const box = await page.locator(part).boundingBox();
        assert.ok(box.x + box.width <= width && box.y + box.height <= height, `${part} at ${width}×${height}`);
      }
    }
  }));

test('a fleet that cannot be completed is left as it is', () =>
  visit({}, async (player) => {
    await startSmall(player, 'size=4x1 fleet=2,2 touch=sides');
    await player.press('Place manually');
    await player.click('own', 'B1');
    await player.press('Random');
    await player.sees('#advice', 'do not fit');
    assert.equal(await shipCells(player), 'B1 C1');
  }));

test('the keyboard alone chooses a level, places a fleet and wins', () =>
  visit({}, async (player, page) => {
    const keys = async (...names) => {
      for (const name of names) await page.keyboard.press(name);
    };
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
    await keys('Tab', 'ArrowRight', 'ArrowDown', 'Enter');
    await player.sees('#level', 'Easy');
    await keys('Tab', 'Tab', 'Tab', 'Enter', 'r', 'End', 'Enter');
    assert.equal(await shipCells(player), 'J1 J2 J3 J4');
    await keys('Tab', 'Tab', 'Tab', 'Tab', 'Space');
    await player.phase('ready');
    await keys('Shift+Tab', 'Shift+Tab', 'Shift+Tab');
    assert.equal(await focused(), 'A1');

    await player.play(ships, {
      fire: (_, cell) => keys('Home', 'PageUp', ...Array(cell % 10).fill('ArrowRight'),
        ...Array(Math.floor(cell / 10)).fill('ArrowDown'), 'Enter'),
    });
    assert.equal(await player.text('#advice'), 'You sank the whole fleet in 20 shots.');
    await keys('Tab', 'Tab', 'Enter');
    await player.phase('ready');
    assert.equal(await focused(), 'A1');
  }));

test('touch alone plays salvos on a phone, in Russian, and nothing scrolls sideways', () =>
  visit({ ...PHONE, locale: 'ru-RU' }, async (player, page) => {
    const tap = (role, name) => page.getByRole(role, { name }).tap();
    const fits = async () => assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.equal(await player.text('#enemy .letters'), 'АБВГДЕЖЗИК');
    await tap('menuitem', 'Правила');
    await fits();
    await tap('menuitemradio', 'Залпы');
    await player.sees('#rules', 'Залпы');
    await tap('button', 'Вручную');
    assert.equal(await player.text('#headline'), 'Расстановка: авианосец');
    await player.tap('own', 'А1');
    await tap('button', 'Поворот');
    await player.tap('own', 'К2');
    await fits();

    const finger = await page.context().newCDPSession(page);
    let timestamp = Date.now() / 1000;
    for (const [type, cell] of [['touchStart', 'К2'], ['touchMove', 'И2'], ['touchMove', 'З4'], ['touchEnd']]) {
      const touchPoints = (cell ? [await player.middle('own', cell)] : []).map(([x, y]) => ({ x, y }));
      timestamp += 0.008; // A flick, however slow the machine.
      await finger.send('Input.dispatchTouchEvent', { type, timestamp, touchPoints });
    }
    assert.equal(await shipCells(player), 'А1 Б1 В1 Г1 Д1 З4 З5 З6 З7');
    await tap('button', 'Случайно');
    await player.phase('ready');

    const before = await player.middle('enemy', 0);
    await player.tap('enemy', 'Д5');
    assert.equal(await player.label('enemy', 'Д5'), 'Д5, в залпе');
    assert.equal(await player.text('#advice'), 'В залпе 5 выстрелов: выберите ещё 4 клетки.');
    await player.tap('enemy', 'Д5');
    await player.play(expert, { fire: player.tap });
    assert.equal((await player.game()).outcome, Outcome.SUNK);
    assert.deepEqual(await player.middle('enemy', 0), before);
    await tap('button', 'Разбор');
    await player.sees('#verdict', 'Выстрел 1:');
    await fits();
  }));

test('each level plays a game to its end, under presets and odd rules', async () => {
  for (const [level, rules, choose] of [
    ['Easy', 'German', ships], ['Master', 'Hasbro', expert],
    ['Hard', `${SMALL} shape=bent reveal=hit repeat=waste`, water],
    ['Checkerboard', 'size=26x3 fleet=Tee:###/.#.,4 reveal=ship touch=corners turn=salvo:9', expert],
  ]) {
    await visit({}, async (player) => {
      await player.menu('Level', level);
      await player.sees('#level', level);
      if (rules.includes('=')) await startSmall(player, rules);
      else await player.menu('Rules', rules).then(() => player.sees('#rules', rules));
      await player.play(choose);
      const game = await player.game();
      assert.deepEqual([game.outcome, game.note('level')], [Outcome.SUNK, level.toLowerCase()]);
      assert.equal(await player.count('#enemy .sea .ship'), game.rules.ships.length);
      await player.sees('#score', game.winner ? 'Won 0, lost 1' : 'Won 1, lost 0');
    });
  }
});

test('the computer flashes its aim in grey before it fires, and the player must wait', () =>
  visit({ hurry: false }, async (player, page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 1000);
    const [first, second] = [...(await player.game()).view(Viewer.HOST, 1).states.entries()]
      .filter(([, state]) => state === Cell.UNKNOWN).map(([cell]) => cell);
    await player.click('enemy', first);
    await player.click('enemy', second);
    await page.clock.runFor(450);
    const aim = page.locator('#own .aim');
    const cell = Number(await aim.getAttribute('data-cell'));
    assert.match(await aim.evaluate((element) => getComputedStyle(element).backgroundColor), /109, 115, 120/);
    assert.equal((await player.game()).events, 1);
    await page.clock.runFor(550);
    const { side, cell: fired } = (await player.game()).event(1);
    assert.deepEqual([side, fired], [1, cell]);
  }));

test('a wreck is shown whole with its border, and a repeat costs nothing', () =>
  visit({}, async (player) => {
    await startSmall(player, 'size=3x2 fleet=3');
    const [cell] = ships(await player.game());
    await player.click('enemy', cell);
    assert.match(await player.label('enemy', cell), /^A\d, hit/);
    assert.deepEqual([await player.count('#enemy .sea .ship'), await player.text('#enemy .tally')],
      [0, 'Sunk: 0 of 1']);
    await player.click('enemy', cell);
    assert.match(await player.text('#enemy .report'), /is known already/);
    await player.play(ships);
    assert.deepEqual([await player.count('#enemy .wreck'), await player.count('#enemy .marked')], [1, 3]);
    assert.equal((await player.game()).shots(0), 3);
  }));

test('the page shows nothing of the hidden fleet, and the computer is sent nothing of the player’s', async () => {
  const before = () => {
    const { postMessage } = Worker.prototype;
    window.sent = [];
    Worker.prototype.postMessage = function (message) {
      if (message.task === 'aim') window.sent.push(message.parameters[1]);
      postMessage.call(this, message);
    };
  };
  const pages = [];
  for (const seed of [1, 2]) {
    await visit({ seed, before }, async (player, page) => {
      pages.push(await page.locator('#enemy').evaluate((side) => new XMLSerializer().serializeToString(side)));
      await player.play(water, { turns: 2 });
      const records = await page.evaluate(() => window.sent);
      assert.ok(records.length >= 2);
      for (const record of records) {
        assert.throws(() => engine.Game.read(record).fleet(Viewer.HOST, 0), { status: engine.Status.HIDDEN });
        assert.doesNotMatch(record, /draft|seed/);
      }
    });
  }
  assert.equal(pages[0], pages[1]);
});

test('a wreck is named only if it is known which ship it is', async () => {
  const [unknown, named] = ['touch=sides reveal=size', 'touch=sides reveal=ship'];
  for (const [line, locale, report, roster] of [
    [unknown, 'en', 'C1 sunk (3-cell ship).', ['3-cell ship: sunk', '3-cell ship: afloat', 'Destroyer: sunk']],
    [unknown, 'ru-RU', 'В1 убил (трёхпалубный).',
      ['трёхпалубный: на дне', 'трёхпалубный: на плаву', 'эсминец: на дне']],
    [named, 'en', 'C1 sunk (Submarine).', ['Cruiser: afloat', 'Submarine: sunk', 'Destroyer: sunk']],
    [named, 'ru-RU', 'В1 убил (подлодка).', ['крейсер: на плаву', 'подлодка: на дне', 'эсминец: на дне']],
  ]) {
    const rules = new Rules(`size=6x6 fleet=Cruiser:3,Submarine:3,Destroyer:2 ${line}`);
    const fleet = new engine.Fleet(rules);
    [[12, 13, 14], [0, 1, 2], [30, 31]].forEach((cells, ship) => fleet.draw(cells, ship));
    const game = new engine.Game(rules, [fleet, fleet]);
    for (const [key, value] of Object.entries({ level: 'easy', seed: '1' })) game.setNote(key, value);
    for (const cell of [30, 31, 0, 1, 2]) game.fire(0, cell);
    await visit({ locale, stored: { 'battleship.game': game.write(Viewer.HOST) } }, async (player, page) => {
      assert.ok((await player.text('#enemy .report')).endsWith(report));
      assert.deepEqual(await page.$$eval('#enemy .roster li', (items) =>
        items.map((item) => [item.title, item.firstChild.ariaLabel])), roster.map((label) => [label, label]));
    });
  }
});

test('each use of chance has a seed of its own, and none is the game’s', () => {
  const before = () => {
    const post = Worker.prototype.postMessage;
    window.seeds = [];
    Worker.prototype.postMessage = function (message) {
      JSON.stringify(message, (_, value) => typeof value === 'bigint' ? window.seeds.push(String(value)) : value);
      post.call(this, message);
    };
  };
  return visit({ before }, async (player, page) => {
    await player.play(water, { turns: 1 });
    await player.press('Hint');
    await player.play(water, { turns: 1 });
    const seed = BigInt((await player.game()).note('seed'));
    const [own, ...derived] = new Set(await page.evaluate(() => window.seeds));
    assert.notEqual(own, String(seed));
    assert.deepEqual(derived, [engine.Purpose.PLACE, engine.Purpose.AIM].map((purpose) =>
      String(engine.deriveSeed(seed, 0, 1, purpose))));
  });
});

test('what release 1.0 stored opens, and the game goes on to its end', async () => {
  const stored = JSON.parse(await readFile(new URL('stored-1.0.json', import.meta.url), 'utf8'));
  const saved = engine.Game.read(stored['battleship.game']);
  await visit({ stored }, async (player) => {
    await player.play(ships);
    const game = await player.game();
    assert.equal(game.outcome, Outcome.SUNK);
    assert.deepEqual(game.event(saved.events - 1), saved.event(saved.events - 1));
    assert.deepEqual(Object.keys(await player.everythingStored()).filter((key) => key.includes('#')), []);
  });
});

test('the hint shows the library’s odds, and the review its mistakes', () =>
  visit({}, async (player, page) => {
    await startSmall(player, 'size=6x1 fleet=3,2 touch=sides');
    await page.keyboard.press('h');
    await player.sees('#enemy .report', 'Likeliest: B1, 100%.');
    assert.deepEqual((await player.boards()).slice(6),
      ['A1, 67%', 'B1, likeliest, 100%', 'C1, 83%', 'D1, 83%', 'E1, 100%', 'F1, 67%']);

    await player.ownRules(SMALL);
    await player.cell('enemy', 'F6').waitFor();
    await player.play(ships, { turns: 1 });
    await player.play(water, { turns: 6 });
    await player.menu('Game', 'Resign');
    await player.press('Resign');
    await player.sees('#headline', 'You resigned');
    const mistakes = review(await player.game(), 0).filter(({ mistake }) => mistake !== Mistake.NONE);
    await player.press('Review');
    await page.locator('#mistakes button').first().click();
    assert.equal(await player.count('#mistakes button'), mistakes.length);
    assert.match(await player.text('#verdict'), /wounded ship|No ship could/);
  }));

test('the page keeps drawing while a worker thinks', () =>
  visit({}, async (player, page) => {
    // A worker that never answers stands for any amount of thinking.
    await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
    await player.click('enemy', water(await player.game())[0]);
    await player.press('Hint');
    await player.menu('Options', 'Русский');
    assert.equal(await player.text('#headline'), 'Стреляет компьютер');
    assert.deepEqual([(await player.game()).events, await player.count('.best')], [1, 0]);
  }));

test('a reload resumes the game, even in the computer’s turn, and changes nothing', async () => {
  const records = [];
  for (const reloading of [false, true]) {
    await visit({}, async (player) => {
      await player.play(water, {
        turns: 3,
        fire: (side, cell) => player.click(side, cell).then(() => reloading && player.reload()),
      });
      const boards = await player.boards();
      await player.reload();
      assert.deepEqual(await player.boards(), boards);
      records.push(await player.stored('battleship.game'));
    });
  }
  assert.equal(records[0], records[1]);
});

test('a game under way is not abandoned unasked', () =>
  visit({}, async (player) => {
    await player.play(ships, { turns: 1 });
    await player.menu('Level', 'Master');
    await player.press('Cancel');
    assert.deepEqual([await player.text('#level'), (await player.game()).events], ['Expert', 1]);
    await player.ownRules('russian size=5x5');
    await player.sees('.problem', /fit/);
    await player.page.getByRole('textbox').fill('russian tuch=none');
    await player.page.keyboard.press('Enter');
    await player.sees('.problem', /column 9/);
    assert.equal((await player.game()).events, 1);
  }));

test('rules that the page cannot show are not offered, and are refused by name', () =>
  visit({}, async (player, page) => {
    await page.getByRole('menuitem', { name: 'Rules', exact: true }).click();
    assert.equal(await page.getByRole('menuitemradio').count(), 5);
    await page.keyboard.press('Escape');
    await player.ownRules('arcade');
    await player.sees('.problem', /cannot show: land, weapons\./);
    assert.doesNotMatch(await player.text('.choices'), /free|name|count/);
    for (const [line, setting] of [
      ['boxed', 'letters=rows'], ['mines=1', 'mines'], ['salvo guns=largest', 'guns'], ['last=equal'],
      ['turn=free'], ['reveal=name'], ['turn=salvo:3 reveal=count', 'reveal=count'],
    ]) {
      await page.getByRole('textbox').fill(line);
      await page.keyboard.press('Enter');
      await player.sees('.problem', new RegExp(`cannot show: ${setting ?? line}\\.`));
    }
    assert.equal(String((await player.game()).rules), String(new engine.Rules()));
  }));

test('master studies each finished game once, and can forget', () =>
  visit({}, async (player, page) => {
    await startSmall(player);
    await player.play(ships);
    await player.sees('#score', 'Won 1');
    const game = await player.game();
    const master = new engine.Strategy(game.rules, 'master');
    master.learn(game.chart(1), game.chart(0), game.fleet(Viewer.HOST, 0));
    await player.reload();
    await player.menu('Level', 'Master');
    await player.sees('#level', 'Master');
    assert.equal(await player.stored(memoryKey(SMALL)), master.write());

    await player.play(water, { turns: 1 });
    const next = await player.game();
    const seed = engine.deriveSeed(BigInt(next.note('seed')), 0, 1, engine.Purpose.AIM);
    const { cell } = next.event(1);
    while (next.events > 1) next.undo();
    assert.deepEqual(next.aim(master, seed), [cell]);

    await player.menu('Level', 'Clear');
    await player.press('Clear Master’s memory');
    await page.waitForFunction((key) => localStorage.getItem(key) === null, memoryKey(SMALL));
  }));

test('unreadable data is reported and kept, while play goes on and is saved beside it', async () => {
  const stored = {
    'battleship.game': '<img src=x> not a record',
    'battleship.settings': '{"language": "toString"}',
    [memoryKey('russian')]: 'not a memory',
  };
  await visit({ stored }, async (player, page) => {
    assert.equal(await player.count('#notices > div'), 3);
    const download = page.waitForEvent('download');
    await page.locator('#notices > div', { hasText: 'saved game' }).getByRole('link').click();
    assert.equal(await readFile(await (await download).path(), 'utf8'), stored['battleship.game']);

    player.game = async () => engine.Game.read(await player.stored('battleship.game#2'));
    await player.play(ships);
    await player.sees('#score', 'Won 1');
    await player.reload();
    assert.equal(await player.text('#headline'), 'Victory!');
    const kept = await player.everythingStored();
    for (const [key, text] of Object.entries(stored)) assert.equal(kept[key], text);

    for (const key of Object.keys(stored)) {
      await page.getByRole('button', { name: 'Delete it' }).first().click();
      assert.ok(kept[`${key}#2`]);
    }
    assert.deepEqual(await player.everythingStored(),
      Object.fromEntries(Object.keys(stored).map((key) => [key, kept[`${key}#2`]])));
  });
});

test('a record that loads but cannot be played on counts as unreadable', () =>
  visit({}, async (player, page) => {
    await player.play(water, { turns: 1 });
    const record = await player.stored('battleship.game');
    const changed = (change) => {
      const game = engine.Game.read(record);
      change(game);
      return game.write(Viewer.HOST);
    };
    const unplaced = (game, draft) => {
      game.reset([null, game.fleet(Viewer.HOST, 1)]);
      for (const [key, value] of Object.entries({ level: 'easy', seed: '1', draft })) game.setNote(key, value);
    };
    for (const text of [
      '', record.slice(0, -20), record.replace('miss', 'hit'), engine.Game.read(record).write(0),
      changed((game) => game.setNote('level', 'admiral')), changed((game) => game.setNote('seed', 'x')),
      changed((game) => unplaced(game, 'A1-D1\nA2-C2')),
      changed((game) => unplaced(game, null) ?? game.end(Outcome.DRAW)),
      changed((game) => game.pass(game.turn)), record.replace(/^rules .*/m, '$& last=equal'),
    ]) {
      await page.evaluate((value) => localStorage.setItem('battleship.game', value), text);
      await player.reload();
      assert.match(await player.text('#notices'), /Your saved game cannot be read/);
      assert.equal(await player.stored('battleship.game'), text);
    }
  }));

test('a browser that stores nothing still plays, and says so', () =>
  visit({
    before: () => (Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    }),
  }, async (player) => {
    assert.match(await player.text('#notices'), /not keeping the game/);
    await player.click('enemy', 'A1');
    assert.match(await player.label('enemy', 'A1'), /miss|hit|sunk/);
  }));

test('a tab gives way when another moves the game on', () =>
  visit({}, async (player, page) => {
    const other = new Player(await page.context().newPage());
    await other.page.goto(url);
    await other.play(ships, { turns: 1 });
    await player.press('Continue here');
    await player.phase('firing');
    assert.deepEqual(await player.boards(), await other.boards());
  }));

test('names and labels stay text', () =>
  visit({}, async (player, page) => {
    const name = '<img/src=x>&amp;$&';
    await startSmall(player, `size=4x4 fleet=${name}:2 reveal=ship labels=МОРЕ`);
    await player.press('Place manually');
    assert.equal(await player.text('#headline'), `Place your ${name}`);
    await player.click('own', 'О2');
    await player.play(ships);
    await player.reload();
    assert.ok((await player.text('#enemy .report')).endsWith(`sunk (${name}).`));
    assert.equal(await page.locator('#enemy .roster li').getAttribute('title'), `${name}: sunk`);
    assert.equal(await player.count('main img'), 0);
  }));

test('the help describes the rules in play, and the language is remembered', () =>
  visit({}, async (player, page) => {
    await player.menu('Rules', 'Salvo');
    await player.sees('#rules', 'Salvo');
    await page.keyboard.press('F1');
    assert.match(await player.text('dialog'), /5, 4, 3, 3, 2.*side by side.*each of your ships afloat/);
    await page.keyboard.press('Escape');
    await player.menu('Options', 'Русский');
    await player.reload();
    assert.deepEqual([await page.title(), await page.getAttribute('html', 'lang')], ['Морской бой', 'ru']);
  }));
