import { useState, type ReactNode } from 'react';
import { closeAndTell, give } from '../api/commands.js';
import { useWrite } from '../api/hooks.js';
import { inputOf } from '../api/schema.js';
import { editsSheet, setsHouseRules } from '../api/standing.js';
import { useCatalogue } from '../session/catalogue.js';
import { Dialog, Opener } from '../ui/dialog.js';
import { Form } from '../ui/form.js';
import { Problem } from '../ui/states.js';

import { useChoices } from './choices.js';
import { hintOf, rollsDice } from './descriptions.js';
import { EditForm } from './edit-form.js';
import { Fields } from './fields.js';
import { Forecast } from './forecast.js';
import type { Values } from './layouts.js';
import { titleOf } from './titles.js';
import { missingFrom, startOf } from './values.js';

interface CommandProps {
  readonly name: string;
  readonly values?: Values;

  /** What to check in the values before they are sent. */
  readonly warnings?: readonly string[];
}

function CommandForm({ name, values: given, warnings = [] }: CommandProps): ReactNode {
  const input = inputOf(name);
  const [values, setValues] = useState<Values>({ ...startOf(input), ...given });
  const command = { name, values };
  const giving = useWrite(give, { onSuccess: closeAndTell });
  const change = (next: Values): void => {
    if (giving.isError) giving.reset();
    setValues(next);
  };
  return (
    <Form onSubmit={() => giving.mutate(command)}>
      <div className="dialog-body stack">
        {warnings.length > 0 && (
          <ul className="conflicts" aria-label="To check">
            {warnings.map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        )}
        <Fields input={input} values={values} onChange={change} choicesFor={useChoices({ command })} />
      </div>
      <div className="dialog-foot">
        {giving.error ? <Problem error={giving.error} /> : <Forecast {...command} />}
        <button className="primary" disabled={giving.isPending || missingFrom(input, values).length > 0}>
          {rollsDice(input) ? 'Roll' : 'Confirm'}
        </button>
      </div>
    </Form>
  );
}

export function CommandDialog(props: CommandProps): ReactNode {
  const { name, values = {} } = props;
  const isEdit = editsSheet(name) || setsHouseRules(name);
  return (
    <Dialog title={titleOf(name)} about={isEdit ? 'Only what you change is saved.' : hintOf(inputOf(name))}>
      {isEdit ? <EditForm name={name} given={values} /> : <CommandForm {...props} />}
    </Dialog>
  );
}

/** Opens a command's form. It is not there for someone whom the command is not for. */
export function CommandButton({
  className,
  children,
  ...command
}: CommandProps & { className?: string; children?: ReactNode }): ReactNode {
  return (
    useCatalogue().commands.includes(command.name) && (
      <Opener className={className} dialog={<CommandDialog {...command} />}>
        {children ?? titleOf(command.name)}
      </Opener>
    )
  );
}
