import { ANN, asked, BOB, fact, mage, paid, speciality, spell, tableOf } from '../../../../test/diceless/index.js';

const seer = () => tableOf({ a: { ...mage('DIVINATION'), owner: 'ann' } });
const ask = { ...spell('DIVINATION', 2), question: 'Who did it?' };

describe('Divination', () => {
  it('opens a question, which the GM answers once', () => {
    const t = seer();
    const answer = { question: 'e2', answer: 'The butler' };
    expect(t.cast('a', ask)).toEqual([...paid('a', 'DIVINATION', 2), asked('a', 'e2', 'DIVINATION', 2, 'Who did it?')]);
    expect(t.do('answerQuestion', answer)).toEqual([fact('QuestionAnswered', 'gm.question', 'a', answer)]);
    expect([...t.state.questions]).toEqual([
      { id: 'e2', kind: 'DIVINATION', character: 'a', power: 2, text: 'Who did it?', answer: 'The butler' },
    ]);
    expect(t.refusal('answerQuestion', answer)).toBe(
      'gm.question: That question has been answered. A retcon can amend the answer.',
    );
  });

  it('has no answer to a question that nobody asked', () => {
    expect(seer().refusal('answerQuestion', { question: 'e9', answer: 'No' })).toBe(
      'NOT_FOUND table.references: There is no question "e9".',
    );
  });

  it('keeps the question and the answer from other players, even with open sheets', () => {
    const t = seer();
    t.do('setHouseRules', { openSheets: true });
    t.cast('a', ask);
    expect([t.seenBy(BOB), t.isReadableBy(BOB), t.isReadableBy(ANN)]).toEqual([
      paid('a', 'DIVINATION', 2),
      false,
      true,
    ]);
    t.do('answerQuestion', { question: 'e3', answer: 'The butler' });
    expect([t.toldTo(BOB), t.toldTo(ANN)]).toEqual(['', 'The GM answers A: “The butler”.']);
  });

  it('can leave its question to be asked aloud', () => {
    expect(seer().cast('a', spell('DIVINATION', 1)).at(-1)).toEqual(
      asked('a', 'e2', 'DIVINATION', 1, 'What does the caster learn?'),
    );
  });

  it.each([
    [1, 'in what the caster touches'],
    [2, 'within sight'],
    [3, 'for a few miles around'],
  ])('at power %i detects magic %s', (power, reach) => {
    expect(seer().cast('a', { ...spell('DIVINATION', power), detectMagic: true })).toEqual([
      ...paid('a', 'DIVINATION', power),
      asked('a', 'e2', 'DETECTION', power, `What magic is there ${reach}?`),
    ]);
  });

  it('as a speciality, leaves a favour owed, and detects nothing', () => {
    const t = seer();
    expect(t.refusal('castSpell', { character: 'a', spell: { ...speciality('DIVINATION'), detectMagic: true } })).toBe(
      'spell.divination: The speciality of Divination detects nothing.',
    );
    expect(t.cast('a', speciality('DIVINATION'))).toEqual([
      ...paid('a', 'DIVINATION', 10),
      asked('a', 'e2', 'UNRAVELLED_TIME', 10, 'When is the favour repaid?'),
    ]);
  });
});

describe('A hint of magic', () => {
  const hint = { characters: ['a', 'b', 'c'], minimumPotential: 2, hint: 'The air hums' };

  it('reaches the casters who have enough Magical Potential', () => {
    const t = tableOf({ a: { magicalPotential: 1 }, b: { magicalPotential: 2 }, c: {} });
    expect(t.do('hintAtMagic', hint)).toEqual([fact('MagicSensed', 'magic.detection', 'b', { hint: 'The air hums' })]);
    expect(t.refusal('hintAtMagic', { ...hint, minimumPotential: 3 })).toBe(
      'magic.detection: None of them has Magical Potential 3 or more.',
    );
  });
});
