import { dawnBroke, fact, tableOf, timePassed } from '../../../../test/diceless/index.js';

const swap = { learn: 'CHAOS', forget: 'DAMAGE' };
const studied = (type, fields) => fact(type, 'magic.memorising', 'a', fields);
const scholar = (sheet = {}) => tableOf({ a: { magicalPotential: 2, majorSpells: ['DAMAGE', 'HEALING'], ...sheet } });

describe('Memorising a spell', () => {
  it('replaces another after seven days', () => {
    const t = scholar();
    t.do('advanceTime', { hours: 1 });
    expect(t.do('memoriseSpell', { character: 'a', ...swap })).toEqual([
      studied('StudyBegan', { ...swap, minutes: 10_080 }),
    ]);
    t.do('advanceTime', { minutes: 10_079 });
    expect(t.character('a')).toMatchObject({ majorSpells: ['DAMAGE', 'HEALING'], study: { ...swap, minutesLeft: 1 } });
    expect(t.do('advanceTime', { minutes: 1 })).toEqual([timePassed(1), studied('SpellMemorised', swap)]);
    expect(t.character('a')).toMatchObject({ majorSpells: ['HEALING', 'CHAOS'], study: null });
  });

  it.each([{ magicalPotential: 3 }, { kind: 'NPC' }])('forgets nothing where there is room: %j', (sheet) => {
    const t = scholar(sheet);
    t.do('memoriseSpell', { character: 'a', learn: 'CHAOS' });
    expect(t.character('a').study).toEqual({ learn: 'CHAOS', forget: null, minutesLeft: 10_080 });
  });

  it.each([
    [{}, { learn: 'CHAOS' }, 'A must forget a spell to learn another.'],
    [{}, { learn: 'HEALING', forget: 'DAMAGE' }, 'A already knows Healing.'],
    [{}, { learn: 'CHAOS', forget: 'WARDING' }, "A doesn't know Warding."],
    [{ magicalPotential: 0, majorSpells: [] }, swap, 'A has no active Magical Potential.'],
  ])('is refused if it does not fit the sheet (%#)', (sheet, study, message) => {
    expect(scholar(sheet).refusal('memoriseSpell', { character: 'a', ...study })).toBe(`magic.memorising: ${message}`);
  });

  it('comes to nothing if it no longer fits by the end of the week', () => {
    const t = scholar();
    t.do('memoriseSpell', { character: 'a', ...swap });
    t.do('editSheet', { character: 'a', majorSpells: ['HEALING'] });
    expect(t.do('advanceTime', { days: 7 })).toEqual([
      timePassed(10_080),
      dawnBroke(7),
      studied('StudyAbandoned', swap),
    ]);
    expect(t.character('a')).toMatchObject({ majorSpells: ['HEALING'], study: null });
  });
});
