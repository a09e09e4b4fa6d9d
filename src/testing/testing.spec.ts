import { skillDie } from '../games/skill-die/index.js';
import { checkPromises, given } from './index.js';

const skills = { fortitude: 1, agility: 2, perception: 3, dexterity: 0, intelligence: 1, sociability: 2, knowledge: 0 };
const create = (id) => ['createSkillDieCharacter', { id, name: id, skills }];
const attempt = { character: 'ann', skill: 'AGILITY' };
const waived = { type: 'SkillDieTestWaived', rule: 'skill-die.trivial', ...attempt, secret: false };
const when = (...step) => given(skillDie, create('ann')).when(...step);

describe('given, when, then', () => {
  test('passes on exactly the events, as each member sees them', () => {
    when('skillDieTrivialTest', attempt).thenEvents(waived).thenSeenBy('bob', waived);
    when('skillDieTrivialTest', { ...attempt, secret: true }).thenSeenBy('bob');
    when('skillDieTrivialTest', attempt, 'bob').thenRefused('table.rights');
  });

  test.each([
    ['an event too few', (then) => then.thenEvents()],
    ['a field too few', (then) => then.thenEvents({ ...waived, secret: undefined })],
    ['an event that is seen after all', (then) => then.thenSeenBy('bob')],
    ['a refusal that does not come', (then) => then.thenRefused('table.rights')],
  ])('fails on %s', (_, check) => {
    expect(() => check(when('skillDieTrivialTest', attempt))).toThrow(
      expect.objectContaining({ code: 'ERR_ASSERTION' }),
    );
  });
});

describe('checkPromises', () => {
  const propose = (_state, pick) => {
    const [character, opponent] = [pick(['ann', 'bob']), pick(['ann', 'bob'])];
    return pick([
      create(character),
      ['skillDieSetHouseRules', { die: pick(['SYMBOL', 'D6']) }],
      ['skillDieTest', { character, skill: 'AGILITY', difficulty: pick([3, 7]) }],
      ['skillDieOpposedTest', { character, opponent, skill: 'AGILITY' }],
    ]);
  };

  test('passes a built-in game', () => expect(checkPromises(skillDie, propose)).resolves.toBeUndefined());

  test('fails a game whose `decide` is not pure, and names the seed', async () => {
    let calls = 0;
    const { skillDieSetHouseRules: set } = skillDie.commands;
    const fickle = { ...set, decide: (draft) => set.decide(draft, { openSheets: calls++ % 3 === 0 }) };
    const game = { ...skillDie, commands: { ...skillDie.commands, skillDieSetHouseRules: fickle } };
    await expect(checkPromises(game, propose)).rejects.toThrow(/^With seed 1: .* differs from/);
  });

  test('fails, and does not hang, if nothing that is proposed is legal', () =>
    expect(checkPromises(skillDie, () => ['skillDieTrivialTest', attempt])).rejects.toThrow('in a row were refused'));
});
