import { entered, fact, tableOf } from '../../../../test/diceless/index.js';

describe('A hidden NPC', () => {
  const lurking = () => tableOf({ a: {}, b: { kind: 'NPC', hidden: true } });
  const revealed = fact('CharacterRevealed', 'table.hidden-npcs', 'b');

  it('is revealed by the GM, once', () => {
    const t = lurking();
    expect(t.do('revealCharacter', { character: 'b' })).toEqual([revealed]);
    expect(t.refusal('revealCharacter', { character: 'b' })).toBe('table.hidden-npcs: B is not hidden.');
  });

  it('is revealed by entering a fight', () => {
    expect(lurking().fight('a', 'b').last.events.slice(1, 4)).toEqual([
      entered('a', 'red'),
      revealed,
      entered('b', 'blue'),
    ]);
  });
});
