import { ANN, BOB, duel, GM, mage, spell, tableOf } from '../../../test/diceless/index.js';
import { challengesSeen, promptsFor, proposalsSeen, questionsSeen } from './prompts.js';

const idsOf = (items) => items.map(({ id }) => id);
const seenByEach = (t, list) => [GM, ANN, BOB].map((viewer) => idsOf(list(t.state, t.sight(viewer))));

function busyTable() {
  const t = tableOf({
    a: { ...mage('DIVINATION'), combatRating: 1, utilitySkills: ['LARCENY'], owner: 'ann' },
    b: { owner: 'bob' },
    n: { kind: 'NPC', owner: 'cy' },
    h: { kind: 'NPC', hidden: true },
  });
  t.cast('a', spell('DIVINATION', 1));
  t.cast('a', spell('DIVINATION', 1));
  t.do('answerQuestion', { question: 'e5', answer: 'No' });
  t.do('proposeSkill', { character: 'a', skill: 'LARCENY', targets: ['b'] });
  t.do('proposeSkill', { character: 'a', skill: 'LARCENY', targets: ['b', 'h'] });
  t.do('challenge', { character: 'a', opponent: 'b' });
  t.do('challenge', { character: 'a', opponent: 'n' });
  return t;
}

describe('What stands open', () => {
  it("is seen by the GM and the character's player, if it is a question or a proposal", () => {
    expect(seenByEach(busyTable(), questionsSeen)).toEqual([['e5', 'e6'], ['e5', 'e6'], []]);
    expect(seenByEach(busyTable(), proposalsSeen)).toEqual([['e8', 'e9'], ['e8'], []]);
  });

  it('is seen by all, if it is a challenge', () => {
    expect(seenByEach(busyTable(), challengesSeen)).toEqual(Array(3).fill(['e10', 'e11']));
  });
});

describe('Prompts', () => {
  it('put questions and proposals to the GM, and a challenge to whoever plays its opponent', () => {
    const t = busyTable();
    const promptsOf = (viewer) => Object.values(promptsFor(t.state, t.sight(viewer))).map(idsOf);
    expect([GM, ANN, BOB].map(promptsOf)).toEqual([
      [[], ['e11'], ['e8', 'e9'], ['e6'], [], []],
      [[], [], [], [], [], []],
      [[], ['e10'], [], [], [], []],
    ]);
  });

  it('ask a player for the move of their own fighter, and for nobody else', () => {
    const t = duel({ owner: 'ann' }, { owner: 'bob' });
    expect([GM, ANN, BOB].map((viewer) => promptsFor(t.state, t.sight(viewer)).moves)).toMatchObject([
      [],
      [{ character: 'a', fight: 'f', turn: 1, phase: 'DECLARING' }],
      [],
    ]);
    expect(() => t.options('a', BOB)).toThrow('A is not your character.');
  });
});
