import type { MoveFragment } from '../../../generated/graphql.js';
import type { Choice } from '../../../ui/form.js';
import { spelledOut } from '../../../ui/words.js';

type Declared = NonNullable<MoveFragment['input']['declare']>;

/** What things are called, by their ids. */
export interface Names {
  /** A power goes by the item that it is used from, if it is. */
  readonly use: (ability: string, item?: string | null) => string;
  readonly effect: (id: string) => string;
}

const plain = (label: string): Choice => ({ value: '', label });
const worded = (label: string): Choice => ({ value: label, label });

function actionOf({ action, minorSpell, spell, ability, item }: Declared, names: Names): Choice {
  if (spell) return worded(`Cast ${spelledOut(spell.name)}`);
  if (ability) return { value: `${ability}/${item ?? ''}`, label: `Use ${names.use(ability, item)}` };
  return worded(minorSpell ? 'Minor spell' : action === 'PASS' ? 'Skill alone' : spelledOut(action));
}

function mannerOf({ spell }: Declared, names: Names): Choice {
  if (spell?.effect) return { value: spell.effect, label: `Unravel ${names.effect(spell.effect)}` };
  if (spell?.detectMagic) return worded('Detect magic');
  return spell?.distance ? worded(spelledOut(spell.distance)) : plain('As usual');
}

/** What tells declarations apart, but for their targets, in the order in which it is asked. */
const QUESTIONS: Readonly<Record<string, (move: Declared, names: Names) => Choice>> = {
  Action: actionOf,
  From: ({ spell }, names) =>
    spell?.source ? { value: spell.source, label: names.effect(spell.source) } : plain('Memory'),
  Power: ({ spell }) => (spell ? worded(spell.special ? 'Speciality' : String(spell.power ?? 1)) : plain('None')),
  How: mannerOf,
  With: ({ skill }) => (skill ? worded(spelledOut(skill)) : plain('No skill')),
};

export type Answers = Readonly<Record<string, string>>;

interface Step {
  readonly question: string;
  readonly choices: readonly Choice[];
  readonly answer: Choice;
}

/** The questions that are worth asking, and the moves that their answers leave. Each begins at its first choice. */
export function narrowed(
  options: readonly MoveFragment[],
  answers: Answers,
  names: Names,
): { steps: Step[]; moves: readonly MoveFragment[] } {
  const steps: Step[] = [];
  let moves = options;
  for (const [question, choiceOf] of Object.entries(QUESTIONS)) {
    const answered = moves.flatMap((move) =>
      move.input.declare ? [{ move, choice: choiceOf(move.input.declare, names) }] : [],
    );
    const choices = [...new Map(answered.map(({ choice }) => [choice.value, choice])).values()];
    const answer = choices.find(({ value }) => value === answers[question]) ?? choices[0];
    if (answer && (choices.length > 1 || answer.value !== '')) steps.push({ question, choices, answer });
    moves = answered.filter(({ choice }) => choice.value === answer?.value).map(({ move }) => move);
  }
  return { steps, moves };
}
