import {
  attack,
  cast,
  duel,
  fact,
  giveUp,
  guardGained,
  guardLost,
  healed,
  hit,
  hpLost,
  inFight,
  knows,
  lostForGood,
  mage,
  pass,
  rulingMade,
  sanityLost,
  sanityRestored,
  spell,
  Table,
  tableOf,
  turnBegan,
  TWO_HANDED,
  usesRestored,
} from '../../../../test/diceless/index.js';
import { DEFAULT_HOUSE_RULES } from './house-rules.js';

const rule = 'gm.ruling';
const one = (a = {}) => tableOf({ a });
const changesOf = (t, ruling) => t.rule('a', ruling).slice(1);
const refusalOf = (t, ruling) => t.refusal('adjudicate', { character: 'a', reason: 'So be it', ...ruling });
const mended = (entry, fields = {}) => healed('a', entry, 'RULING', rule, fields);
const usesChanged = (uses) => ({ ...usesRestored('a', uses), rule });

describe('Voiding an action', () => {
  it('makes an attack miss, with its skill spent, for one turn', () => {
    const t = duel(knows('DIRTY_TRICK'));
    t.turn(attack('a', 'b', 'DIRTY_TRICK'));
    expect(t.rule('a', { voidAction: true })).toEqual([rulingMade('a'), inFight('ActionVoided', rule, 'a')]);
    expect(t.turn(attack('b', 'a'))).toEqual([hit('b', 'a', { guard: 1 }), turnBegan(2)]);
    expect(t.fightView().fighters[0].skillsSpent).toEqual(['DIRTY_TRICK']);
    expect(t.turn(attack('a', 'b'), pass('b'))).toEqual([hit('a', 'b', { guard: 1 }), turnBegan(3)]);
  });

  it.each([cast('a', spell('DAMAGE', 1, 'b')), pass('a', 'ESCAPE_ARTIST'), giveUp('a')])(
    'works beforehand too, and leaves nothing of any action (%#)',
    (move) => {
      const t = duel({ ...mage('DAMAGE'), ...knows('ESCAPE_ARTIST') });
      t.rule('a', { voidAction: true });
      expect(t.turn(move, pass('b'))).toEqual([turnBegan(2)]);
    },
  );

  it('leaves a skill that does not depend on the action', () => {
    const t = duel(knows('DISENGAGE'));
    t.rule('a', { voidAction: true });
    expect(t.turn(attack('a', 'b', 'DISENGAGE'), pass('b'))).toEqual([
      guardGained('a', 1, 'skill.disengage'),
      turnBegan(2),
    ]);
  });

  it('leaves Longer reach and Initiative to cancel the same skill of an opponent, and do nothing else', () => {
    const lancer = { ...TWO_HANDED, ...knows('INITIATIVE', 'LONGER_REACH') };
    const t = duel(lancer, lancer);
    for (const skill of ['INITIATIVE', 'LONGER_REACH']) {
      t.rule('a', { voidAction: true });
      t.turn(attack('a', 'b', skill), attack('b', 'a', skill));
    }
    expect([t.stand('a'), t.stand('b')]).toEqual(['0/3', '2/3']);
    expect(t.fightView().fighters.map(({ heldOff }) => heldOff)).toEqual([false, false]);
  });

  it('ends the wait for a reaction to it', () => {
    const t = duel(knows('DISARMING'), knows('DISENGAGE'));
    t.turn(attack('a', 'b', 'DISARMING'), pass('b'));
    expect(changesOf(t, { voidAction: true })).toEqual([inFight('ActionVoided', rule, 'a'), turnBegan(2)]);
  });

  it('needs a fight', () => {
    expect(refusalOf(one(), { voidAction: true })).toBe('fight.sides: A is not in a fight.');
  });
});

describe('Setting a number right', () => {
  it('moves Guard, which stops at 0', () => {
    const t = duel();
    expect(changesOf(t, { guard: 3 })).toEqual([guardGained('a', 3, rule)]);
    expect(changesOf(t, { guard: -9 })).toEqual([guardLost('a', 5, rule)]);
  });

  it('moves HP between 0 and its maximum, and is credited to nobody', () => {
    const t = one();
    expect(changesOf(t, { hp: -9 })).toEqual([hpLost('a', 3, 'RULING', rule)]);
    expect(changesOf(t, { hp: 1 })).toEqual([mended('e2')]);
    expect(changesOf(t, { hp: 9 })).toEqual([mended('e2', { points: 2 })]);
  });

  it('heals permanent wounds last, or wounds of the severity that it names', () => {
    const t = one({ maxHp: 9 });
    for (const severity of ['PERMANENT', 'BLUNT', 'SERIOUS']) t.rule('a', { hp: -2, severity });
    expect(changesOf(t, { hp: 1, severity: 'BLUNT' })).toEqual([mended('e3', { severity: 'BLUNT' })]);
    expect(changesOf(t, { hp: 4 })).toEqual([
      mended('e4', { points: 2 }),
      mended('e3', { severity: 'BLUNT' }),
      mended('e2', { severity: 'PERMANENT' }),
    ]);
  });

  it('gives real HP to a character who has more wounds than their sheet now has HP', () => {
    const t = one();
    t.rule('a', { hp: -3 });
    t.do('editSheet', { character: 'a', maxHp: 2 });
    expect(changesOf(t, { hp: -1 })).toEqual([]);
    t.rule('a', { hp: 1 });
    expect(t.character('a').hp).toBe(1);
  });

  it('moves withering, and HP with it', () => {
    const t = one({ maxHp: 9 });
    expect(changesOf(t, { withering: 3 })).toEqual([hpLost('a', 3, 'WITHERING', rule)]);
    t.rule('a', { permanentWounds: 3 });
    t.rule('a', { withering: 1, hp: -1 });
    expect(changesOf(t, { withering: -2 })).toEqual([
      mended('e4', { withering: true }),
      mended('e2', { withering: true, severity: 'PERMANENT' }),
    ]);
    expect(t.character('a')).toMatchObject({ hp: 6, withering: 2 });
  });

  it('moves temporary Sanity up to its ceiling, and down with no further cost', () => {
    const t = one();
    expect(changesOf(t, { temporarySanity: -12 })).toEqual([sanityLost('a', 12, rule)]);
    expect(changesOf(t, { temporarySanity: 2 })).toEqual([sanityRestored('a', 2, rule)]);
    expect(changesOf(t, { temporarySanity: 99 })).toEqual([sanityRestored('a', 10, rule)]);
  });

  it('moves permanent Sanity, which stops at 0 and caps temporary Sanity', () => {
    const t = one();
    expect(changesOf(t, { permanentSanity: -99 })).toEqual([
      lostForGood('a', rule, 10),
      sanityLost('a', 10, 'sanity.ceiling'),
    ]);
    expect(changesOf(t, { permanentSanity: -1 })).toEqual([]);
    t.do('editSheet', { character: 'a', sanity: 5 });
    expect(changesOf(t, { permanentSanity: 2 })).toEqual([
      fact('PermanentSanityRegained', 'sanity.ceiling', 'a', { points: 2 }),
    ]);
    expect(t.character('a').permanentSanity).toBe(2);
  });

  it("can raise permanent Sanity above the sheet's, and a rest then fills it", () => {
    const t = one();
    t.rule('a', { permanentSanity: 2 });
    expect(t.character('a')).toMatchObject({ temporarySanity: 10, permanentSanity: 12 });
    t.do('rest', { characters: ['a'], hours: 4 });
    expect(t.character('a').temporarySanity).toBe(12);
  });

  it('moves daily uses between none and all', () => {
    const t = one({ magicalPotential: 1 });
    expect(changesOf(t, { spellsLeft: 1, skillPointsLeft: 1 })).toEqual([]);
    expect(changesOf(t, { escapeSpent: true })).toEqual([usesChanged({ escape: false })]);
    expect(changesOf(t, { spellsLeft: -9 })).toEqual([usesChanged({ spells: -1 })]);
    expect(changesOf(t, { skillPointsLeft: -9 })).toEqual([usesChanged({ skillPoints: -2 })]);
    expect(t.character('a')).toMatchObject({ spellsLeft: 0, skillPointsLeft: 0, escapeSpent: true });
    expect(changesOf(t, { spellsLeft: 9, skillPointsLeft: 1, escapeSpent: false })).toEqual([
      usesChanged({ spells: 1, skillPoints: 1, escape: true }),
    ]);
  });

  it('needs something to change', () => {
    expect(refusalOf(one(), { hp: 0, severity: 'BLUNT' })).toBe('gm.ruling: Say what the ruling changes.');
    expect(refusalOf(one(), { hp: 0, temporarySanity: -1 })).toBeUndefined();
  });
});

describe('House rules', () => {
  it('change one at a time, and leave the other', () => {
    const t = new Table();
    expect(t.do('setHouseRules', { openSheets: true })).toEqual([
      fact('HouseRulesChanged', 'table.house-rules', undefined, { openSheets: true }),
    ]);
    t.do('setHouseRules', { declarationOrder: 'FREE' });
    expect(t.state.houseRules).toEqual({ ...DEFAULT_HOUSE_RULES, declarationOrder: 'FREE', openSheets: true });
    expect(t.refusal('setHouseRules', {})).toBe('table.house-rules: Name a house rule to set.');
  });
});
