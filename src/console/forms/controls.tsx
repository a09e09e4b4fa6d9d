import { getNamedType, isRequiredInputField, type GraphQLInputField } from 'graphql';
import { useId, useState, type ReactNode } from 'react';
import { nameOf } from '../api/queries.js';
import { Chips } from '../ui/chips.js';
import { Select, type Choice } from '../ui/form.js';
import { spelledOut } from '../ui/words.js';
import { ANOTHER } from './choices.js';
import { hintOf } from './descriptions.js';
import { asList, isList, isSame, namesAnother } from './values.js';

export interface ControlProps {
  readonly field: GraphQLInputField;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
  /** It shows what stands now, and so can't be left open. */
  readonly isStanding?: boolean;
}

const LONG_TEXTS = ['notes', 'belongings', 'answer', 'description', 'text'];
export const NONE = { value: '', label: '—' };
const YES_OR_NO = [NONE, { value: 'true', label: 'Yes' }, { value: 'false', label: 'No' }];

const shown = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? String(value) : '';

const isNumeric = ({ type }: GraphQLInputField): boolean => ['Int', 'Float'].includes(getNamedType(type).name);

/** An entry of the past can name what is no longer on offer. */
const including = (choices: readonly Choice[], values: readonly string[]): Choice[] => [
  ...choices,
  ...values
    .filter((value) => !choices.some((choice) => choice.value === value))
    .map((value) => ({ value, label: nameOf(value) ?? value })),
];

export function Several({ field, value, onChange, choices }: ControlProps & { choices: readonly Choice[] }): ReactNode {
  const picked = asList(value).map(shown);
  const [isTyped, setTyped] = useState(false);
  if (isTyped) return <Single {...{ field, value, onChange }} />;
  return (
    <Chips
      label={spelledOut(field.name)}
      hint={hintOf(field)}
      choices={including(choices, picked)}
      picked={picked}
      onChange={(next) => (next.includes(ANOTHER.value) ? setTyped(true) : onChange(next))}
    />
  );
}

export function Checkbox({ field, value, onChange, isStanding }: ControlProps): ReactNode {
  const off =
    isStanding === true || isRequiredInputField(field) || field.defaultValue !== undefined ? false : undefined;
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

/** Items are parted by commas or, if one of them has a comma in it, by semicolons. */
function TypedList({ field, value, onChange, id }: ControlProps & { id: string }): ReactNode {
  const [typed, setTyped] = useState('');
  const itemsIn = (text: string): unknown[] =>
    text
      .split(isNumeric(field) ? /[,;\s]/ : text.includes(';') ? ';' : ',')
      .map((item) => item.trim())
      .filter(Boolean)
      .map((item) => (isNumeric(field) && Number.isFinite(Number(item)) ? Number(item) : item));
  const items = asList(value).map(shown);
  const written = items.some((item) => item.includes(',')) ? `${items.join('; ')};` : items.join(', ');
  return (
    <input
      id={id}
      aria-describedby={`${id}-hint`}
      aria-required={isRequiredInputField(field)}
      autoComplete="off"
      placeholder="Separate with commas"
      value={isSame(itemsIn(typed), asList(value)) ? typed : written}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(itemsIn(target.value));
      }}
    />
  );
}

function Input({
  field,
  value,
  onChange,
  isStanding,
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
  if (isList(field)) return <TypedList {...{ field, value, onChange, id }} />;
  if (choices && !isTyped && getNamedType(field.type).name !== 'String') {
    return (
      <Select
        {...{ id, describedBy }}
        onChange={pick}
        choices={including(isStanding && text ? choices : [NONE, ...choices], [text])}
        value={text}
      />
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
        {namesAnother(field) ? 'Which' : spelledOut(field.name)}
      </label>
      <Input {...props} id={id} />
      <p className="hint" id={`${id}-hint`}>
        {choices?.find((choice) => choice.value === value)?.about ?? hintOf(field)}
      </p>
    </div>
  );
}
