import { getNamedType, isRequiredInputField, type GraphQLInputField } from 'graphql';
import { useId, useState, type ReactNode } from 'react';
import { Chips } from '../ui/chips.js';
import { Select, type Choice } from '../ui/form.js';
import { spelledOut } from '../ui/words.js';
import { ANOTHER } from './choices.js';
import { hintOf } from './descriptions.js';
import { asList, isList } from './values.js';

export interface ControlProps {
  readonly field: GraphQLInputField;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

const LONG_TEXTS = ['notes', 'belongings', 'answer', 'description'];
const NONE = { value: '', label: '—' };
const YES_OR_NO = [NONE, { value: 'true', label: 'Yes' }, { value: 'false', label: 'No' }];

const shown = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? String(value) : '';

const isNumeric = ({ type }: GraphQLInputField): boolean => ['Int', 'Float'].includes(getNamedType(type).name);

/** An entry of the past can name what is no longer on offer. */
const including = (choices: readonly Choice[], values: readonly string[]): Choice[] => [
  ...choices,
  ...values
    .filter((value) => !choices.some((choice) => choice.value === value))
    .map((value) => ({ value, label: value })),
];

export function Several({ field, value, onChange, choices }: ControlProps & { choices: readonly Choice[] }): ReactNode {
  const picked = asList(value).map(shown);
  return (
    <Chips
      label={spelledOut(field.name)}
      hint={hintOf(field)}
      choices={including(choices, picked)}
      {...{ picked, onChange }}
    />
  );
}

export function Checkbox({ field, value, onChange }: ControlProps): ReactNode {
  const off = isRequiredInputField(field) || field.defaultValue !== undefined ? false : undefined;
  const hint = useId();
  return (
    <div className="field check">
      <label>
        <input
          type="checkbox"
          aria-describedby={hint}
          checked={value === true}
          onChange={({ target }) => onChange(target.checked || off)}
        />
        {spelledOut(field.name)}
      </label>
      <p className="hint" id={hint}>
        {hintOf(field)}
      </p>
    </div>
  );
}

function Input({
  field,
  value,
  onChange,
  choices,
  id,
}: ControlProps & { choices?: readonly Choice[]; id: string }): ReactNode {
  const [text, describedBy] = [shown(value), `${id}-hint`];
  const parse = (typed: string): unknown => (isNumeric(field) && typed !== '' ? Number(typed) : typed);
  const [isTyped, setTyped] = useState(false);
  const pick = (picked: string): void => {
    setTyped(picked === ANOTHER.value);
    onChange(picked.trim());
  };
  if (choices && !isTyped && getNamedType(field.type).name !== 'String') {
    return (
      <Select {...{ id, describedBy }} onChange={pick} choices={including([NONE, ...choices], [text])} value={text} />
    );
  }
  if (getNamedType(field.type).name === 'Boolean') {
    return (
      <Select
        {...{ id, describedBy }}
        choices={YES_OR_NO}
        value={text}
        onChange={(picked) => onChange(picked === '' ? undefined : picked === 'true')}
      />
    );
  }
  const common = {
    id,
    'aria-describedby': describedBy,
    'aria-required': isRequiredInputField(field),
    autoComplete: 'off',
  };
  if (isList(field)) {
    const items = (typed: string): unknown[] =>
      typed
        .split(isNumeric(field) ? /[,\s]/ : ',')
        .map((item) => item.trim())
        .filter(Boolean)
        .map(parse);
    return (
      <input
        {...common}
        placeholder="Separate with commas"
        defaultValue={asList(value).join(', ')}
        onChange={({ target }) => onChange(items(target.value))}
      />
    );
  }
  const change = ({ target }: { target: { value: string } }): void => {
    onChange(isNumeric(field) && target.value === '' ? undefined : parse(target.value));
  };
  if (LONG_TEXTS.includes(field.name)) return <textarea {...common} rows={3} value={text} onChange={change} />;
  const step = getNamedType(field.type).name === 'Float' ? 'any' : undefined;
  return (
    <>
      <input
        {...common}
        type={isNumeric(field) ? 'number' : 'text'}
        list={choices && !isTyped ? `${id}-list` : undefined}
        step={step}
        value={text}
        onChange={change}
      />
      {choices && (
        <datalist id={`${id}-list`}>
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value} />
          ))}
        </datalist>
      )}
    </>
  );
}

/** One value, or a list of plain ones, under its label. */
export function Single(props: ControlProps & { choices?: readonly Choice[] }): ReactNode {
  const { field, value, choices } = props;
  const id = useId();
  const width = LONG_TEXTS.includes(field.name) ? 'whole' : isNumeric(field) && !isList(field) ? 'narrow' : '';
  return (
    <div className={`field ${width}`}>
      <label className="label" htmlFor={id}>
        {spelledOut(field.name)}
      </label>
      <Input {...props} id={id} />
      <p className="hint" id={`${id}-hint`}>
        {choices?.find((choice) => choice.value === value)?.about ?? hintOf(field)}
      </p>
    </div>
  );
}
