import { attack, duel, hit, knows, pass, Table, turnBegan } from '../../../../test/diceless/index.js';

const slammer = { ...knows('SHIELD_SLAM'), shield: true };
const slam = attack('a', 'b', 'SHIELD_SLAM');

describe('Shield slam', () => {
  it('needs STR 10 and a shield', () => {
    const t = new Table();
    expect(t.refusalOfSheet({ ...slammer, str: 9 })).toBe('skill.shield-slam: Shield slam needs STR 10 or more.');
    expect(t.refusalOfSheet({ ...slammer, shield: false })).toBe('skill.shield-slam: Shield slam needs a shield.');
  });

  it('adds 1 point, which takes Guard or HP', () => {
    expect(duel(slammer, { combatRating: 1 }).turn(slam, pass('b'))).toEqual([
      hit('a', 'b', { guard: 1, hp: 1 }, 'skill.shield-slam'),
      turnBegan(2),
    ]);
  });

  it('is refused against another shield', () => {
    expect(duel(slammer, { shield: true }).refusal('declare', slam)).toBe(
      "skill.shield-slam: Shield slam doesn't work on B, who holds a shield.",
    );
  });
});
