import { ANN, commandOf, fact, tableOf } from '../../../../test/diceless/index.js';

const retirement = (retired) => fact('RetirementChanged', 'sheet.retirement', 'a', { retired });

describe('A retired character', () => {
  it('has their challenges called off, and takes no new one', () => {
    const t = tableOf({ a: { owner: 'ann' }, b: {} });
    const terms = { character: 'b', opponent: 'a' };
    t.do('challenge', { id: 'c', ...terms });
    expect(t.do('retireCharacter', { character: 'a' }, ANN)).toEqual([
      retirement(true),
      { ...fact('ChallengeClosed', 'fight.challenge'), ...terms, challenge: 'c', accepted: false },
    ]);
    expect(t.refusal('challenge', terms)).toBe('sheet.retirement: A is retired.');
  });

  it('comes back when asked to, or by entering a fight', () => {
    const t = tableOf({ a: {}, b: {} });
    t.do('retireCharacter', { character: 'a' });
    expect(t.preview(commandOf('retireCharacter', { character: 'a', retired: false })).events).toEqual([
      retirement(false),
    ]);
    expect(t.fight('a', 'b').last.events).toContainEqual(retirement(false));
    expect(t.refusal('retireCharacter', { character: 'a' })).toBe("sheet.retirement: A can't retire in a fight.");
  });
});
