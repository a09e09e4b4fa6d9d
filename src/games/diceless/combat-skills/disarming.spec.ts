import {
  attack,
  cast,
  duel,
  effectBegan,
  effectEnded,
  guardGained,
  guardLost,
  hit,
  knows,
  mage,
  paid,
  pass,
  spell,
  turnBegan,
} from '../../../../test/diceless/index.js';

const disarmer = knows('DISARMING');
const disarm = attack('a', 'b', 'DISARMING');

describe('Disarming', () => {
  it('drops the Guard to 0, and deals no damage', () => {
    expect(duel(disarmer).turn(disarm, attack('b', 'a'))).toEqual([
      guardLost('b', 2, 'skill.disarming'),
      hit('b', 'a', { guard: 1 }),
      turnBegan(2),
    ]);
  });

  it('takes a ward of the same turn with it', () => {
    expect(duel(disarmer, mage('WARDING')).turn(disarm, cast('b', spell('WARDING', 1)))).toEqual([
      ...paid('b', 'WARDING', 1, 'b'),
      effectBegan('b', 'e5-b', 'WARD', 'spell.warding', { bearers: ['b'], guard: 2, power: 1 }),
      guardGained('b', 2, 'spell.warding'),
      guardLost('b', 4, 'skill.disarming'),
      effectEnded('b', 'e5-b', 'WARD', 'USED', 'spell.warding'),
      turnBegan(2),
    ]);
  });

  it('does nothing to a Guard that is down', () => {
    const t = duel(disarmer);
    t.rule('b', { guard: -2 });
    expect(t.turn(disarm, pass('b'))).toEqual([turnBegan(2)]);
  });

  it('is refused against a shield', () => {
    expect(duel(disarmer, { shield: true }).refusal('declare', disarm)).toBe(
      "skill.disarming: Disarming doesn't work on B, who holds a shield.",
    );
  });
});
