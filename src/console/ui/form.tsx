import type { ReactNode } from 'react';

interface FormProps {
  readonly className?: string;
  /** It is handed a way to read each named control. */
  readonly onSubmit: (valueOf: (name: string) => string) => void;
  readonly children: ReactNode;
}

export function Form({ className, onSubmit, children }: FormProps): ReactNode {
  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        onSubmit((name) => {
          const value = data.get(name);
          return typeof value === 'string' ? value.trim() : '';
        });
      }}
    >
      {children}
    </form>
  );
}

export function Labelled({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <label className="field">
      <span className="label">{label}</span>
      {children}
    </label>
  );
}

export interface Choice {
  readonly value: string;
  readonly label: string;
  readonly about?: string;
  /** The heading that it is listed under, after those with none. */
  readonly group?: string;
}

interface SelectProps {
  readonly id?: string;
  readonly label?: string;
  readonly describedBy?: string;
  readonly choices: readonly Choice[];
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function Select({ id, label, describedBy, choices, value, onChange }: SelectProps): ReactNode {
  const optionsIn = (group?: string): ReactNode =>
    choices
      .filter((choice) => choice.group === group)
      .map((choice) => (
        <option key={choice.value} value={choice.value}>
          {choice.label}
        </option>
      ));
  return (
    <select
      id={id}
      aria-label={label}
      aria-describedby={describedBy}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    >
      {optionsIn()}
      {[...new Set(choices.flatMap(({ group }) => group ?? []))].map((group) => (
        <optgroup key={group} label={group}>
          {optionsIn(group)}
        </optgroup>
      ))}
    </select>
  );
}
