import { buildSchema } from 'graphql';
import { readFileSync } from 'node:fs';
import { QueryClient, QueryObserver } from '@tanstack/react-query';
import { queryCache } from './queries.js';
import { learnSchema } from './schema.js';
import { objectionInWords, refusalInWords } from './wording.js';

learnSchema(buildSchema(readFileSync('schema.graphql', 'utf8')));
const initialData = { campaign: { characters: { nodes: [{ id: 'c-e7', name: 'Odo' }] } } };
new QueryObserver(new QueryClient({ queryCache }), { queryKey: ['cast'], initialData, staleTime: Infinity }).subscribe(
  () => undefined,
);

describe('A refusal, in the words of the table', () => {
  it.each([
    ['maxHp must not be less than 1.', 'maxHp', 'Max HP must not be less than 1.'],
    [
      'edits.0.amend.command.declare.spell.targets.1.points is too large.',
      'edits.0.amend.command.declare.spell.targets.1.points',
      'Spell › Targets 2 › Points is too large.',
    ],
    ['each value in faces must not be less than 1.', 'faces', 'Faces must not be less than 1.'],
    [
      'Variable "$input" got invalid value "x" at "input.faces[1]"; Int cannot represent non-integer value: "x"',
      null,
      'Faces 2 must be a whole number.',
    ],
    ['Only under the house rule typedDice.', null, 'Only under the house rule “Typed dice”.'],
    ['Use memoriseSpell, or `item`, or NEVER.', null, 'Use “Memorise spell”, or “Item”, or “Never”.'],
    ['The fight is not waiting for "c-e7".', null, 'The fight is not waiting for “Odo”.'],
    ['The fight "f-e9" is over.', null, 'The fight is over.'],
    ['An NPC needs DEX 12.', null, 'An NPC needs DEX 12.'],
    ['The id "c-e7" is taken.', null, 'The id "c-e7" is taken.'],
    [
      'Only a GM moves deVere or ORC_KING, who has no "maxHp".',
      null,
      'Only a GM moves deVere or ORC_KING, who has no “maxHp”.',
    ],
  ])('says %s', (message, field, said) => {
    expect(refusalInWords({ message, field })).toBe(said);
  });
});

test.each([
  ['The fight "belfry" was over by then.', 'The fight was over by then.'],
  ['The character "g-e53-1" that this named was not there.', 'The character that this named was not there.'],
  ['The character "c-e7" that this named was not there.', 'The character “Odo” that this named was not there.'],
  ['effects.0.condition.id names the condition "numb".', 'Effects 1 › Condition › Id names the condition “numb”.'],
])('why an entry is void is told in the words of the table: %s', (message, said) => {
  expect(objectionInWords(message)).toBe(said);
});
