// Every word that the page shows. Lists are indexed by the library's enumerations.

/** @typedef {typeof english} Words */

/** @type {(count: number, noun: string) => string} */
const some = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const english = {
  language: 'English',
  labels: 'latin',
  title: 'Battleship',
  menus: { game: 'Game', level: 'Level', rules: 'Rules', options: 'Options', help: 'Help' },

  /** @type {Record<string, string[]>} */
  levels: {
    easy: ['Easy', 'searches at random'],
    hard: ['Hard', 'follows up its hits'],
    checkerboard: ['Checkerboard', 'sweeps one colour'],
    expert: ['Expert', 'counts where ships fit'],
    master: ['Master', 'learns your habits'],
  },
  /** @type {Record<string, string[]>} */
  presets: {
    russian: ['Russian', '10 ships, a hit fires again'],
    hasbro: ['Hasbro', '5 ships, which may touch'],
    salvo: ['Salvo', 'a shot for each ship afloat'],
    german: ['German', '10 long ships'],
  },

  newGame: 'New game',
  placeManually: 'Place manually',
  rotation: 'Rotation',
  random: 'Random',
  newFleet: 'New fleet',
  hint: 'Hint',
  review: 'Review',
  resign: 'Resign',
  forget: 'Clear Master’s memory',
  ownRules: 'Your own rules',
  quick: 'Quick computer moves',
  rulesAndTactics: 'Rules and tactics',
  cancel: 'Cancel',
  close: 'Close',
  download: 'Download it',
  delete: 'Delete it',
  continueHere: 'Continue here',

  abandon: 'Abandon this game and start another?',
  reallyResign: 'Give up this game and see the computer’s fleet?',
  reallyForget: 'Master will forget how you place and fire under these rules.',
  elsewhere: 'This game has moved on in another tab.',
  ruleLine: 'A preset, then the settings to change:',
  examples: 'For example:',
  /** @type {(cause: string) => string} */
  badRules: (cause) => `These rules cannot be played: ${cause}`,
  /** @type {(settings: string) => string} */
  unshownRules: (settings) => `These rules are sound, but this page cannot show: ${settings}.`,

  ownFleet: 'Your fleet',
  enemyWaters: 'Enemy waters',
  /** @type {(count: number, ships: number) => string} */
  sunk: (count, ships) => `Sunk: ${count} of ${ships}`,
  /** @type {(count: number, ships: number) => string} */
  placed: (count, ships) => `Placed: ${count} of ${ships}`,
  /** @type {(name: string) => string} */
  rulesNamed: (name) => `${name} rules`,
  /** @type {(wins: number[]) => string} */
  score: ([won, lost]) => `Won ${won}, lost ${lost}`,

  ready: ['Fire when ready', 'Pick a cell in enemy waters, or rearrange your fleet first.'],
  /** @type {(ship: string) => string[]} */
  placing: (ship) => [`Place your ${ship}`, 'Pick a cell to drop it, or a placed ship to lift it. R turns it.'],
  firing: ['Your turn', 'Pick a cell in enemy waters.'],
  again: ['Fire again', 'It is still your turn.'],
  /** @type {(chosen: number, due: number) => string} */
  salvo: (chosen, due) => `A salvo of ${due}: pick ${some(due - chosen, chosen ? 'more cell' : 'cell')}.`,
  waiting: ['The computer is firing', 'The grey flash shows its aim.'],
  /** @type {(shots: number) => string[]} */
  won: (shots) => ['Victory!', `You sank the whole fleet in ${some(shots, 'shot')}.`],
  /** @type {(shots: number) => string[]} */
  lost: (shots) => ['Defeat', `The computer needed ${some(shots, 'shot')}. Here is where its ships lay.`],
  resigned: ['You resigned', 'Here is where the computer’s ships lay.'],
  grading: ['Reviewing your shots…', 'Working out the odds before each one.'],
  reviewing: ['Your shots, against the odds', 'The blue ring is your shot; the gold frame, the likeliest cell.'],
  noRoom: 'The other ships do not fit round these. Move one and try again.',
  /** @type {(cell: string) => string} */
  repeated: (cell) => `${cell} is known already. Pick another cell.`,
  previews: {
    fits: 'it fits.', overlaps: 'it would overlap a ship.', touches: 'it would touch a ship.',
    offBoard: 'Turned this way, it does not fit on the board.',
  },

  /** @type {(ship: {size: number, name: string}) => string} */
  ship: ({ size, name }) => name || `${size}-cell ship`,
  replies: ['', 'miss', 'hit', 'sunk'],
  states: ['', 'miss', 'marked as water', 'hit', 'sunk', 'ship'],
  flags: {
    aim: 'the computer’s aim', latest: 'latest shot', salvo: 'in the salvo', best: 'likeliest',
    graded: 'your shot', blocked: 'no room',
  },
  roster: { afloat: 'afloat', sunk: 'sunk', held: 'in hand', queued: 'waiting', placed: 'placed' },

  /** @type {(chance: number, exact: boolean) => string} */
  chance: (chance, exact) => `${exact ? '' : 'about '}${Math.round(100 * chance)}%`,
  /** @type {(value: number) => string} */
  signed: new Intl.NumberFormat('en', { signDisplay: 'exceptZero', maximumFractionDigits: 1 }).format,
  /** @type {(cell: string, chance: string) => string} */
  likeliest: (cell, chance) => `Likeliest: ${cell}, ${chance}.`,
  /** @type {(number: number, cell: string, reply: string, chance: string) => string} */
  graded: (number, cell, reply, chance) => `Shot ${number}: ${cell}, ${reply}. Its chance was ${chance}.`,
  noneBetter: 'No cell was likelier.',
  mistakes: ['', 'No ship could have been there.', 'You left a wounded ship.'],
  figures: {
    accuracy: ['Accuracy', 'of the best odds on offer'],
    luck: ['Luck', 'hits beyond what the odds gave'],
    mistakes: ['Mistakes', 'hopeless shots, wounded ships left'],
  },
  legend: 'Each shot’s chance: dark for a hit, red for a mistake. Gold is the best on offer.',
  shot: 'Shot',
  earlier: 'Earlier shot',
  later: 'Later shot',

  stored: { game: 'Your saved game', memory: 'Master’s memory of you', settings: 'The record of your settings' },
  /** @type {(what: string, cause: string) => string} */
  unreadable: (what, cause) => `${what} cannot be read (${cause}). It has been kept as it is, and you can play on.`,
  unsaved: 'This browser is not keeping the game, so a reload will lose it.',
  /** @type {(cause: string) => string} */
  failed: (cause) => `Something went wrong: ${cause}`,

  help: {
    rules: 'The rules of this game',
    /** @type {(columns: number, rows: number, sizes: number[]) => string} */
    aim: (columns, rows, sizes) => `Each side hides a fleet on a ${columns}×${rows} board. Its ships ` +
      `are ${sizes.join(', ')} cells in size. Sink them all to win. You fire first.`,
    touch: ['Ships may not touch, even at a corner.', 'Ships may touch only at their corners.',
      'Ships may lie side by side.'],
    turn: ['A hit earns another shot; a miss passes the turn.', 'The sides take one shot each in turn.'],
    /** @type {(shots: number) => string} */
    salvo: (shots) => 'A turn is a salvo, all chosen before any of it is answered: ' +
      `${shots ? some(shots, 'shot') : 'one shot for each of your ships afloat'}.`,
    reveal: ['You are told only hit or miss.', 'You are told when a ship sinks, but not which.',
      'You are told when a ship sinks, and its size.', 'A ship that sinks is shown whole.',
      'Every hit names its ship.'],
    marks: 'A dot is a miss and a cross is a hit. A pale dot is water that a wreck has proved empty.',
    tactics: ['Tactics',
      'Hunt the longest ship first. It cannot slip through diagonals spaced by its own length.',
      'After a hit, try the neighbour with the most room behind it. Two hits in line give the direction.',
      'Finish a wounded ship before you look for another. Where ships may not touch, its diagonals are water.',
      'Never fire into a gap too small for the smallest ship afloat.',
      'Small ships are the hardest to find. Pack your long ones together, and leave them open water.',
      'Change your habits. Master studies every game that you finish, at any level.'],
    controls: ['Controls',
      'Click or tap a cell to fire. Before the first shot, click or drag one of your ships to move it.',
      'Tab moves between the menus, boards and buttons; arrows move within them; Enter or Space acts.',
      'R or a right click turns a ship. H shows each cell’s chance, in per cent. F2 starts a new game.'],
  },
};
