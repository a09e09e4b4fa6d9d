import {
  ANN,
  attack,
  BOB,
  cast,
  commandOf,
  duel,
  GM,
  pass,
  shares,
  sheetOf,
  spell,
} from '../../../test/diceless/index.js';
import { admit } from '../../engine/commands/admit.js';
import { diceless } from './index.js';

const GMS_COMMANDS = [
  ['loseSanity', { characters: ['a'], points: 1 }, 'take Sanity'],
  ['revealCharacter', { character: 'a' }, 'reveal an NPC'],
  ['startFight', { sides: [] }, 'start a fight. Players duel by challenge'],
  ['joinFight', { fight: 'f', character: 'a' }, 'bring someone into a fight'],
  ['endFight', { fight: 'f' }, 'end a fight. Fighters can offer a truce'],
  ['setDeadline', { fight: 'f' }, 'set a deadline'],
  ['timeOut', { fight: 'f' }, 'call time'],
  ['hintAtMagic', { characters: ['a'] }, 'give a hint of magic'],
  ['enchant', {}, 'give magic to an item or a place'],
  ['setEffectBearers', { bearers: [] }, 'say who holds an item, or who is in a place or a storm'],
  ['useSkill', { character: 'a' }, 'settle a use of a skill. A player proposes one with proposeSkill'],
  ['answerProposal', {}, 'answer a proposal'],
  ['testAttribute', { character: 'a' }, 'set a test'],
  ['testResistance', { characters: ['a'], thresholds: [] }, 'set a test'],
  ['advanceTime', {}, 'move the clock'],
  ['adjudicate', { character: 'a' }, 'make a ruling'],
  ['answerQuestion', {}, 'answer an open question'],
  ['setHouseRules', {}, 'set house rules'],
  ['defineAbility', { name: 'Smite', effects: [{ hit: { points: 9 } }] }, 'define abilities, conditions and items'],
  ['defineCondition', { name: 'Blessed' }, 'define abilities, conditions and items'],
  ['defineItem', { name: 'Ring' }, 'define abilities, conditions and items'],
  ['applyCondition', { characters: ['a'] }, 'apply a condition'],
  ['removeCondition', { characters: ['a'] }, 'remove a condition'],
  ['moveItem', { item: 'ring', to: 'a' }, 'give out an item'],
];
const PLAYERS_COMMANDS = [
  'editSheet',
  'recordDeath',
  'declare',
  'react',
  'setStandingAnswer',
  'offerTruce',
  'forfeit',
  'challenge',
  'castSpell',
  'memoriseSpell',
  'proposeSkill',
  'useAbility',
  'retireCharacter',
  'prolongWound',
];

const hers = () => duel({ owner: 'ann' });
const ask = (hook, name, input) => diceless.commands[name][hook](commandOf(name, input).input);

describe('A command', () => {
  it.each(GMS_COMMANDS)("is the GM's alone: %s", (name, input, deed) => {
    expect(hers().refusal(name, input, ANN)).toBe(`FORBIDDEN table.rights: Only a GM can ${deed}.`);
  });

  it.each(PLAYERS_COMMANDS)("is for the character's own player: %s", (name) => {
    expect(hers().refusal(name, { character: 'a', opponent: 'b', spell: spell('CHAOS', 1) }, BOB)).toBe(
      'FORBIDDEN table.rights: A is not your character.',
    );
  });

  it.each([
    ['createDicelessCharacter', sheetOf('a'), ''],
    ['createGoons', { sheet: sheetOf('a') }, ''],
    ['consent', { character: 'a', caster: 'b' }, 'ab'],
    ['declare', attack('a', 'b'), 'ab'],
    [
      'declareMany',
      { declarations: [pass('a'), cast('b', { ...spell('DAMAGE', 1, 'c'), channel: shares({ d: 1 }) })] },
      'abcd',
    ],
    ['react', { character: 'a', against: 'b', channel: shares({ c: 1 }) }, 'abc'],
    [
      'castSpell',
      { character: 'a', spell: spell('WARDING', 1, 'c'), counteredBy: { character: 'b', channel: shares({ d: 1 }) } },
      'abcd',
    ],
    ['timeOut', { fight: 'f' }, ''],
    ['challenge', { character: 'a', opponent: 'b' }, 'ab'],
    ['useSkill', { character: 'a', helpers: ['b'], targets: ['c'] }, 'abc'],
    ['joinFight', { character: 'a' }, 'a'],
    ['testAttribute', { character: 'a' }, 'a'],
  ])('says which characters it names: %s', (name, input, characters) => {
    expect(ask('characters', name, input)).toEqual([...characters]);
  });

  it('says which member it makes an owner', () => {
    const sheet = sheetOf('a', { owner: 'bob' });
    expect([
      ask('members', 'createDicelessCharacter', sheet),
      ask('members', 'createGoons', { sheet }),
      ask('members', 'editSheet', sheet),
    ]).toEqual(Array(3).fill(['bob']));
  });

  it.each([
    ['createDicelessCharacter', sheetOf('a'), (kept) => kept],
    ['createGoons', { count: 1, sheet: sheetOf('a') }, (sheet) => ({ sheet: { ...sheet, kind: 'NPC' } })],
  ])('keeps the id and the owner of the one that it amends: %s', (name, input, wrap) => {
    const amends = wrap({ id: 'old', owner: 'bob' });
    const unnamed = commandOf(
      name,
      JSON.parse(JSON.stringify(input, (key, value) => (key === 'id' ? undefined : value))),
    );
    expect(
      admit(diceless, diceless.initialState, unnamed, GM, { entry: 'e9', author: 'gm', amends }).input,
    ).toMatchObject(amends);
  });

  it('keeps the id of the fight that it amends', () => {
    const origin = { entry: 'e9', author: 'gm', amends: { id: 'old' } };
    expect(
      admit(diceless, diceless.initialState, commandOf('startFight', { sides: [] }), GM, origin).input,
    ).toMatchObject({ id: 'old' });
  });
});
