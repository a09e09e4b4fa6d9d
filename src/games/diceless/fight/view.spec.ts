import {
  ANN,
  attack,
  BOB,
  cast,
  duel,
  GM,
  knows,
  mage,
  pass,
  spell,
  tableOf,
} from '../../../../test/diceless/index.js';
import { Sight } from '../../../engine/secrets/sight.js';
import { diceless } from '../index.js';

const fighter = (character, side, fields = {}) => ({
  character,
  side,
  status: 'STANDING',
  guard: 2,
  skillsSpent: [],
  heldOff: false,
  barred: false,
  offersTruce: false,
  ...fields,
});
const declaration = (character, action, fields) => ({
  character,
  action,
  target: null,
  skill: null,
  spell: null,
  power: null,
  voided: false,
  ability: null,
  abilityName: null,
  abilityTargets: null,
  ...fields,
});

describe('The view of a fight', () => {
  it('shows anyone who stands where, what is declared, and who declares next', () => {
    const t = tableOf({ a: knows('DISARMING'), b: mage('WARDING'), c: {} }).fight('a', ['b', 'c']);
    t.turn(attack('a', 'b', 'DISARMING'), cast('b', spell('WARDING', 2)));
    t.rule('a', { voidAction: true });
    t.do('offerTruce', { character: 'c' });
    expect(t.fightView(BOB)).toEqual({
      id: 'f',
      sides: ['red', 'blue'],
      turn: 1,
      phase: 'DECLARING',
      awaiting: ['c'],
      isStalled: false,
      winner: null,
      fighters: [
        fighter('a', 'red', { skillsSpent: ['DISARMING'] }),
        fighter('b', 'blue'),
        fighter('c', 'blue', { offersTruce: true }),
      ],
      declarations: [
        declaration('a', 'ATTACK', { target: 'b', skill: 'DISARMING', voided: true }),
        declaration('b', 'CAST', { spell: 'WARDING', power: 2 }),
      ],
      sparring: false,
      deadlineSeconds: null,
      waitingSince: null,
    });
  });

  it('leaves out, of the past, a fighter who is hidden today', () => {
    const t = tableOf({ a: {}, b: {}, h: { kind: 'NPC', hidden: true } });
    const today = t.state;
    t.fight(['a', 'h'], 'b');
    t.turn(pass('a'), pass('h'));
    const { fighters, declarations } = diceless.fights.view(t.state, 'f', Sight.of(diceless, BOB, today, t.state));
    expect([fighters, declarations].map((list) => list.map(({ character }) => character))).toEqual([['a', 'b'], ['a']]);
  });

  it('shows who is awaited for a reaction only to the GM and their own player', () => {
    const t = duel({ ...knows('DISENGAGE'), owner: 'ann' }, knows('DISARMING'));
    t.do('setHouseRules', { openSheets: true });
    t.turn(pass('a'), attack('b', 'a', 'DISARMING'));
    expect([GM, ANN, BOB].map((viewer) => t.fightView(viewer).awaiting)).toEqual([['a'], ['a'], []]);
  });
});
