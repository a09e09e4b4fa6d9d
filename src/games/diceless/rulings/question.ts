import type { z } from 'zod';
import { characterRef, choice, identifier, shape, text, whole } from '../../../engine/index.js';

export const QuestionKind = choice('QuestionKind', 'What a GM is asked to settle.', [
  'DIVINATION',
  'DETECTION',
  'UNRAVELLED_TIME',
  'DESTRUCTION',
  'UNRAVELLING',
  'CHAOS_STORM',
]);
export type QuestionKind = z.infer<typeof QuestionKind>;

export const Question = shape(
  'Question',
  "Something that only a GM can decide. It is for GMs and the caster's player.",
  {
    id: identifier("The question's id."),
    kind: QuestionKind,
    character: characterRef('The caster whose spell raised it.'),
    power: whole("The spell's power, which says how much can be learnt or done."),
    text: text('What is asked.'),
    answer: text("The GM's answer, once there is one.").nullable(),
  },
);
export type Question = Readonly<z.infer<typeof Question>>;
