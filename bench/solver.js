// Solves duels between random sheets, and prints the CPU time that they take. Run `npm run build` first.
import { combatSkills } from '../dist/games/diceless/combat-skills/index.js';
import { putCharacter } from '../dist/games/diceless/changes.js';
import { newCharacter } from '../dist/games/diceless/character/character.js';
import { diceless } from '../dist/games/diceless/index.js';
import { newDuel } from '../dist/games/diceless/solver/duels.js';
import { TooManyPositions } from '../dist/games/diceless/solver/search.js';
import { Solver } from '../dist/games/diceless/solver/solver.js';
import { Sight } from '../dist/engine/secrets/sight.js';
import { LIMITS } from '../dist/engine/limits.js';

const DUELS = Number(process.argv[2] ?? 50);
let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const some = (items, count) =>
  items
    .map((item) => [random(), item])
    .sort(([a], [b]) => a - b)
    .slice(0, count)
    .map(([, item]) => item);

function master(name, maxHp, spells) {
  const [hands] = some(['one', 'two', 'shield'], 1);
  const sheet = {
    ...{ name, kind: 'PC', owner: 'm1', combatRating: 3, maxHp, sanity: 10, attackDamage: 1, waypoints: [] },
    attributes: { str: 12, dex: 12 + Math.floor(3 * random()), con: 12, int: 12, wis: 8, cha: 12 },
    ...{ weapon: { twoHanded: hands === 'two' }, shield: hands === 'shield', heavyArmor: random() < 0.3 },
    ...{ magicalPotential: spells, majorSpells: ['DAMAGE', 'WARDING', 'CHAOS'].slice(0, spells), utilitySkills: [] },
  };
  const allowed = Object.values(combatSkills).filter(({ requires }) => requires.every((it) => it.isMet(sheet)));
  return newCharacter(name, 'e1', { ...sheet, combatSkills: some(allowed, 3).map(({ id }) => id) }, false);
}

async function measure(label, duels, maxHp, spells) {
  const runs = [];
  for (let count = 0; count < duels; count++) {
    const state = [master('a', maxHp, spells[0]), master('b', maxHp, spells[1])].reduce(
      putCharacter,
      diceless.initialState,
    );
    const duel = newDuel(state, ['a', 'b'], true, Sight.of(diceless, { id: 'm1', role: 'GM' }, state));
    const solver = new Solver(duel, { positions: LIMITS.solverPositions.default, pause: async () => {} });
    const began = process.cpuUsage();
    const isOver = await solver.line().then(
      () => false,
      (error) => error instanceof TooManyPositions || Promise.reject(error),
    );
    const { user, system } = process.cpuUsage(began);
    runs.push({ ms: Math.round((user + system) / 1000), positions: solver.positions, isOver });
  }
  const spread = (key) => {
    const sorted = runs.map((run) => run[key]).sort((a, b) => a - b);
    return `median ${sorted[duels >> 1]}, most ${sorted.at(-1)}`;
  };
  const over = runs.filter(({ isOver }) => isOver).length;
  process.stdout.write(
    `${label}: ${duels} duels; CPU ms ${spread('ms')}; positions ${spread('positions')}; ${over} over the limit\n`,
  );
}

await measure('Masters, 3 HP', DUELS, 3, [0, 0]);
await measure('Masters, 6 HP', DUELS, 6, [0, 0]);
await measure('Masters, 3 HP, one with three spells', Math.ceil(DUELS / 5), 3, [3, 0]);
await measure('Masters, 3 HP, both with three spells', Math.ceil(DUELS / 5), 3, [3, 3]);
process.stdout.write(`Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MiB\n`);
