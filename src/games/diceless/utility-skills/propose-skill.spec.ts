import { ANN, fact, tableOf } from '../../../../test/diceless/index.js';

const proposal = { character: 'a', skill: 'LARCENY', task: 'The vault', helpers: ['b'] };
const answered = (accepted, reason) =>
  fact('ProposalAnswered', 'test.skill', 'a', { proposal: 'e3', accepted, reason });
const pointSpent = (character) => fact('SkillPointSpent', 'test.skill', character);
const succeeded = (fields) =>
  fact('SkillUsed', 'utility.larceny', 'a', { skill: 'LARCENY', task: 'The vault', outcome: 'SUCCESS', ...fields });

function proposed(b = { utilitySkills: ['LARCENY'] }) {
  const t = tableOf({ a: { owner: 'ann', utilitySkills: ['LARCENY'] }, b });
  t.do('proposeSkill', proposal, ANN);
  return t;
}

describe('A proposal', () => {
  it('costs nothing while it waits, or if it is denied', () => {
    const t = proposed();
    expect(t.last.events).toEqual([
      fact('SkillProposed', 'test.skill', 'a', { ...proposal, proposal: 'e3', targets: [], contestOnly: false }),
    ]);
    expect(t.do('answerProposal', { proposal: 'e3', accept: false, reason: 'No lock' })).toEqual([
      answered(false, 'No lock'),
    ]);
    expect(t.refusal('answerProposal', { proposal: 'e3', accept: true })).toBe(
      'NOT_FOUND table.references: There is no open proposal "e3".',
    );
  });

  it("is carried out against the GM's threshold if it is accepted", () => {
    expect(proposed().do('answerProposal', { proposal: 'e3', accept: true, threshold: 14 })).toEqual([
      answered(true),
      pointSpent('a'),
      pointSpent('b'),
      succeeded({ helpers: ['b'], threshold: 14 }),
    ]);
  });

  it('leaves its helpers their points if the task is free', () => {
    expect(proposed().do('answerProposal', { proposal: 'e3', accept: true })).toEqual([
      answered(true),
      pointSpent('a'),
      succeeded({ helpers: [] }),
    ]);
  });

  it("is checked at once for its own character and its targets, and only by the GM for a helper's sheet", () => {
    const t = proposed({});
    expect(t.refusal('proposeSkill', { ...proposal, skill: 'RESEARCH' }, ANN)).toBe(
      "test.skill: A doesn't know Research.",
    );
    expect(t.refusal('proposeSkill', { ...proposal, targets: ['a'] }, ANN)).toMatch(/^test.contest/);
    expect(t.refusal('answerProposal', { proposal: 'e3', accept: true, threshold: 14 })).toBe(
      "test.skill: B doesn't know Larceny.",
    );
  });
});
