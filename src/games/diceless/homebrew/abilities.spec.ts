import {
  abilityUsed,
  ANN,
  attack,
  BOB,
  brute,
  commandOf,
  declared,
  doing,
  fact,
  foundGone,
  guardLost,
  has,
  healed,
  horrorFaced,
  inFight,
  knows,
  lostForGood,
  mage,
  ofAbility,
  pass,
  sanityLost,
  strainBegan,
  struck,
  tableWith,
  turnBegan,
  TWO_HANDED,
  use,
} from '../../../../test/diceless/index.js';
import { foreseeable } from '../foreseeable.js';
import { optionsOf } from '../prompts.js';
import { knowledgeOf } from './known.js';

const ABILITIES = {
  bite: doing({ hit: { points: 3 } }),
  breath: {
    maxTargets: 2,
    limit: { uses: 1, per: 'FIGHT' },
    resist: { attribute: 'DEX', threshold: 14 },
    ...doing({ hit: { points: 2, passesGuard: true, twoHanded: true } }),
  },
  drain: doing(
    { sanity: { points: -10 } },
    { hit: { points: 1, passesGuard: true, blunt: true } },
    { heal: { points: 1, onSelf: true } },
    { guard: { points: -1 } },
  ),
  brace: { maxTargets: 0, limit: { uses: 1, per: 'DAY' }, ...doing({ guard: { points: 2 } }) },
  mend: { limit: { uses: 2, per: 'EVER' }, ...doing({ heal: { points: 2 } }) },
};
const ALL = has(...Object.keys(ABILITIES));

const table = (sheets) => tableWith({ abilities: ABILITIES }).add(sheets);
const against = (b = {}, a = {}, terms = {}) => table({ a: { ...ALL, ...a }, b }).fight('a', 'b', terms);

describe('An ability in a fight', () => {
  it('is spent when it is declared, and its hit meets the Guard and overflows', () => {
    const t = against();
    expect(t.do('declare', use('a', 'bite', 'b'))).toEqual([
      declared('a', 'ABILITY', { ability: 'bite', abilityTargets: ['b'] }),
      abilityUsed('a', 'bite', ['b'], { fight: 'f' }),
    ]);
    expect(t.turn(pass('b'))).toEqual([struck('a', 'bite', 'b', { guard: 2, hp: 1 }), turnBegan(2)]);
  });

  it('spares a target who meets its threshold', () => {
    const t = table({ a: ALL, b: {}, c: { dex: 14 } }).fight('a', ['b', 'c']);
    expect(t.turn(use('a', 'breath', 'b', 'c'), pass('b'), pass('c'))).toEqual([
      fact('AbilityResisted', 'homebrew.abilities', 'c', ofAbility('breath', 'a')),
      struck('a', 'breath', 'b', { hp: 2 }),
      turnBegan(2),
    ]);
  });

  it('gives and takes Guard and HP among the gains, hits among the hits, and horrifies last', () => {
    const t = against();
    t.rule('a', { hp: -1 });
    const [wound, cause] = [t.last.id, ofAbility('drain', 'a')];
    expect(t.turn(use('a', 'drain', 'b'), pass('b'))).toEqual([
      healed('a', wound, 'ABILITY', 'homebrew.abilities', cause),
      { ...guardLost('b', 1, 'homebrew.abilities'), ...cause },
      struck('a', 'drain', 'b', { hp: 1, severity: 'BLUNT' }),
      { ...horrorFaced('b'), ...cause },
      { ...sanityLost('b', 10, 'sanity.horror'), ...cause },
      lostForGood('b', 'sanity.derangement'),
      strainBegan('b'),
      turnBegan(2),
    ]);
  });

  it('is dodged by Acrobatics, and kept off by Cover up unless it is two-handed', () => {
    const standAfter = (ability, skill) => {
      const t = against({ ...knows(skill), heavyArmor: skill === 'COVER_UP' });
      t.turn(use('a', ability, 'b'), pass('b', skill));
      return t.stand('b');
    };
    expect([
      standAfter('bite', 'ACROBATICS'),
      standAfter('bite', 'COVER_UP'),
      standAfter('breath', 'COVER_UP'),
    ]).toEqual(['2/3', '0/3', '2/1']);
  });

  it('deals no damage while its user is held off, and does the rest', () => {
    const t = against({ ...knows('LONGER_REACH'), ...TWO_HANDED });
    t.turn(pass('a'), attack('b', 'a', 'LONGER_REACH'));
    t.turn(use('a', 'drain', 'b'), pass('b'));
    expect(t.character('b')).toMatchObject({ hp: 3, guard: 1, temporarySanity: 0 });
  });

  it('is answered by no reaction, and neither attack damage nor Rage adds to it', () => {
    const t = against(
      { kind: 'NPC', maxHp: 9, ...knows('VIGILANCE', 'INTERRUPTION'), ...mage('CHAOS') },
      { ...brute(5), wis: 8, ...knows('RAGE') },
    );
    t.turn(pass('a', 'RAGE'), pass('b'));
    expect(t.turn({ ...use('a', 'breath', 'b') }, pass('b'))).toEqual([
      struck('a', 'breath', 'b', { hp: 2 }),
      turnBegan(3),
    ]);
  });

  it('finds an escaper gone, and leaves them untouched', () => {
    const t = table({ a: ALL, b: knows('ESCAPE_ARTIST'), c: {} }).fight('a', ['b', 'c']);
    expect(t.turn(use('a', 'drain', 'b'), pass('b', 'ESCAPE_ARTIST'), pass('c'))).toEqual([
      inFight('FighterEscaped', 'skill.escape-artist', 'b'),
      foundGone('a', 'b', { source: 'ABILITY', ...ofAbility('drain') }),
      turnBegan(2),
    ]);
  });

  it('comes to nothing when it is voided, and stays spent', () => {
    const t = against();
    t.rule('a', { voidAction: true });
    expect(t.turn(use('a', 'breath', 'b'), pass('b'))).toEqual([turnBegan(2)]);
    expect(t.refusal('declare', use('a', 'breath', 'b'))).toBe(
      'homebrew.abilities: A has no use of BREATH left in this fight.',
    );
  });

  it.each([
    [use('a', 'bite'), 'homebrew.abilities: BITE needs a target.'],
    [use('a', 'bite', 'a', 'b'), 'homebrew.abilities: BITE reaches 1 target at most.'],
    [use('a', 'breath', 'b', 'b'), 'homebrew.abilities: A target is named twice.'],
    [use('a', 'brace', 'a'), 'homebrew.abilities: BRACE is for its user alone, and takes no target.'],
    [use('a', 'bite', 'c'), 'homebrew.abilities: C is not standing in this fight.'],
    [use('a', 'fly'), 'homebrew.abilities: A has no ability "fly".'],
    [{ ...use('a', 'bite', 'b'), skill: 'DIRTY_TRICK' }, "skill.dirty-trick: Dirty trick doesn't go with an ability."],
    [{ character: 'a', action: 'ABILITY' }, 'fight.declaration: Say which ability, in `ability`.'],
    [{ ...use('a', 'bite'), target: 'b' }, 'fight.declaration: An ability names its targets in `targets`.'],
    [
      { ...pass('a'), ability: 'bite' },
      'fight.declaration: Only the action ABILITY has `ability`, `targets` or `item`.',
    ],
  ])('refuses %j', (move, refusal) => {
    expect(against().add({ c: {} }).refusal('declare', move)).toBe(refusal);
  });

  it('is offered on opponents first if it harms, and is given a reason once it is spent', () => {
    const t = against({}, has('breath', 'brace', 'mend'));
    t.turn(use('a', 'brace'), pass('b'));
    const { options, unavailable } = optionsOf(t.state, 'a', t.sight());
    expect(
      options.filter(({ input }) => input.ability).map(({ label, spread }) => [label, spread?.maxTargets]),
    ).toEqual([
      ['Use BREATH on B', 2],
      ['Use BREATH on A', 2],
      ['Use MEND on A', undefined],
      ['Use MEND on B', undefined],
    ]);
    expect(unavailable).toEqual([
      {
        skill: null,
        spell: null,
        ability: 'brace',
        rule: 'homebrew.abilities',
        message: 'A has no use of BRACE left today.',
      },
    ]);
  });

  it('keeps its aim if it is made an ability for its user alone after it was declared', () => {
    const t = against();
    t.do('declare', use('a', 'bite', 'b'));
    t.do('defineAbility', { id: 'bite', name: 'BITE', maxTargets: 0, effects: [{ hit: { points: 1 } }] });
    expect(t.do('declare', pass('b'))).toContainEqual(struck('a', 'bite', 'b', { guard: 1 }));
  });

  it("can't be slipped by a forfeit", () => {
    const t = against({ owner: 'bob' });
    t.do('declare', use('a', 'bite', 'b'));
    expect(t.refusal('forfeit', { character: 'b' }, BOB)).toMatch(/^FORBIDDEN fight.yield: B is under attack/);
  });
});

describe("An ability's limit", () => {
  const usesLeft = (t) => t.character('a').usableAbilities.map((usable) => usable.usesLeft);

  it('starts anew with each fight or dawn, or never', () => {
    const t = against({ maxHp: 9 });
    for (const move of [use('a', 'breath', 'b'), use('a', 'brace'), use('a', 'mend', 'a')]) t.turn(move, pass('b'));
    expect(usesLeft(t)).toEqual([null, 0, null, 0, 1]);
    t.do('endFight', { fight: 'f' });
    t.do('advanceTime', { days: 1 });
    expect(usesLeft(t.fight('a', 'b', { id: 'g' }))).toEqual([null, 1, null, 1, 1]);
  });

  it('is not drawn on by sparring', () => {
    const t = against({}, {}, { sparring: true });
    t.turn(use('a', 'mend', 'a'), pass('b'));
    t.do('endFight', { fight: 'f' });
    expect(usesLeft(t).at(-1)).toBe(2);
  });
});

describe('An ability outside a fight', () => {
  const used = (ability, ...targets) => ({ character: 'a', ability, targets });

  it('takes HP, since there is no Guard, and is not bound by a limit for fights', () => {
    const t = table({ a: ALL, b: { maxHp: 9 } });
    t.do('useAbility', used('breath', 'b'));
    expect(t.do('useAbility', used('breath', 'b'))).toEqual([
      abilityUsed('a', 'breath', ['b']),
      fact('HitSuffered', 'homebrew.abilities', 'b', {
        attacker: 'a',
        source: 'ABILITY',
        ...ofAbility('breath'),
        guard: 0,
        hp: 2,
        severity: 'SERIOUS',
      }),
    ]);
  });

  it('reaches nobody who is in a fight, and is not for a fighter', () => {
    const t = table({ a: ALL, b: ALL, c: {} }).fight('b', 'c');
    expect([
      t.refusal('useAbility', used('mend', 'b')),
      t.refusal('useAbility', { character: 'b', ability: 'brace' }),
    ]).toEqual([
      'homebrew.abilities: B is in a fight, out of reach of those who are not.',
      "fight.declaration: B is in a fight, where an ability is declared as the turn's action.",
    ]);
  });

  it('lets a player help anyone, and harm only their own', () => {
    const t = table({ a: { ...ALL, owner: 'ann' }, own: { owner: 'ann' }, b: { owner: 'bob' } });
    expect(
      [used('mend', 'b'), used('bite', 'own'), used('bite', 'b')].map((input) => t.refusal('useAbility', input, ANN)),
    ).toEqual([
      undefined,
      undefined,
      'FORBIDDEN homebrew.abilities: BITE would harm or hinder B. Outside a fight, that is for a GM to give.',
    ]);
  });

  it("tells a player's dry run nothing of who resists", () => {
    const { events } = table({ a: ALL, b: { dex: 14 } }).preview(commandOf('useAbility', used('breath', 'b')));
    expect(foreseeable(events)).toEqual([abilityUsed('a', 'breath', ['b'])]);
  });

  it("shows the table what a hidden NPC's does, and neither the NPC nor the ability", () => {
    const t = table({ a: { ...ALL, kind: 'NPC', hidden: true }, b: { owner: 'bob' } });
    t.do('useAbility', used('bite', 'b'));
    expect(t.seenBy(BOB)).toEqual([
      fact('HitSuffered', 'homebrew.abilities', 'b', { source: 'ABILITY', guard: 0, hp: 3, severity: 'SERIOUS' }),
    ]);
    expect(knowledgeOf(t.state, 'abilities', t.sight(BOB))('bite')).toBe(false);
  });
});

describe('An ability on a sheet', () => {
  it('is granted and taken away by a GM alone', () => {
    const t = table({ a: { ...has('bite'), owner: 'ann' }, b: { owner: 'ann' } });
    const edit = (character, abilities) => t.refusal('editSheet', { character, abilities }, ANN);
    const refusal = 'FORBIDDEN table.rights: Only a GM can grant or take away an ability.';
    expect([edit('a', ['bite']), edit('b', []), edit('a', []), edit('b', ['bite']), edit('b', ['fly'])]).toEqual([
      undefined,
      undefined,
      refusal,
      refusal,
      refusal,
    ]);
    expect(t.refusalOfSheet(has('bite'), ANN)).toBe('FORBIDDEN table.rights: Only a GM can grant an ability.');
  });

  it('must be defined, and named once', () => {
    expect([has('bite', 'fly'), has('bite', 'bite')].map((sheet) => table({}).refusalOfSheet(sheet))).toEqual([
      'homebrew.definitions: abilities.1 names the ability "fly", which is not defined.',
      'homebrew.abilities: abilities names "bite" twice.',
    ]);
  });

  it("is known to its bearer's player from the start, and to others from its first open use", () => {
    const t = against({ owner: 'bob' }, { owner: 'ann' });
    const known = () =>
      [ANN, BOB].map((viewer) => ['bite', 'mend'].filter(knowledgeOf(t.state, 'abilities', t.sight(viewer))));
    expect([known(), t.character('a', BOB).abilities]).toEqual([[['bite', 'mend'], []], null]);
    t.do('declare', use('a', 'bite', 'b'));
    expect(known()).toEqual([['bite', 'mend'], ['bite']]);
  });
});
