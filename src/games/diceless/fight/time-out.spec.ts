import {
  attack,
  BOB,
  declared,
  declined,
  duel,
  guardLost,
  inFight,
  knows,
  pass,
  tableOf,
  turnBegan,
} from '../../../../test/diceless/index.js';
import { diceless } from '../index.js';

const TIMED = { deadlineSeconds: 60 };
const timeIsUp = inFight('DeadlinePassed', 'fight.deadline');
const deadlineSet = (seconds) => inFight('DeadlineSet', 'fight.deadline', undefined, { seconds });
const deadlinesOf = (t) => diceless.fights.deadlines(t.state);
const isWaitingSinceLastEntry = (t) => deadlinesOf(t)[0].waitingSince === t.last.time;

describe('A deadline', () => {
  it('is set with a fight or during it, and falls due as a command', () => {
    const t = duel({}, {}, TIMED);
    expect(t.last.events.slice(-2)).toEqual([deadlineSet(60), turnBegan(1)]);
    expect(t.do('setDeadline', { fight: 'f', seconds: 5 })).toEqual([deadlineSet(5)]);
    expect(deadlinesOf(t)).toEqual([
      {
        fight: 'f',
        turn: 1,
        seconds: 5,
        waitingSince: t.last.time,
        command: { name: 'timeOut', input: { fight: 'f' } },
      },
    ]);
    expect(t.fightView()).toMatchObject({ deadlineSeconds: 5, waitingSince: t.last.time });
  });

  it('goes when it is lifted, and with its fight', () => {
    const [lifted, ended] = [duel({}, {}, TIMED), duel({}, {}, TIMED)];
    lifted.do('setDeadline', { fight: 'f' });
    ended.do('endFight', { fight: 'f' });
    for (const t of [lifted, ended]) expect([deadlinesOf(t), t.fightView().waitingSince]).toEqual([[], null]);
  });

  it('starts again whenever the fight may be waiting for someone else, and not otherwise', () => {
    const t = tableOf({ a: {}, b: {}, c: {} }).fight('a', 'b', TIMED);
    const restarts = ([name, input]) => t.do(name, input) && isWaitingSinceLastEntry(t);
    expect(
      [
        ['joinFight', { fight: 'f', character: 'c', side: 'red' }],
        ['forfeit', { character: 'a' }],
        ['declare', pass('b')],
        ['offerTruce', { character: 'b' }],
      ].map(restarts),
    ).toEqual([true, true, true, false]);
  });

  it('makes the one who is awaited pass', () => {
    const t = duel({}, {}, TIMED);
    expect(t.do('timeOut', { fight: 'f' })).toEqual([timeIsUp, declared('a', 'PASS')]);
    expect(t.last.command.input).toEqual({ fight: 'f', characters: ['a'], reacting: false });
    expect(t.isReadableBy(BOB)).toBe(true);
  });

  it('makes everyone pass who is awaited in a free order', () => {
    const t = duel({}, {}, TIMED);
    t.do('setHouseRules', { declarationOrder: 'FREE' });
    expect(t.do('timeOut', { fight: 'f' })).toEqual([
      timeIsUp,
      declared('a', 'PASS'),
      declared('b', 'PASS'),
      turnBegan(2),
    ]);
  });

  it('makes those awaited for a reaction pass, unnamed', () => {
    const t = duel(knows('DISARMING'), knows('DISENGAGE'), TIMED);
    t.turn(attack('a', 'b', 'DISARMING'), pass('b'));
    expect(t.do('timeOut', { fight: 'f' })).toEqual([
      timeIsUp,
      declined('b'),
      guardLost('b', 2, 'skill.disarming'),
      turnBegan(2),
    ]);
    expect(t.isReadableBy(BOB)).toBe(false);
  });

  it('holds to whom, and for what, it was recorded', () => {
    const t = duel(knows('DISARMING'), knows('DISENGAGE'), TIMED);
    const stale = 'fight.deadline: The fight is not waiting for any of them.';
    t.turn(attack('a', 'b', 'DISARMING'));
    expect(t.refusal('timeOut', { fight: 'f', characters: ['a'] })).toBe(stale);
    expect(t.refusal('timeOut', { fight: 'f', reacting: true })).toBe(stale);
    t.turn(pass('b'));
    expect(t.refusal('timeOut', { fight: 'f', reacting: false })).toBe(stale);
  });
});
