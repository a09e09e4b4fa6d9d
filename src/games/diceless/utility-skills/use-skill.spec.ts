import { attack, fact, healed, hpLost, pass, sanityRestored, tableOf } from '../../../../test/diceless/index.js';

const adept = (skill, more = {}) => ({ combatRating: 1, utilitySkills: [skill], ...more });
const pointSpent = (character) => fact('SkillPointSpent', 'test.skill', character);
const used = (skill, outcome, fields = {}) =>
  fact('SkillUsed', `utility.${skill.toLowerCase().replace('_', '-')}`, 'a', {
    skill,
    outcome,
    helpers: [],
    ...fields,
  });
const use = (t, skill, more = {}) => t.do('useSkill', { character: 'a', skill, ...more });
const refusalOf = (t, skill, more = {}) => t.refusal('useSkill', { character: 'a', skill, ...more });
const thieves = () => tableOf({ a: adept('LARCENY'), b: adept('LARCENY'), c: {} });

describe('A utility skill', () => {
  it('succeeds at a free task, for a skill point', () => {
    expect(use(thieves(), 'LARCENY', { task: 'The lock' })).toEqual([
      pointSpent('a'),
      used('LARCENY', 'SUCCESS', { task: 'The lock' }),
    ]);
  });

  it.each(
    Object.entries({
      int: ['APOTHECARY', 'HISTORIAN', 'MECHANIC', 'PHYSICIAN', 'RESEARCH'],
      dex: ['BURGLARY', 'LARCENY'],
      wis: ['ELDERS_WISDOM', 'HUNTERS_INSTINCTS'],
      cha: ['COURTIERS_MANNERS', 'INFORMATION_GATHERING', 'MERCHANTS_CUNNING', 'PERFORMANCE', 'THUGS_SCOWL'],
    }),
  )('meets a threshold with %s if it is one of %j, and costs its point pass or fail', (attribute, skills) => {
    for (const skill of skills) {
      const t = tableOf({ a: adept(skill, { [attribute]: 16 }) });
      expect(use(t, skill, { threshold: 16 })).toEqual([pointSpent('a'), used(skill, 'SUCCESS', { threshold: 16 })]);
      expect(use(t, skill, { threshold: 17 })).toEqual([pointSpent('a'), used(skill, 'FAILURE', { threshold: 17 })]);
    }
  });

  it('lowers a threshold by 2 for each further use, by anyone who has it', () => {
    const teamwork = { threshold: 16, helpers: ['b', 'a'] };
    expect(use(thieves(), 'LARCENY', teamwork)).toEqual([
      ...['a', 'b', 'a'].map(pointSpent),
      used('LARCENY', 'SUCCESS', teamwork),
    ]);
    expect(use(thieves(), 'LARCENY', { ...teamwork, threshold: 17 }).at(-1).outcome).toBe('FAILURE');
  });

  it('takes help only from those who know it, towards a threshold', () => {
    expect(refusalOf(thieves(), 'LARCENY', { threshold: 14, helpers: ['c'] })).toBe(
      "test.skill: C doesn't know Larceny.",
    );
    expect(refusalOf(thieves(), 'LARCENY', { helpers: ['b'] })).toBe(
      'test.threshold: Helpers lower a threshold, and this task has none.',
    );
  });

  it('is used as often as there are skill points', () => {
    const t = thieves();
    const spent = 'test.skill: A has too few skill points left today.';
    use(t, 'LARCENY');
    expect(refusalOf(t, 'LARCENY', { threshold: 14, helpers: ['a', 'a'] })).toBe(spent);
    use(t, 'LARCENY', { threshold: 14, helpers: ['a', 'b', 'b'] });
    expect(refusalOf(t, 'LARCENY')).toBe(spent);
  });
});

describe('A contest', () => {
  it.each([
    [15, 'FAILURE'],
    [11, 'FAILURE'],
    [10, 'MINOR'],
    [9, 'MINOR'],
    [8, 'MODERATE'],
    [7, 'MODERATE'],
    [6, 'MAJOR'],
    [1, 'MAJOR'],
  ])('of 12 against WIS %i is %s', (wis, outcome) => {
    const t = tableOf({ a: adept('LARCENY'), b: { wis } });
    t.rule('b', { temporarySanity: -5 });
    expect(use(t, 'LARCENY', { targets: ['b'] })).toEqual([pointSpent('a'), used('LARCENY', outcome, { target: 'b' })]);
  });

  it('is lost if its threshold is missed', () => {
    expect(
      use(tableOf({ a: adept('LARCENY'), b: { wis: 1 } }), 'LARCENY', { targets: ['b'], threshold: 13 }).at(-1).outcome,
    ).toBe('FAILURE');
  });

  it('is against others, in a fight or not', () => {
    expect(refusalOf(thieves(), 'LARCENY', { targets: ['a'] })).toBe(
      "test.contest: A character can't contest a skill against themselves.",
    );
    expect(refusalOf(thieves().fight('a', 'b'), 'LARCENY', { targets: ['b'] })).toBeUndefined();
  });

  it("of Elder's wisdom restores Sanity by its degree, for each target", () => {
    const t = tableOf({ a: adept('ELDERS_WISDOM'), b: { wis: 8 }, c: {} });
    t.do('loseSanity', { characters: ['b', 'c'], points: 5 });
    expect(use(t, 'ELDERS_WISDOM', { targets: ['b', 'c'] })).toEqual([
      pointSpent('a'),
      used('ELDERS_WISDOM', 'MODERATE', { target: 'b' }),
      sanityRestored('b', 2, 'utility.elders-wisdom'),
      used('ELDERS_WISDOM', 'FAILURE', { target: 'c' }),
    ]);
  });

  it("of Hunter's instincts springs a trap for HP by its degree, unless it is only a contest", () => {
    const t = tableOf({ a: adept('HUNTERS_INSTINCTS'), b: { wis: 1, maxHp: 5 } });
    const won = [pointSpent('a'), used('HUNTERS_INSTINCTS', 'MAJOR', { target: 'b' })];
    expect(use(t, 'HUNTERS_INSTINCTS', { targets: ['b'], contestOnly: true })).toEqual(won);
    expect(use(t, 'HUNTERS_INSTINCTS', { targets: ['b'] })).toEqual([
      ...won,
      hpLost('b', 3, 'TRAP', 'utility.hunters-instincts', { by: 'a' }),
    ]);
  });
});

describe('A physician', () => {
  const tended = (character, entry) => healed(character, entry, 'PHYSICIAN', 'utility.physician', { by: 'a' });
  const treatment = (t, more = {}) => use(t, 'PHYSICIAN', { targets: ['b'], ...more }).slice(2);

  function infirmary() {
    const t = tableOf({ a: adept('PHYSICIAN', { age: 'SENIOR' }), b: { maxHp: 5 }, c: {} });
    t.rule('a', { hp: -1 });
    t.rule('b', { hp: -3 });
    return t;
  }

  it('gives 1 HP to each of two patients, themselves included', () => {
    expect(use(infirmary(), 'PHYSICIAN', { targets: ['a', 'b'] })).toEqual([
      pointSpent('a'),
      used('PHYSICIAN', 'SUCCESS'),
      tended('a', 'e4'),
      tended('b', 'e5'),
    ]);
    expect(refusalOf(infirmary(), 'PHYSICIAN', { targets: ['a', 'b', 'c'] })).toBe(
      'utility.physician: One use tends 2 patients at most.',
    );
  });

  it('helps a patient once, until they next lose HP', () => {
    const t = infirmary();
    treatment(t);
    t.fight('b', 'c').turn(pass('b'), attack('c', 'b'));
    t.do('endFight', { fight: 'f' });
    t.rule('b', { hp: 1 });
    expect(treatment(t)).toEqual([]);
    t.rule('b', { hp: -1, severity: 'BLUNT' });
    expect(treatment(t)).toEqual([tended('b', 'e5')]);
  });

  it('still helps after other healing', () => {
    const t = infirmary();
    t.rule('b', { hp: 1 });
    expect(treatment(t)).toEqual([tended('b', 'e5')]);
  });

  it('heals nothing if a threshold is missed', () => {
    expect(treatment(infirmary(), { threshold: 13 })).toEqual([]);
  });

  it('works after a fight, and not in one', () => {
    for (const name of 'AB')
      expect(refusalOf(infirmary().fight(name.toLowerCase(), 'c'), 'PHYSICIAN', { targets: ['b'] })).toBe(
        `utility.physician: ${name} is in a fight, and a physician works after one.`,
      );
  });
});
