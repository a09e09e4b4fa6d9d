import { useState, type ReactNode } from 'react';
import { closeAndTell, give, type Command } from '../../../api/commands.js';
import { useWrite } from '../../../api/hooks.js';
import { inputOf } from '../../../api/schema.js';
import { replace, type Sight } from '../../../api/standing.js';
import { useChoices } from '../../../forms/choices.js';
import { Fields } from '../../../forms/fields.js';
import { Forecast, stillNeeded } from '../../../forms/forecast.js';
import type { Values } from '../../../forms/layouts.js';
import { titleOf } from '../../../forms/titles.js';
import { asList, asValues, isBlank, isSame, isValues, missingFrom, startOf } from '../../../forms/values.js';
import { Dialog } from '../../../ui/dialog.js';
import { Form } from '../../../ui/form.js';
import { Problem } from '../../../ui/states.js';
import { newDefinition, type NewDefinition, type Noun } from './new-definition.js';

/* Forms that can stop to define what they name: a monster's power, that power's condition, and back again. */

interface Need {
  readonly noun: Noun;
  readonly take: (id: unknown) => void;
}

export interface Ending {
  readonly onDone?: (values: Values) => void;
  readonly onBack?: () => void;
}

interface FrameProps extends Ending {
  readonly title: string;
  readonly command: Command;
  readonly needs: readonly Need[];
  /** Fields that the command could do without, and this form can't. */
  readonly required?: readonly string[];
  /** What the command replaces, if others can change that meanwhile. */
  readonly sight?: Sight;
  /** What has to be settled before it can be sent. */
  readonly obstacle?: ReactNode;
  /** It is handed the buttons that define what is needed. */
  readonly children: (defining: ReactNode) => ReactNode;
}

export function BuilderFrame(props: FrameProps): ReactNode {
  const { title, command, needs, required = [], sight, obstacle, onDone, onBack, children } = props;
  const [aside, setAside] = useState<Need & { readonly command: NewDefinition }>();
  const giving = useWrite(
    (writer, given: Command) => (sight ? replace(writer, { ...sight, command: given }) : give(writer, given)),
    { onSuccess: (outcome) => (onDone ? onDone(command.values) : closeAndTell(outcome)) },
  );
  if (aside) {
    const resume = (): void => setAside(undefined);
    const take = ({ id }: Values): void => {
      aside.take(id);
      resume();
    };
    return <Builder {...aside.command} onDone={take} onBack={resume} />;
  }
  const defining = needs.length > 0 && (
    <div className="row">
      {needs.map((need) => (
        <button
          key={need.noun}
          type="button"
          className="small"
          onClick={() => setAside({ ...need, command: newDefinition(need.noun) })}
        >
          Make a new {need.noun} for it…
        </button>
      ))}
    </div>
  );
  const missing = [
    ...missingFrom(inputOf(command.name), command.values),
    ...required.filter((field) => isBlank(command.values[field])),
  ];
  function outlook(): ReactNode {
    if (obstacle) return obstacle;
    if (missing.length > 0) return <p className="forecast quiet">{stillNeeded(missing)}</p>;
    const wasRefused = giving.isError && isSame(giving.variables, command);
    return wasRefused ? <Problem error={giving.error} /> : <Forecast {...command} />;
  }
  return (
    <Dialog title={title}>
      <Form onSubmit={() => giving.mutate(command)}>
        <div className="dialog-body stack">{children(defining)}</div>
        <div className="dialog-foot">
          {outlook()}
          {onBack && (
            <button type="button" onClick={onBack}>
              Back
            </button>
          )}
          <button className="primary" disabled={giving.isPending || missing.length > 0 || Boolean(obstacle)}>
            Confirm
          </button>
        </div>
      </Form>
    </Dialog>
  );
}

const isChosen = (effect: unknown): boolean => Object.values(asValues(effect)).some(Boolean);

/** It goes into an effect that waits for one, or else makes a new effect. */
function withCondition(id: unknown, values: Values): Values {
  const effects = asList(values.effects).filter(isChosen).map(asValues);
  const waiting = effects.findIndex(({ condition }) => isValues(condition) && isBlank(condition.id));
  const filled = { condition: { ...asValues(effects[waiting]?.condition), id } };
  return { effects: waiting < 0 ? [...effects, filled] : effects.with(waiting, filled) };
}

/** By command, what may be defined on the way, and where it then goes. */
const NEEDS: Readonly<Record<string, readonly [Noun, (id: unknown, values: Values) => Values][]>> = {
  defineAbility: [['condition', withCondition]],
  defineItem: [
    ['power', (ability) => ({ ability })],
    ['condition', (condition) => ({ condition })],
  ],
  applyCondition: [['condition', (condition) => ({ condition })]],
  moveItem: [['item', (item) => ({ item })]],
};

interface BuilderProps extends Command, Ending, Pick<FrameProps, 'required' | 'sight' | 'obstacle'> {
  readonly title?: string;
  /** The fields to ask for, if not all. Such a form defines nothing on the way. */
  readonly shows?: (field: string) => boolean;
}

/** A builder whose values are held by whoever shows it. */
export function Building(props: BuilderProps & { onChange: (values: Values) => void }): ReactNode {
  const { name, values, title = titleOf(name), shows, onChange, ...rest } = props;
  const [input, choicesFor] = [inputOf(name), useChoices()];
  const needs = (shows ? [] : (NEEDS[name] ?? [])).map(([noun, placed]) => ({
    noun,
    take: (id: unknown) => onChange({ ...values, ...placed(id, values) }),
  }));
  return (
    <BuilderFrame {...{ title, needs }} {...rest} command={{ name, values }}>
      {(defining) => (
        <>
          <Fields {...{ input, values, choicesFor, shows, onChange }} />
          {defining}
        </>
      )}
    </BuilderFrame>
  );
}

export function Builder({ idFor, ...props }: BuilderProps & Partial<Pick<NewDefinition, 'idFor'>>): ReactNode {
  const [values, setValues] = useState<Values>({ ...startOf(inputOf(props.name)), ...props.values });
  const change = (next: Values): void =>
    setValues(idFor && next.id === idFor(values) ? { ...next, id: idFor(next) } : next);
  return <Building {...props} values={values} onChange={change} />;
}
