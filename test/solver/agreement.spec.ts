import { combatSkills } from '../../src/games/diceless/combat-skills/index.js';
import { CombatSkillName } from '../../src/games/diceless/combat-skills/names.js';
import { awaitedIn } from '../../src/games/diceless/fight/awaiting.js';
import { liveDuel } from '../../src/games/diceless/solver/duels.js';
import { Solver } from '../../src/games/diceless/solver/solver.js';
import { SpellName } from '../../src/games/diceless/spells/names.js';
import { Random } from '../diceless/random.js';
import { tableOf } from '../diceless/table.js';
import { bruteForce } from './brute-force.js';

const ROUNDS = Number(process.env.SOLVER_ROUNDS ?? 1);

/** A small fighter who is sure to know these skills or this spell. */
function smallSheet(random, skills, spell) {
  const combatSkills = [...new Set(skills)];
  const twoHanded = combatSkills.includes('LONGER_REACH');
  return {
    kind: 'NPC',
    dex: random.between(12, 13),
    wis: 8,
    combatRating: 1,
    maxHp: random.between(1, 2),
    sanity: spell ? random.pick([0, 1, 9]) : 9,
    magicalPotential: spell ? 1 : 0,
    majorSpells: spell ? [spell] : [],
    weapon: { twoHanded, ranged: false, blunt: false },
    shield: !twoHanded && combatSkills.includes('SHIELD_SLAM'),
    heavyArmor: combatSkills.includes('COVER_UP'),
    combatSkills,
  };
}

function lawful(sheet) {
  const attributes = { str: 12, dex: sheet.dex, con: 12, int: 12, wis: sheet.wis, cha: 12 };
  const isMet = (skill) => combatSkills[skill].requires.every((it) => it.isMet({ ...sheet, attributes }));
  return { ...sheet, combatSkills: sheet.combatSkills.filter(isMet) };
}

const ANSWERS = {
  DISARMING: 'DISENGAGE',
  DIRTY_TRICK: 'VIGILANCE',
  INITIATIVE: 'VIGILANCE',
  LONGER_REACH: 'LONGER_REACH',
  DAMAGE: 'INTERRUPTION',
};

function tableFor(name, seed) {
  const random = new Random(seed);
  const isSpell = SpellName.options.includes(name);
  const any = () => random.pick(CombatSkillName.options);
  const a = isSpell ? smallSheet(random, [], name) : smallSheet(random, [name, any()]);
  const b = name === 'CHAOS' ? smallSheet(random, [], 'WARDING') : smallSheet(random, [ANSWERS[name] ?? any()]);
  return tableOf({ a: lawful(a), b: lawful(b) }).fight('a', 'b');
}

const SIDE = { a: 'red', b: 'blue' };
const names = [...CombatSkillName.options, ...SpellName.options];
const cases = Array.from({ length: ROUNDS * names.length }, (_, seed) => [names[seed % names.length], seed]);

test.each(cases)('the solver agrees with brute force on a small duel with %s (seed %i)', async (name, seed) => {
  const table = tableFor(name, seed);
  const fight = table.state.fights.get('f');
  const expected = bruteForce(table.state, 'f');
  const solver = new Solver(liveDuel(table.state, fight, table.sight()), { positions: 1e6, pause: async () => {} });

  const verdict = await solver.verdict();
  expect({ winner: SIDE[verdict.winner] ?? null, turns: verdict.turns }).toEqual({
    winner: expected.winner,
    turns: expected.turns,
  });

  const [mover] = awaitedIn(table.state, fight);
  const resultOf = (winner) => (winner === null ? 'DRAW' : winner === SIDE[mover] ? 'WIN' : 'LOSS');
  const byInput = (moves) => new Map(moves.map(({ input, result, turns }) => [JSON.stringify(input), [result, turns]]));
  expect(byInput(await solver.moves(mover))).toEqual(
    byInput(expected.moves.map((move) => ({ ...move, result: resultOf(move.winner) }))),
  );

  const { line, isStandOff } = await solver.line();
  for (const { command, input } of line) table.do(command, input);
  const end = table.state.fights.get('f');
  expect([end.winner, end.phase === 'OVER']).toEqual([expected.winner, !isStandOff]);
  expect(end.winner && end.turn - fight.turn + 1).toBe(expected.turns);
});
