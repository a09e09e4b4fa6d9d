import {
  blasted,
  cast,
  dailySpellSpent,
  dawnBroke,
  defeated,
  duel,
  fact,
  lostForGood,
  mage,
  paid,
  pass,
  sanityLost,
  speciality,
  spell,
  spellCast,
  spellFailed,
  strainBegan,
  tableOf,
  timePassed,
  withered,
  wonBy,
} from '../../../../test/diceless/index.js';

const divine = (power) => spell('DIVINATION', power);
const seer = (sheet) => tableOf({ a: { ...mage('DIVINATION'), ...sheet } });
const begun = (power) => spellCast('a', 'DIVINATION', power);
const fell = [lostForGood('a', 'sanity.derangement'), strainBegan('a')];
const strained = lostForGood('a', 'sanity.strain');

/** The events of a Divination, but for its question. */
const priceOf = (t, spell) => t.cast('a', spell).filter(({ type }) => type !== 'QuestionOpened');

function underStrain(sanity = 12) {
  const t = seer({ sanity });
  t.do('loseSanity', { characters: ['a'], points: sanity });
  t.do('rest', { characters: ['a'], hours: 4 });
  return t;
}

describe('The price of a spell', () => {
  it('is a daily spell, and its power in Sanity', () => {
    const t = seer({ sanity: 4 });
    expect(priceOf(t, divine(3))).toEqual([begun(3), dailySpellSpent('a'), sanityLost('a', 3)]);
    expect(t.character('a')).toMatchObject({ spellsLeft: 2, temporarySanity: 1, permanentSanity: 4 });
  });

  it.each([3, 1])('from Sanity %i to 0 or below, adds 1 HP, a permanent point and a week of strain', (sanity) => {
    expect(priceOf(seer({ sanity }), divine(3))).toEqual([
      begun(3),
      withered('a', 1),
      dailySpellSpent('a'),
      sanityLost('a', 3),
      ...fell,
    ]);
  });

  it('at Sanity 0 or below, is withered in full, even with the last HP', () => {
    const t = seer({ sanity: 0 });
    expect(priceOf(t, divine(3))).toEqual([begun(3), withered('a', 3), dailySpellSpent('a'), sanityLost('a', 3)]);
    expect(t.character('a')).toMatchObject({ hp: 0, withering: 3, temporarySanity: -3, permanentSanity: 0 });
  });

  it('is nothing if the withering is more than the HP, since the spell fails', () => {
    expect(seer({ sanity: 0, maxHp: 2 }).cast('a', divine(3))).toEqual([
      spellFailed('a', 'DIVINATION', 3, 'WITHERING'),
    ]);
  });

  it('passes the Guard, and a caster who withers away still strikes', () => {
    const t = duel({ ...mage('DAMAGE'), sanity: 0, maxHp: 1 });
    expect(t.turn(cast('a', spell('DAMAGE', 1, 'b')), pass('b'))).toEqual([
      spellCast('a', 'DAMAGE', 1, 'b'),
      withered('a', 1),
      dailySpellSpent('a'),
      sanityLost('a', 1),
      blasted('a', 'b', { guard: 2 }),
      defeated('a'),
      wonBy('blue'),
    ]);
  });

  it('within the week of strain, adds a permanent point and starts the week again', () => {
    const t = underStrain();
    expect(priceOf(t, divine(1))).toEqual([...paid('a', 'DIVINATION', 1), strained, strainBegan('a')]);
    expect(t.character('a').strainMinutesLeft).toBe(10_080);
  });

  it('adds up a fall, a speciality and the strain', () => {
    expect(priceOf(underStrain(11), speciality('DIVINATION'))).toEqual([
      begun(10),
      withered('a', 1),
      dailySpellSpent('a'),
      sanityLost('a', 10),
      ...fell,
      lostForGood('a', 'magic.speciality'),
      strained,
    ]);
  });

  it('has no strain for a caster at permanent Sanity 0', () => {
    expect(priceOf(underStrain(1), divine(1))).toEqual([
      begun(1),
      withered('a', 1),
      dailySpellSpent('a'),
      sanityLost('a', 1),
    ]);
  });

  it('has no strain once the week is over', () => {
    const t = underStrain();
    expect(t.do('advanceTime', { days: 6, hours: 19, minutes: 59 })).toEqual([timePassed(9839), dawnBroke(6)]);
    expect(t.do('advanceTime', { minutes: 1 })).toEqual([
      timePassed(1),
      dawnBroke(),
      fact('StrainEnded', 'sanity.strain', 'a'),
    ]);
    expect(priceOf(t, divine(1))).toEqual(paid('a', 'DIVINATION', 1));
  });
});

describe('A caster', () => {
  const refusalOf = (t, spell) => t.refusal('castSpell', { character: 'a', spell });

  it('needs the spell on their sheet', () => {
    expect(refusalOf(seer({}), spell('ILLUSION', 1))).toBe("magic.casting: A doesn't know Illusion.");
  });

  it('needs Magical Potential of its power, and 3 for a speciality', () => {
    const t = seer({ magicalPotential: 2 });
    expect(refusalOf(t, divine(3))).toBe('magic.casting: A can cast Divination at power 2 at most.');
    expect(refusalOf(t, speciality('DIVINATION'))).toBe(
      "magic.speciality: A speciality needs Magical Potential 3, and a spell of the caster's own.",
    );
  });

  it('needs a daily spell', () => {
    const t = seer({ magicalPotential: 1 });
    t.cast('a', divine(1));
    expect(refusalOf(t, divine(1))).toBe('magic.casting: A has no daily spell left for that.');
  });

  it('needs 1 HP', () => {
    const t = seer({});
    t.rule('a', { hp: -3 });
    expect(refusalOf(t, divine(1))).toBe("magic.casting: A is at 0 HP, and can't cast.");
  });

  it('gives a spell only the details that it reads', () => {
    expect(refusalOf(seer({}), { ...divine(1), waypoint: 'Hoelbrak' })).toBe(
      'spell.divination: Divination has no use for `waypoint`.',
    );
    expect(refusalOf(seer(mage('ILLUSION')), { ...spell('ILLUSION', 1), question: 'Why?' })).toBe(
      'spell.illusion: Illusion has no use for `question`.',
    );
  });

  it('declares their spells while in a fight', () => {
    expect(refusalOf(duel(mage('DIVINATION')), divine(1))).toBe(
      "fight.declaration: A is in a fight, where a spell is declared as the turn's action.",
    );
  });
});
