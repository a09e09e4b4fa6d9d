import type { ReactNode } from 'react';
import type { Choice } from './form.js';

interface ChipsProps {
  readonly label: string;
  readonly hint?: string;
  readonly choices: readonly Choice[];
  readonly picked: readonly string[];
  readonly onChange: (picked: readonly string[]) => void;
}

/** Any number of a few choices, kept in the order in which they were picked. */
export function Chips({ label, hint, choices, picked, onChange }: ChipsProps): ReactNode {
  const toggle = (value: string): void =>
    onChange(picked.includes(value) ? picked.filter((other) => other !== value) : [...picked, value]);
  return (
    <fieldset className="field whole">
      <legend className="label">{label}</legend>
      <div className="chips">
        {choices.map(({ value, label: name, about }) => (
          <label key={value} className="chip" title={about}>
            <input type="checkbox" checked={picked.includes(value)} onChange={() => toggle(value)} />
            {name}
          </label>
        ))}
      </div>
      <p className="hint">{choices.length === 0 ? 'There are none to choose from yet.' : hint}</p>
    </fieldset>
  );
}
