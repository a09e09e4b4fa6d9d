import {
  getNamedType,
  isInputObjectType,
  isRequiredInputField,
  type GraphQLInputField,
  type GraphQLInputObjectType,
} from 'graphql';
import { useState, type ReactNode } from 'react';
import { Icon } from '../ui/icon.js';
import { spelledOut } from '../ui/words.js';
import type { ChoicesFor } from './choices.js';
import { Checkbox, Several, Single, type ControlProps } from './controls.js';
import { hintOf } from './descriptions.js';
import { layoutOf, type Values } from './layouts.js';
import { asList, asValues, fieldsOf, isBlank, isList, isProminent, startOf } from './values.js';

type FieldProps = ControlProps & { readonly choicesFor: ChoicesFor; readonly siblings: Values };

/** An input within an input: one that must be there, one that may be, or a list of them. */
function Nested({
  field,
  value,
  onChange,
  choicesFor,
  siblings,
  input,
}: FieldProps & { input: GraphQLInputObjectType }): ReactNode {
  const label = spelledOut(field.name);
  const items = isList(field) ? asList(value) : isBlank(value) ? [] : [value];
  const change = (changed: readonly unknown[]): void => {
    onChange(isList(field) ? changed : changed[0]);
  };
  const isOpenList = isList(field) && !layoutOf(input)?.isFixedInNumber;
  const isRemovable = isOpenList || (!isRequiredInputField(field) && field.defaultValue === undefined);
  // A spell is that of whoever the form around it names.
  const innerChoices: ChoicesFor = (inner, values) => choicesFor(inner, { character: siblings.character, ...values });
  return (
    <fieldset className="field whole">
      <legend className="label">{label}</legend>
      {items.map((item, index) => (
        // Keyed by the count too, so that no typed list stays behind in a row that has moved up.
        <div key={`${index}/${items.length}`} className="nested" role="group" aria-label={`${label} ${index + 1}`}>
          <Fields
            input={input}
            values={asValues(item)}
            choicesFor={innerChoices}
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

/** "Whether…" with no default has three answers, of which one is to leave things as they are. */
const isSwitch = (field: GraphQLInputField): boolean =>
  getNamedType(field.type).name === 'Boolean' &&
  (field.defaultValue !== undefined || isRequiredInputField(field) || !field.description?.startsWith('Whether'));

function Field(props: FieldProps): ReactNode {
  const { field, choicesFor, siblings } = props;
  const inner = getNamedType(field.type);
  const choices = choicesFor(field, siblings);
  if (isInputObjectType(inner)) return <Nested {...props} input={inner} />;
  if (isSwitch(field)) return <Checkbox {...props} />;
  return choices && isList(field) ? <Several {...props} choices={choices} /> : <Single {...props} choices={choices} />;
}

interface FieldsProps {
  readonly input: GraphQLInputObjectType;
  readonly values: Values;
  readonly onChange: (values: Values) => void;
  readonly choicesFor: ChoicesFor;
}

const BOOKKEEPING = ['id', 'turn', 'challenge', 'begunBy'];

/** The form of any input type of the schema. */
export function Fields({ input, values, onChange, choicesFor }: FieldsProps): ReactNode {
  const [atFirst] = useState(values);
  const wasGiven = ({ name, defaultValue }: GraphQLInputField): boolean =>
    !BOOKKEEPING.includes(name) &&
    !isBlank(atFirst[name]) &&
    JSON.stringify(atFirst[name]) !== JSON.stringify(defaultValue);
  const fields = fieldsOf(input, values);
  const inView = fields.filter((field) => isProminent(input, field) || wasGiven(field));
  const folded = fields.filter((field) => !inView.includes(field));
  const draw = (field: GraphQLInputField): ReactNode => (
    <Field
      key={field.name}
      {...{ field, choicesFor }}
      siblings={values}
      value={values[field.name]}
      onChange={(value) => onChange({ ...values, [field.name]: value })}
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
