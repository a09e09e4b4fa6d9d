import { ANN, fact, tableOf } from '../../../../test/diceless/index.js';

describe('A serious wound', () => {
  it('lasts as many days longer as its player says, and no other does', () => {
    const t = tableOf({ a: { owner: 'ann' } });
    t.rule('a', { hp: -1 });
    t.rule('a', { hp: -1 });
    expect(t.do('prolongWound', { character: 'a', days: 3 }, ANN)).toEqual([
      fact('WoundProlonged', 'wounds.healing', 'a', { entry: 'e3', days: 3 }),
    ]);
    const hpAfter = (days) => t.do('advanceTime', { days }) && t.character('a').hp;
    expect([7, 2, 1].map(hpAfter)).toEqual([2, 2, 3]);
  });

  it('is needed: a blunt one is not prolonged', () => {
    const t = tableOf({ a: {} });
    t.rule('a', { hp: -1, severity: 'BLUNT' });
    expect(t.refusal('prolongWound', { character: 'a', days: 3 })).toBe('wounds.healing: A has no serious wound.');
  });
});
