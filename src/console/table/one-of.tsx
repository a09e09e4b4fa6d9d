import { useId, type ReactNode } from 'react';
import type { Choice } from '../ui/form.js';

interface OneOfProps {
  readonly label: string;
  readonly choices: readonly Choice[];
  readonly value: string;
  readonly onChange: (value: string) => void;
}

/** One of a few choices, all in view. */
export function OneOf({ label, choices, value, onChange }: OneOfProps): ReactNode {
  const name = useId();
  return (
    <div className="one-of" role="radiogroup" aria-labelledby={name}>
      <span className="label" id={name}>
        {label}
      </span>
      <div className="chips">
        {choices.map((choice) => (
          <label key={choice.value} className="chip" title={choice.about}>
            <input type="radio" name={name} checked={choice.value === value} onChange={() => onChange(choice.value)} />
            {choice.label}
          </label>
        ))}
      </div>
    </div>
  );
}
