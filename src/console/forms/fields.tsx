import {
  getNamedType,
  isInputObjectType,
  isRequiredInputField,
  type GraphQLInputField,
  type GraphQLInputObjectType,
} from 'graphql';
import { Fragment, useId, useState, type ReactNode } from 'react';
import { Select } from '../ui/form.js';
import { Icon } from '../ui/icon.js';
import { spelledOut } from '../ui/words.js';
import type { ChoicesFor } from './choices.js';
import { Checkbox, NONE, Several, Single, type ControlProps } from './controls.js';
import { afterChange, derivedIn } from './derived.js';
import { hintOf } from './descriptions.js';
import { layoutOf, type Values } from './layouts.js';
import {
  asList,
  asValues,
  emptyOf,
  fieldsOf,
  isBlank,
  isList,
  isProminent,
  isSame,
  namesAnother,
  startOf,
} from './values.js';

type FieldProps = ControlProps & { readonly choicesFor: ChoicesFor; readonly siblings: Values };

/** A spell is that of whoever the form around it names, and the `id` in a `condition` is a condition's. */
const within =
  (outer: GraphQLInputField, { character }: Values, choicesFor: ChoicesFor): ChoicesFor =>
  (field, values) =>
    choicesFor(namesAnother(field) ? { ...field, name: outer.name } : field, { character, ...values });

/** An input within an input: one that must be there, one that may be, or a list of them. */
function Nested({
  field,
  value,
  onChange,
  choicesFor,
  siblings,
  isStanding,
  input,
}: FieldProps & { input: GraphQLInputObjectType }): ReactNode {
  const label = spelledOut(field.name);
  const items = isList(field) ? asList(value) : isBlank(value) ? [] : [value];
  const change = (changed: readonly unknown[]): void => {
    onChange(isList(field) ? changed : changed[0]);
  };
  const isOpenList = isList(field) && !layoutOf(input)?.isFixedInNumber;
  const isRemovable = isOpenList || (!isStanding && !isRequiredInputField(field) && field.defaultValue === undefined);

  return (
    <fieldset className="field whole">
      <legend className="label">{label}</legend>
      {items.map((item, index) => (
        // Keyed by the count too, so that no typed list stays behind in a row that has moved up.
        <div key={`${index}/${items.length}`} className="nested" role="group" aria-label={`${label} ${index + 1}`}>
          <Fields
            input={input}
            values={asValues(item)}
            choicesFor={within(field, siblings, choicesFor)}
            onChange={(next) => change(items.with(index, next))}
          />
          {isRemovable && (
            <button
              type="button"
              className="bare"
              aria-label="Remove"
              onClick={() => change(items.toSpliced(index, 1))}
            >
              <Icon name="close" />
            </button>
          )}
        </div>
      ))}
      {(isOpenList || items.length === 0) && (
        <div className="row">
          <button
            type="button"
            className="small"
            aria-label={`Add to ${label}`}
            onClick={() => change([...items, startOf(input)])}
          >
            Add
          </button>
          <p className="hint">{hintOf(field)}</p>
        </div>
      )}
    </fieldset>
  );
}

/** "Whether…" or "False for…" with no default has three answers, of which one is to leave it to the service. */
const isSwitch = ({ field, isStanding }: FieldProps): boolean =>
  getNamedType(field.type).name === 'Boolean' &&
  !isList(field) &&
  (isStanding === true ||
    field.defaultValue !== undefined ||
    isRequiredInputField(field) ||
    !/\bwhether\b|^False\b/i.test(field.description ?? ''));

function Field(props: FieldProps): ReactNode {
  const { field, choicesFor, siblings } = props;
  const inner = getNamedType(field.type);
  const choices = choicesFor(field, siblings);
  if (isInputObjectType(inner)) return <Nested {...props} input={inner} />;
  if (isSwitch(props)) return <Checkbox {...props} />;
  return choices && isList(field) ? <Several {...props} choices={choices} /> : <Single {...props} choices={choices} />;
}

interface FieldsProps {
  readonly input: GraphQLInputObjectType;
  readonly values: Values;
  readonly onChange: (values: Values) => void;
  readonly choicesFor: ChoicesFor;
  /** Which fields to draw, if not all. */
  readonly shows?: (name: string) => boolean;
  /** The values are what stands now, so none can be left open. */
  readonly isStanding?: boolean;
}

/** An input that takes exactly one of its fields: first which, and then that one. */
function OneOf({ input, values, onChange, choicesFor }: FieldsProps): ReactNode {
  const id = useId();
  const [chosen] = fieldsOf(input, values);
  const inner = chosen && getNamedType(chosen.type);
  const kinds = Object.keys(input.getFields()).map((value) => ({ value, label: spelledOut(value) }));
  const pick = (name: string): void => {
    const field = input.getFields()[name];
    onChange(field ? { [name]: emptyOf(field) } : {});
  };

  function details(field: GraphQLInputField): ReactNode {
    const change = (value: unknown): void => onChange({ [field.name]: value ?? '' });
    if (!isInputObjectType(inner) || isList(field))
      return (
        <Field {...{ field, choicesFor }} siblings={values} value={values[field.name]} onChange={change} isStanding />
      );
    return (
      <div className="whole">
        <Fields
          input={inner}
          values={asValues(values[field.name])}
          onChange={change}
          choicesFor={within(field, values, choicesFor)}
        />
      </div>
    );
  }

  return (
    <div className="fields">
      <div className="field">
        <label className="label" htmlFor={id}>
          Kind
        </label>
        <Select
          id={id}
          describedBy={`${id}-hint`}
          choices={[NONE, ...kinds]}
          value={chosen?.name ?? ''}
          onChange={pick}
        />
        <p className="hint" id={`${id}-hint`}>
          {chosen && hintOf(chosen)}
        </p>
      </div>
      {chosen && <Fragment key={chosen.name}>{details(chosen)}</Fragment>}
    </div>
  );
}

const BOOKKEEPING = ['id', 'turn', 'challenge', 'begunBy'];

function AllOf({ input, values, onChange, choicesFor, shows = () => true, isStanding }: FieldsProps): ReactNode {
  const [atFirst] = useState(values);
  const [derived, setDerived] = useState(() => derivedIn(input, values));
  const change = (name: string, value: unknown): void => {
    const next = afterChange(derived, values, { ...values, [name]: value });
    setDerived(next.derived);
    onChange(next.values);
  };
  const wasGiven = ({ name, defaultValue }: GraphQLInputField): boolean =>
    !BOOKKEEPING.includes(name) && !isBlank(atFirst[name]) && !isSame(atFirst[name], defaultValue);
  const fields = fieldsOf(input, values).filter(({ name }) => shows(name));
  const inView = fields.filter((field) => isProminent(input, field) || wasGiven(field));
  const folded = fields.filter((field) => !inView.includes(field));
  const draw = (field: GraphQLInputField): ReactNode => (
    <Field
      key={field.name}
      {...{ field, choicesFor, isStanding }}
      siblings={values}
      value={values[field.name]}
      onChange={(value) => change(field.name, value)}
    />
  );
  return (
    <div className="fields">
      {inView.map(draw)}
      {folded.length > 0 && (
        <details className="whole">
          <summary>More options</summary>
          <div className="fields">{folded.map(draw)}</div>
        </details>
      )}
    </div>
  );
}

/** The form of any input type of the schema. */
export function Fields(props: FieldsProps): ReactNode {
  return props.input.isOneOf ? <OneOf {...props} /> : <AllOf {...props} />;
}
