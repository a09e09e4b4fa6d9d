import { ask } from '../rulings/ask.js';
import { powerOf } from './casting.js';
import { type MajorSpell, NOBODY } from './major-spell.js';

const DETECTION_REACH = ['in what the caster touches', 'within sight', 'for a few miles around'];

export const divination: MajorSpell = {
  rule: 'spell.divination',
  name: 'Divination',
  description:
    'Asks the GM one question in private. Power 1 finds what is common knowledge now; 2 what is rare now, or common in the future; ' +
    '3 what is secret now, or rare in the future. It can detect magic instead.',
  speciality: "unravels time, so that the caster's party is owed a rescue.",
  ruling: 'The question, or the favour, stays open until the GM settles it.',
  step: 'EFFECTS',
  reads: ['question', 'detectMagic'],
  aim: () => NOBODY,
  choices: () => [{ detectMagic: true }],
  objection: (_state, { spell }) =>
    spell.special && spell.detectMagic ? 'The speciality of Divination detects nothing.' : undefined,
  work(draft, cast) {
    const { special, detectMagic, question } = cast.spell;
    if (special) ask(draft, cast, 'UNRAVELLED_TIME', question ?? 'When is the favour repaid?');
    else if (detectMagic)
      ask(
        draft,
        cast,
        'DETECTION',
        question ?? `What magic is there ${DETECTION_REACH[powerOf(cast.spell) - 1] ?? ''}?`,
      );
    else ask(draft, cast, 'DIVINATION', question ?? 'What does the caster learn?');
  },
};
