import type { ReactNode } from 'react';
import type { Card } from '../session/game.js';
import { Chips } from '../ui/chips.js';
import { Select } from '../ui/form.js';

const MOST_CHIPS = 8;
const PICKED_AT_FIRST = 4;

/** The PCs, and then the NPCs who came last. */
export const likeliestFirst = (cast: readonly Card[]): Card[] => [
  ...cast.filter(({ kind }) => kind === 'PC'),
  ...cast.filter(({ kind }) => kind !== 'PC').toReversed(),
];

/** Those who were picked and are still there, or the first few until any are. */
export const pickedOf = (cast: readonly Card[], ids: readonly string[] | undefined): Card[] =>
  ids ? cast.filter(({ id }) => ids.includes(id)) : cast.slice(0, PICKED_AT_FIRST);

interface PickerProps {
  readonly label: string;
  readonly cast: readonly Card[];
  readonly picked: readonly Card[];
  readonly onChange: (ids: readonly string[]) => void;
}

/** Some of the characters. The first few are a tap away, and a crowd is kept in a list. */
export function Picker({ label, cast, picked, onChange }: PickerProps): ReactNode {
  const ids = picked.map(({ id }) => id);
  const choices = cast.map(({ id, name }) => ({ value: id, label: name }));
  const chips = choices.filter(({ value }, place) => place < MOST_CHIPS || ids.includes(value));
  const others = choices.filter((choice) => !chips.includes(choice));
  return (
    <div className="chart-picker">
      <Chips {...{ label, onChange }} choices={chips} picked={ids} />
      {others.length > 0 && (
        <Select
          label="Add another"
          choices={[{ value: '', label: 'Add another…' }, ...others]}
          value=""
          onChange={(id) => onChange([...ids, id])}
        />
      )}
    </div>
  );
}
