// The built site on a loopback port, and a player who sits at it in headless Chromium.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
import { engine, site } from './support.mjs';

const { chromium } = createRequire(import.meta.url)('playwright-core');
const { Cell, Game, Viewer } = engine;

export const DESKTOP = { viewport: { width: 1180, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 780 }, hasTouch: true, isMobile: true };

/** Runs in the page before its own scripts: seeds it, and hurries the computer. */
function prepare({ seed, hurry }) {
  let draws = BigInt(seed) * 1000n;
  crypto.getRandomValues = (numbers) => numbers.fill(draws++);
  const wait = setTimeout;
  if (hurry) window.setTimeout = (callback) => wait(callback);
}

export class Player {
  constructor(page) {
    this.page = page;
  }

  cell(side, cell) {
    return this.page.locator(typeof cell === 'number' ? `#${side} [data-cell="${cell}"]`
      : `#${side} [aria-label="${cell}"], #${side} [aria-label^="${cell},"]`);
  }

  label = (side, cell) => this.cell(side, cell).getAttribute('aria-label');
  count = (selector) => this.page.locator(selector).count();
  text = (selector) => this.page.locator(selector).textContent();
  press = (name) => this.page.getByRole('button', { name, exact: true }).click();
  stored = (key) => this.page.evaluate((name) => localStorage.getItem(name), key);
  everythingStored = () => this.page.evaluate(() => ({ ...localStorage }));
  game = async () => Game.read(await this.stored('battleship.game'));
  boards = () => this.page.$$eval('[role="gridcell"]', (cells) => cells.map((cell) => cell.ariaLabel));
  sees = (selector, hasText) => this.page.locator(selector, { hasText }).first().waitFor();

  /** Waits for one of some phases, and says which it is. */
  async phase(...phases) {
    const selector = phases.map((phase) => `#panel[data-phase="${phase}"]`).join();
    const found = await this.page.waitForFunction((wanted) =>
      document.querySelector(wanted)?.dataset.phase, selector, { polling: 2 });
    return found.jsonValue();
  }

  async reload() {
    await this.page.reload();
    await this.sees('#score', /\d/);
  }

  async menu(title, item) {
    await this.page.getByRole('menuitem', { name: title, exact: true }).click();
    await this.page.locator('[role="menu"] button', { hasText: item }).first().click();
  }

  async ownRules(line) {
    await this.menu('Rules', 'Your own rules');
    await this.page.getByRole('textbox').fill(line);
    await this.page.keyboard.press('Enter');
  }

  /** The point at the middle of a cell. */
  async middle(side, cell) {
    const { x, y, width, height } = await this.cell(side, cell).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  click = async (side, cell) => this.page.mouse.click(...await this.middle(side, cell));
  tap = async (side, cell) => this.page.touchscreen.tap(...await this.middle(side, cell));

  /**
   * Plays until the end, or for some turns. `choose` gives the cells for each turn; `fire` is how the
   * player picks one.
   */
  async play(choose, { turns = Infinity, fire = this.click } = {}) {
    for (let turn = 0; await this.phase('ready', 'firing', 'over') !== 'over' && turn < turns; turn++) {
      for (const cell of choose(await this.game())) await fire('enemy', cell);
    }
  }
}

/** Ways to choose. The last two read the computer's fleet, to win or to lose for certain. */
export const expert = (game) => game.aim(new engine.Strategy(game.rules, 'expert'), 1);
const preferring = (...wanted) => (game) => {
  const { states } = game.view(Viewer.HOST, 1);
  return wanted.flatMap((state) => [...states.keys()].filter((cell) => states[cell] === state))
    .slice(0, game.shotsDue);
};
export const ships = preferring(Cell.INTACT, Cell.UNKNOWN);
export const water = preferring(Cell.UNKNOWN, Cell.INTACT);

export async function launch() {
  const server = spawn(process.env.PYTHON,
    ['-u', '-m', 'http.server', '--bind', '127.0.0.1', '--directory', site, '0'],
    { stdio: ['ignore', 'pipe', 'ignore'] });
  process.on('exit', () => server.kill());
  const greeting = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  const [url] = greeting.value.match(/http:[^)]*/);
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: ['--disable-gpu', '--disable-quic'],
  }).catch((error) => {
    server.kill();
    throw error;
  });

  return {
    url,

    /** Lends a player a fresh browser profile. The page must report no error and stay on the site. */
    async visit({ seed = 1, hurry = true, stored = {}, before, ...options }, act) {
      const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
      const context = await browser.newContext({
        ...DESKTOP, locale: 'en', reducedMotion: 'reduce', ...options,
        storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
      });
      const faults = [];
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      context.on('request', (request) => request.url().includes(url) || faults.push(request.url()));
      await context.addInitScript(prepare, { seed, hurry });
      if (before) await context.addInitScript(before);
      try {
        const player = new Player(await context.newPage());
        await player.page.goto(url);
        await player.sees('#score', /\d/);
        await act(player, player.page);
      } finally {
        await context.close();
        if (faults.length) console.error(faults);
      }
      assert.deepEqual(faults, []);
    },

    async close() {
      await browser.close();
      server.kill();
    },
  };
}
