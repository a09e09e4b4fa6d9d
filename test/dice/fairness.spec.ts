import { play } from '../../src/engine/timeline/resolve.js';
import { stampOf } from '../diceless/table.js';
import { agreed, larp, side, sides } from './d10.js';
import { diceGames, playAtRandom } from './random-play.js';
import { ANN, commandOf, DiceTable, GM } from './table.js';

const ROLLS = 1500;

const skillDie = (die) => {
  const table = new DiceTable('SKILL_DIE', { ann: { agility: 4 }, bob: {} });
  table.do('skillDieSetHouseRules', { die });
  return table;
};
const dicePool = () => new DiceTable('DICE_POOL', { ann: { ranks: { Climb: 3 } }, bob: { ranks: { Climb: 2 } } });
const leap = { character: 'ann', skill: 'AGILITY' };
const climb = { character: 'ann', skill: 'Climb' };

test.each([
  ['skillDieTest', { ...leap, difficulty: 7 }, () => skillDie('SYMBOL')],
  ['skillDieTest', { ...leap, difficulty: 9 }, () => skillDie('D6')],
  ['skillDieOpposedTest', { ...leap, opponent: 'bob' }, () => skillDie('SYMBOL')],
  ['dicePoolCheck', { ...climb, sides: 7 }, dicePool],
  ['dicePoolResistedCheck', { ...climb, opponent: 'bob' }, dicePool],
  ['dicePoolProlongedCheck', { ...climb, sides: 3, checks: 4 }, dicePool],
  ['d10LarpStaticChallenge', side('ann', { target: 12 }), () => larp({ dots: { Melee: 3 } })],
  ['d10LarpOpposedChallenge', sides({}, { bonus: 3 }), larp],
  ['d10LarpContestedChallenge', sides({ bonus: 1 }), () => agreed(larp())],
])('seeded rolls of %s agree with the odds of its dry run, %j', (name, input, seated) => {
  const { ruleset, state } = seated();
  const command = commandOf(ruleset.id, name, input);
  const eventsWith = (seed) => play(ruleset, state, command, GM, { ...stampOf(99, GM), seed }).events;
  const { odds } = eventsWith(undefined).at(-1);
  const rolled = Array.from(
    { length: ROLLS },
    (_, index) => eventsWith(`${name}-${index}`).findLast((event) => event.outcome).outcome,
  );

  for (const { outcome, decimal } of odds.outcomes) {
    const count = rolled.filter((other) => other === outcome).length;
    const deviation = Math.sqrt(ROLLS * decimal * (1 - decimal));
    expect(Math.abs(count - ROLLS * decimal)).toBeLessThanOrEqual(3.5 * deviation);
  }
});

describe.each(diceGames)('in random play of a $ruleset campaign', (game) => {
  let table, events;
  beforeAll(() => {
    table = playAtRandom(game, 1, 600);
    events = table.entries.flatMap((entry) => entry.events);
  });

  test('every command is given', () => {
    expect(new Set(table.entries.map(({ command }) => command.name))).toEqual(
      new Set(Object.keys(table.ruleset.commands)),
    );
  });

  test('every event cites a rule of the catalogue, and is told with no gaps', () => {
    const rules = table.ruleset.catalogue.map(({ id }) => id);
    expect(events.filter(({ rule }) => !rules.includes(rule))).toEqual([]);
    const told = table.entries.flatMap((entry) => [table.toldTo(GM, entry), table.toldTo(ANN, entry)]);
    expect(told.filter((text) => /undefined|null|NaN|\[object/.test(text))).toEqual([]);
  });

  test('every event with faces is a roll, whose outcome was possible and whose odds add up to 1', () => {
    const rolls = events.flatMap((event) => table.ruleset.rollIn(event) ?? []);
    expect(rolls).toHaveLength(events.filter((event) => 'face' in event || 'faces' in event).length);
    expect(new Set(rolls.map(({ typedIn }) => typedIn))).toEqual(new Set([true, false]));
    for (const { outcome, odds } of rolls) {
      expect(odds.find((other) => other.outcome === outcome).decimal).toBeGreaterThan(0);
      expect(odds.reduce((total, { decimal }) => total + decimal, 0)).toBeCloseTo(1, 12);
    }
  });
});
