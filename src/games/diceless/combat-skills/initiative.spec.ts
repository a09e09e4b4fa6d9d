import {
  attack,
  brute,
  duel,
  giveUp,
  hit,
  knows,
  mage,
  minorSpell,
  pass,
  Table,
  turnBegan,
} from '../../../../test/diceless/index.js';

const quick = knows('INITIATIVE');
const ambush = attack('a', 'b', 'INITIATIVE');

describe('Initiative', () => {
  it('needs DEX 12', () => {
    expect(new Table().refusalOfSheet({ ...quick, dex: 11 })).toBe(
      'skill.initiative: Initiative needs DEX 12 or more.',
    );
  });

  it('opens the fight with a turn 0, on which only its users declare', () => {
    const t = duel({}, quick);
    expect(t.last.events.at(-1)).toEqual({ ...turnBegan(0), rule: 'skill.initiative' });
    expect(t.fightView().awaiting).toEqual(['b']);
    expect(t.refusal('declare', pass('a'))).toBe(
      'skill.initiative: Only those who can use Initiative declare on turn 0.',
    );
  });

  it('opens no turn 0 for a fighter who is too deranged to use it', () => {
    expect(duel({ ...quick, sanity: 0 }).last.events.at(-1)).toEqual(turnBegan(1));
  });

  it('passes the Guard with the whole attack, and uses up nothing of turn 1', () => {
    const t = duel({ ...brute(2), ...knows('INITIATIVE', 'DISARMING') });
    expect(t.turn(ambush)).toEqual([hit('a', 'b', { hp: 2 }, 'skill.initiative'), turnBegan(1)]);
    expect(t.refusal('declare', attack('a', 'b', 'DISARMING'))).toBeUndefined();
  });

  it('meets the Guard of a target who used it too', () => {
    expect(duel(quick, quick).turn(ambush, attack('b', 'a', 'INITIATIVE'))).toEqual([
      hit('a', 'b', { guard: 1 }, 'skill.initiative'),
      hit('b', 'a', { guard: 1 }, 'skill.initiative'),
      turnBegan(1),
    ]);
  });

  it('passes the Guard of a target who has it and passed', () => {
    expect(duel(quick, quick).turn(ambush, pass('b'))).toEqual([
      hit('a', 'b', { hp: 1 }, 'skill.initiative'),
      turnBegan(1),
    ]);
  });

  it.each([attack('a', 'b'), pass('a', 'ACROBATICS'), giveUp('a')])(
    'is the only move of turn 0 but for a plain pass: not %j',
    (move) => {
      expect(duel(knows('INITIATIVE', 'ACROBATICS')).refusal('declare', move)).toBe(
        'skill.initiative: On turn 0 a fighter attacks with Initiative, or passes.',
      );
    },
  );

  it('takes a weapon', () => {
    expect(duel({ ...quick, ...mage() }).refusal('declare', minorSpell('a', 'b', 'INITIATIVE'))).toBe(
      "skill.initiative: Initiative doesn't go with a minor spell.",
    );
  });

  it("can't be saved for later", () => {
    const t = duel(quick);
    t.turn(pass('a'));
    expect(t.refusal('declare', ambush)).toBe('skill.initiative: Initiative is for turn 0 only.');
  });
});
