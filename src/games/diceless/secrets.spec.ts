import {
  ANN,
  attack,
  BOB,
  brute,
  cast,
  commandOf,
  declared,
  duel,
  effectBegan,
  fact,
  hit,
  hpLost,
  knows,
  mage,
  pass,
  reactionsAwaited,
  spell,
  spellCast,
  spellFailed,
  tableOf,
  turnBegan,
  withered,
} from '../../../test/diceless/index.js';
import { diceless } from './index.js';

const hers = { character: 'a' };
const secretly = (details) => ({ ...spell('DIVINATION', 1), ...details });

/** The widest circle that may read an input about Ann's character. */
function readersOf(name, input) {
  const t = tableOf({ a: { owner: 'ann' }, b: {} });
  const isReadableBy = (viewer) => t.isReadableBy(viewer, { command: commandOf(name, input) });
  if (isReadableBy(BOB)) return 'TABLE';
  if (!isReadableBy(ANN)) return 'GM';
  t.do('setHouseRules', { openSheets: true });
  return isReadableBy(BOB) ? 'SHEET' : 'OWNER';
}

const READERS = {
  TABLE: [
    ...[
      'revealCharacter',
      'consent',
      'recordDeath',
      'startFight',
      'joinFight',
      'declare',
      'offerTruce',
      'forfeit',
      'endFight',
      'setDeadline',
      'challenge',
      'acceptChallenge',
      'declineChallenge',
      'useSkill',
      'rest',
      'advanceTime',
      'setHouseRules',
    ].map((name) => [name, hers]),
    ['declareMany', { declarations: [cast('a', spell('DAMAGE', 1, 'b'))] }],
    ['react', { ...hers, reaction: 'CHAOS' }],
    ['castSpell', { ...hers, spell: secretly({}), counteredBy: { character: 'b' } }],
  ],
  SHEET: [
    ['createDicelessCharacter', { id: 'a' }],
    ['editSheet', hers],
    ['memoriseSpell', hers],
    ['loseSanity', { characters: ['a'] }],
  ],
  OWNER: [
    ...['setStandingAnswer', 'proposeSkill', 'adjudicate'].map((name) => [name, hers]),
    ...[{ question: 'Who?' }, { detectMagic: true }, { description: 'Bones' }, { source: 'e1' }, { effect: 'e1' }].map(
      (details) => ['castSpell', { ...hers, spell: secretly(details) }],
    ),
    ['castSpell', { character: 'b', spell: secretly({}), counteredBy: { ...hers, source: 'e1' } }],
    ['declareMany', { declarations: [pass('b'), cast('a', secretly({ question: 'Who?' }))] }],
    ['react', { ...hers, reaction: 'PASS' }],
    ['react', { ...hers, reaction: 'CHAOS', source: 'e1' }],
  ],
  GM: [
    ...[
      'hintAtMagic',
      'enchant',
      'setEffectBearers',
      'dismissEffect',
      'answerProposal',
      'testAttribute',
      'answerQuestion',
    ].map((name) => [name, hers]),
    ['createGoons', { sheet: {} }],
    ['testResistance', { thresholds: [] }],
    ['useSkill', { ...hers, threshold: 14 }],
    ['adjudicate', { ...hers, failSpell: true }],
  ],
};

describe.each(Object.entries(READERS))('An input that is for the audience %s', (audience, inputs) => {
  it.each(inputs)('%s %j', (name, input) => {
    expect(readersOf(name, input)).toBe(audience);
  });
});

describe('An input about several characters', () => {
  it('is read only by those who may read of them all', () => {
    const t = tableOf({ a: { owner: 'ann' }, b: {} });
    t.do('loseSanity', { characters: ['a', 'b'], points: 1 });
    expect(t.isReadableBy(ANN)).toBe(false);
  });
});

describe('The table', () => {
  it('sees that a character is made, and nothing of the sheet', () => {
    expect(tableOf({ a: {} }).seenBy(BOB)).toEqual([fact('CharacterCreated', 'sheet.values', 'a')]);
  });

  it('sees a spell, and nothing of its cost in Sanity', () => {
    const t = tableOf({ a: { ...mage('ILLUSION'), sanity: 1 } });
    t.cast('a', { ...spell('ILLUSION', 1), description: 'A cow' });
    expect(t.seenBy(BOB)).toEqual([
      spellCast('a', 'ILLUSION', 1),
      withered('a', 1),
      effectBegan('a', 'e2', 'ILLUSION', 'spell.illusion', { power: 1, minutes: 10 }),
    ]);
  });

  it('cannot tell a veto from a spell that was too much for its caster', () => {
    const [vetoed, frail] = [
      tableOf({ a: mage('ILLUSION') }),
      tableOf({ a: { ...mage('ILLUSION'), sanity: 0, maxHp: 1 } }),
    ];
    vetoed.rule('a', { failSpell: true });
    for (const t of [vetoed, frail]) {
      t.cast('a', spell('ILLUSION', 2));
      expect(t.seenBy(BOB)).toEqual([spellFailed('a', 'ILLUSION', 2, undefined)]);
    }
  });

  it('sees what a hit takes from an NPC, but neither its overkill nor any other loss', () => {
    const t = duel(brute(9), { kind: 'NPC' });
    t.rule('b', { hp: -1 });
    expect(t.seenBy(BOB)).toEqual([fact('RulingMade', 'gm.ruling', 'b')]);
    t.turn(attack('a', 'b'), pass('b'));
    expect(t.seenBy(BOB)[1]).toEqual(hit('a', 'b', { guard: 2, hp: 2 }));
  });

  it('sees no question in a declaration, and no pass on a reaction', () => {
    const t = duel(knows('INTERRUPTION'), mage('DIVINATION'));
    t.turn(pass('a'), cast('b', secretly({ question: 'Who?' })));
    expect(t.seenBy(BOB)).toEqual([
      declared('b', 'CAST', { spell: 'DIVINATION', power: 1, spellTargets: [] }),
      reactionsAwaited,
    ]);
    t.react('a', 'PASS');
    expect(t.seenBy(BOB)).toEqual([spellCast('b', 'DIVINATION', 1), turnBegan(2)]);
  });

  it.each([
    ['useSkill', { ...hers, skill: 'LARCENY', threshold: 17 }],
    ['testAttribute', { ...hers, attribute: 'STR', threshold: 17 }],
    ['testResistance', { characters: ['a'], attribute: 'STR', thresholds: [{ threshold: 17 }] }],
  ])('sees no threshold, and nor does the player: %s', (name, input) => {
    const t = tableOf({ a: { owner: 'ann', utilitySkills: ['LARCENY'] } });
    const { threshold, ...open } = t.do(name, input).at(-1);
    expect([threshold, t.seenBy(ANN).at(-1), t.seenBy(BOB)]).toEqual([17, open, [open]]);
  });

  it('sees the harm that a hidden NPC does, and not who did it', () => {
    const t = tableOf({ a: { wis: 10 }, h: { kind: 'NPC', hidden: true, utilitySkills: ['HUNTERS_INSTINCTS'] } });
    t.do('useSkill', { character: 'h', skill: 'HUNTERS_INSTINCTS', targets: ['a'] });
    expect(t.seenBy(BOB)).toEqual([hpLost('a', 1, 'TRAP', 'utility.hunters-instincts')]);
    expect(t.refusal('challenge', { character: 'h', opponent: 'a' }, BOB)).toBe(
      'NOT_FOUND table.references: There is no character "h".',
    );
  });
});

describe("A player's dry run", () => {
  const foreseen = (t, name, input) =>
    diceless.foreseeable(t.preview(commandOf(name, input)).events).map(({ type }) => type);

  it('stops at a declaration, a reaction or a standing answer', () => {
    const t = duel(knows('DISENGAGE'), knows('DISARMING'));
    expect(foreseen(t, 'declareMany', { declarations: [pass('a', 'DISENGAGE'), pass('b')] })).toEqual([
      'Declared',
      'Declared',
    ]);
    t.turn(pass('a'), attack('b', 'a', 'DISARMING'));
    expect(foreseen(t, 'react', { ...hers, reaction: 'DISENGAGE' })).toEqual(['Reacted']);
    expect(foreseen(t, 'setStandingAnswer', { ...hers, reaction: 'DISENGAGE', answer: 'NEVER' })).toEqual([
      'StandingAnswerSet',
    ]);
  });

  it('shows no standing answer resolving a spell', () => {
    const t = duel(knows('INTERRUPTION'), mage('DAMAGE'));
    t.turn(pass('a'), cast('b', spell('DAMAGE', 1, 'a')));
    expect(foreseen(t, 'setStandingAnswer', { ...hers, reaction: 'INTERRUPTION', answer: 'ALWAYS' })).toEqual([
      'StandingAnswerSet',
    ]);
  });

  it('shows a duel being set up, but not whether it has a turn 0', () => {
    const t = tableOf({ a: knows('INITIATIVE'), b: {} });
    t.do('challenge', { ...hers, opponent: 'b' });
    expect(foreseen(t, 'acceptChallenge', { challenge: 'e3' })).toEqual([
      'ChallengeClosed',
      'FightStarted',
      'FighterEntered',
      'FighterEntered',
    ]);
  });

  it('shows all of what touches no fight', () => {
    expect(foreseen(tableOf({ a: {} }), 'rest', { characters: ['a'], hours: 1 })).toEqual([
      'CharacterRested',
      'TimePassed',
    ]);
    expect(diceless.foreseeable([])).toEqual([]);
  });
});
