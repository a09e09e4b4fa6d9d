import { attack, commandOf, duel, knows, mage, pass, spell, tableOf } from '../../../../test/diceless/index.js';
import { pin } from '../../../engine/timeline/pins.js';
import { resolveOrVoid } from '../../../engine/timeline/resolve.js';
import { diceless } from '../index.js';

const passed = (character) => ({ name: 'declare', input: { character, action: 'PASS' } });
const letBe = (character) => ({ name: 'react', input: { character, reaction: 'PASS' } });
const calledOff = { name: 'endFight', input: { fight: 'f' } };

/** What becomes of the last entry at one table, if the story before it had been that of another. */
function replayed(recorded, { state }) {
  const { resolution } = resolveOrVoid(diceless, state, recorded.last);
  return resolution.void
    ? `${resolution.void.rule}: ${resolution.void.message}`
    : (resolution.repairs ?? []).map(({ command }) => command);
}

/** A table after these declarations, and then one more command. */
function after(t, moves, name = undefined, input = undefined) {
  if (moves.length > 0) t.turn(...moves);
  if (name) t.do(name, input);
  return t;
}

const quietTurn = [pass('a'), pass('b')];
const disarm = [attack('a', 'b', 'DISARMING'), pass('b')];
const fencers = () => duel(knows('DISARMING'), knows('DISENGAGE'));
const finished = (t = duel()) => after(t, [], 'endFight', { fight: 'f' });

describe('An entry is pinned', () => {
  const inTurn = { fight: ['f', 'e3'], turn: 2 };
  const openFights = [['f', 2]];

  it.each([
    ['declare', pass('a'), inTurn],
    ['declareMany', { declarations: [pass('a')] }, inTurn],
    ['offerTruce', { character: 'a' }, inTurn],
    ['forfeit', { character: 'a' }, inTurn],
    ['adjudicate', { character: 'a', reason: 'Cover', voidAction: true }, inTurn],
    ['adjudicate', { character: 'a', reason: 'Cover', guard: 1 }, inTurn],
    ['adjudicate', { character: 'a', reason: 'Plot', failSpell: true }, inTurn],
    ['adjudicate', { character: 'a', reason: 'A fall', hp: -1, turn: 2 }, inTurn],
    ['adjudicate', { character: 'a', reason: 'A fall', hp: -1 }, inTurn],
    ['loseSanity', { characters: ['a'], points: 1 }, inTurn],
    ['editSheet', { character: 'a', notes: 'Limps' }, { openFights }],
    ['timeOut', { fight: 'f' }, inTurn],
  ])('to its characters, and to a turn if it belongs to one: %s %j', (name, input, pins) => {
    expect(after(duel(), quietTurn, name, input).last.pins).toEqual({ characters: [['a', 'e1']], ...pins });
  });

  it.each(['endFight', 'setDeadline'])('to its fight if it belongs to no turn of it: %s', (name) => {
    expect(after(duel(), quietTurn, name, { fight: 'f' }).last.pins).toEqual({
      characters: [],
      fight: ['f', 'e3'],
      openFights,
    });
  });

  it('to the next turn if it names that one', () => {
    const turnOf = (turn) => pin(diceless, duel().state, commandOf('declare', { ...pass('a'), turn })).turn;
    expect([1, 2, 3].map(turnOf)).toEqual([1, 2, 1]);
  });

  it('where it was before it was amended, unless it now names another turn or fight', () => {
    const turnOf = (turn, origin) =>
      pin(diceless, duel().state, commandOf('declare', { ...pass('a'), turn }), {
        characters: [],
        fight: ['f', origin],
        turn: 5,
      }).turn;
    expect([turnOf(undefined, 'e3'), turnOf(5, 'e3'), turnOf(1, 'e3'), turnOf(undefined, 'e9')]).toEqual([5, 5, 1, 1]);
    expect(
      pin(diceless, duel().state, commandOf('advanceTime', { days: 1 }), { characters: [], openFights: [] }),
    ).toEqual({ characters: [], openFights: [] });
  });
});

describe('An entry is repaired', () => {
  it('not at all where nothing has changed', () => {
    expect(replayed(after(duel(), [pass('a')]), duel())).toEqual([]);
    expect(replayed(after(duel(), [], 'advanceTime', { days: 1 }), duel())).toEqual([]);
  });

  it('by passes, for earlier declarations that nobody made', () => {
    expect(replayed(after(duel(), [...quietTurn, pass('a')]), duel())).toEqual([passed('a'), passed('b')]);
  });

  it('by a pass, for a turn 0 that nobody answered', () => {
    expect(replayed(after(duel(), [pass('a')]), duel({}, knows('INITIATIVE')))).toEqual([passed('b')]);
  });

  it('by a pass, for an earlier reaction that nobody was asked for', () => {
    expect(replayed(after(fencers(), [...quietTurn, pass('a')]), after(fencers(), disarm))).toEqual([letBe('b')]);
  });

  it('by a pass, for a declaration that a reaction comes after', () => {
    const reaction = after(fencers(), disarm, 'react', { character: 'b', reaction: 'DISENGAGE' });
    expect(replayed(reaction, after(fencers(), disarm))).toEqual([]);
    expect(replayed(reaction, after(fencers(), [disarm[0]]))).toEqual([passed('b')]);
    expect(replayed(after(fencers(), disarm, 'timeOut', { fight: 'f' }), after(fencers(), [disarm[0]]))).toEqual([
      passed('b'),
    ]);
  });

  it.each([
    ['rest', { characters: ['c'], hours: 1 }, [calledOff]],
    ['advanceTime', { hours: 1 }, [calledOff]],
    ['loseSanity', { characters: ['a', 'b'], points: 1 }, [calledOff]],
    ['loseSanity', { characters: ['c'], points: 1 }, []],
  ])('by ending a fight that was over, if it moves the clock or involves a fighter: %s %j', (name, input, repairs) => {
    expect(replayed(after(finished(duel().add({ c: {} })), [], name, input), duel().add({ c: {} }))).toEqual(repairs);
  });

  it('by ending the fight of those whom it involves without naming them', () => {
    const asked = () => {
      const t = tableOf({ a: { utilitySkills: ['LARCENY'] }, b: {} });
      t.do('challenge', { character: 'a', opponent: 'b' });
      t.do('proposeSkill', { character: 'a', skill: 'LARCENY' });
      return t.fight('a', 'b');
    };
    expect(replayed(after(finished(asked()), [], 'acceptChallenge', { challenge: 'e3' }), asked())).toEqual([
      calledOff,
    ]);
    expect(replayed(after(finished(asked()), [], 'answerProposal', { proposal: 'e4', accept: true }), asked())).toEqual(
      [calledOff],
    );
    expect(replayed(after(finished(asked()), [], 'acceptChallenge', { challenge: 'e3' }), duel())).toBe(
      'table.references: There is no open challenge "e3".',
    );
    expect(replayed(after(finished(asked()), [], 'answerProposal', { proposal: 'e4', accept: true }), duel())).toBe(
      'table.references: There is no open proposal "e4".',
    );
  });

  it('by ending that fight alone, and not one that was open', () => {
    const parallel = () => duel().add({ c: {}, d: {} }).fight('c', 'd', { id: 'g' });
    expect(replayed(after(finished(parallel()), [], 'advanceTime', { hours: 1 }), parallel())).toEqual([calledOff]);
  });

  it('by playing out a turn that was begun, before that fight is ended', () => {
    expect(replayed(after(finished(), [], 'advanceTime', { hours: 1 }), after(duel(), [attack('a', 'b')]))).toEqual([
      passed('b'),
      calledOff,
    ]);
  });

  it('by bringing a fight that was open up to the turn that it had reached', () => {
    expect(replayed(after(duel(), quietTurn, 'endFight', { fight: 'f' }), after(duel(), [pass('a')]))).toEqual([
      passed('b'),
    ]);
    const late = { fight: 'f', character: 'c', side: 'red' };
    expect(
      replayed(after(duel().add({ c: {} }), quietTurn, 'joinFight', late), after(duel().add({ c: {} }), [pass('a')])),
    ).toEqual([passed('b')]);
  });
});

describe('An entry is void', () => {
  const move = () => after(duel(), [pass('a')]);

  it('if its fight never started, or is another of the same id', () => {
    const never = 'table.pins: The fight "f" that this belonged to never started.';
    expect(replayed(move(), tableOf({ a: {}, b: {} }))).toBe(never);
    expect(replayed(after(duel(), [...quietTurn, pass('a')]), tableOf({ a: {}, b: {}, c: {} }).fight('a', 'b'))).toBe(
      never,
    );
  });

  it('if its fight is over', () => {
    expect(replayed(after(duel(), [...quietTurn, pass('a')]), finished())).toBe(
      'table.pins: The fight "f" was over by then.',
    );
    expect(replayed(finished(), finished().fight('a', 'b', { id: 'g' }))).toBe('fight.end: The fight "f" is over.');
  });

  it('if its turn has gone by', () => {
    expect(replayed(move(), after(duel(), quietTurn))).toBe(
      'table.pins: This was for turn 1, and the fight is on turn 2.',
    );
  });

  it('if its fighter has left the fight', () => {
    const trio = () => tableOf({ a: {}, b: {}, c: {} }).fight(['a', 'c'], 'b');
    expect(replayed(after(trio(), [pass('a')]), after(trio(), [], 'forfeit', { character: 'a' }))).toBe(
      'table.pins: The fighter is not in the fight "f".',
    );
  });

  it('if the effect that it unravels has ended', () => {
    const rivals = () => tableOf({ a: mage('ILLUSION', 'CHAOS') });
    const t = rivals();
    t.cast('a', spell('ILLUSION', 1));
    t.cast('a', { name: 'CHAOS', power: 1, effect: 'e2' });
    expect(replayed(t, rivals())).toBe('spell.chaos: That effect has ended.');
  });
});
