import {
  fact,
  horrorFaced,
  lostForGood,
  rulingMade,
  sanityLost,
  strainBegan,
  tableOf,
} from '../../../../test/diceless/index.js';

const scare = (t, points) => t.do('loseSanity', { characters: ['a'], points });
const shaken = (points) => [horrorFaced('a'), sanityLost('a', points, 'sanity.horror')];

describe('Sanity', () => {
  it.each([
    [7, 'STABLE'],
    [6, 'DISTURBED'],
    [1, 'DISTURBED'],
    [0, 'DERANGED'],
  ])('at %i is %s', (sanity, band) => {
    expect(tableOf({ a: { sanity } }).character('a').sanityBand).toBe(band);
  });

  it('is lost to horror', () => {
    expect(scare(tableOf({ a: {} }), 9)).toEqual(shaken(9));
  });

  it('costs a permanent point and a week of strain as it falls to 0, but horror never withers', () => {
    expect(scare(tableOf({ a: {} }), 10)).toEqual([
      ...shaken(10),
      lostForGood('a', 'sanity.derangement'),
      strainBegan('a'),
    ]);
  });

  it('goes on below 0 at no further cost', () => {
    const t = tableOf({ a: {} });
    scare(t, 10);
    expect(scare(t, 3)).toEqual(shaken(3));
    expect(t.character('a')).toMatchObject({ temporarySanity: -3, permanentSanity: 9 });
  });

  it('is lost once by each who is named', () => {
    expect(tableOf({ a: {} }).refusal('loseSanity', { characters: ['a', 'a'], points: 1 })).toBe(
      'table.references: "a" is named twice.',
    );
  });
});

describe('Adapting to permanent Sanity 0', () => {
  const larceny = { character: 'a', skill: 'LARCENY' };
  const deranged = 'sanity.derangement: A is too deranged to use a utility skill.';
  const thief = (sanity) => tableOf({ a: { sanity, utilitySkills: ['LARCENY'] } });

  it('gives skills back, once the GM says so', () => {
    const t = thief(0);
    expect(t.refusal('useSkill', larceny)).toBe(deranged);
    expect(t.rule('a', { adapted: true })).toEqual([
      rulingMade('a'),
      fact('AdaptationRuled', 'sanity.adaptation', 'a', { adapted: true }),
    ]);
    expect(t.refusal('useSkill', larceny)).toBeUndefined();
    t.rule('a', { adapted: false });
    expect(t.refusal('useSkill', larceny)).toBe(deranged);
  });

  it('is only for those who are there', () => {
    expect(thief(1).refusal('adjudicate', { character: 'a', reason: 'Time heals', adapted: true })).toBe(
      'sanity.adaptation: Only a character at permanent Sanity 0 has anything to adapt to.',
    );
  });

  it('stops helping when permanent Sanity comes back', () => {
    const t = thief(0);
    t.rule('a', { adapted: true });
    t.rule('a', { permanentSanity: 1 });
    expect(t.refusal('useSkill', larceny)).toBe(deranged);
  });
});
