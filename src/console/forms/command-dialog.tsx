import { useState, type ReactNode } from 'react';
import { give } from '../api/commands.js';
import { useWrite } from '../api/hooks.js';
import { inputOf } from '../api/schema.js';
import { useCatalogue } from '../session/catalogue.js';
import { closeDialog, Dialog, Opener } from '../ui/dialog.js';
import { Form } from '../ui/form.js';
import { Problem } from '../ui/states.js';
import { toast } from '../ui/toasts.js';
import { useChoices } from './choices.js';
import { hintOf, rollsDice } from './descriptions.js';
import { Fields } from './fields.js';
import { Forecast } from './forecast.js';
import type { Values } from './layouts.js';
import { titleOf } from './titles.js';
import { missingFrom, startOf } from './values.js';

interface CommandProps {
  readonly name: string;
  readonly values?: Values;
  /** What stands now. Only the fields that are made to differ from it are sent. */
  readonly standing?: Values;
  /** What to check in the values before they are sent. */
  readonly warnings?: readonly string[];
}

export function CommandDialog({ name, values: given, standing, warnings = [] }: CommandProps): ReactNode {
  const input = inputOf(name);
  const [values, setValues] = useState<Values>({ ...startOf(input), ...standing, ...given });
  const changed = Object.entries(values).filter(([field, value]) => value !== standing?.[field]);
  const command = { name, values: Object.fromEntries(changed) };
  const giving = useWrite(give, {
    onSuccess({ entry }) {
      closeDialog();
      if (entry?.text) toast(entry.text);
    },
  });
  const change = (next: Values): void => {
    if (giving.isError) giving.reset();
    setValues(next);
  };
  return (
    <Dialog title={titleOf(name)} about={hintOf(input)}>
      <Form onSubmit={() => giving.mutate(command)}>
        <div className="dialog-body stack">
          {warnings.length > 0 && (
            <ul className="conflicts" aria-label="To check">
              {warnings.map((warning) => (
                <li key={warning}>{warning}</li>
              ))}
            </ul>
          )}
          <Fields input={input} values={values} onChange={change} choicesFor={useChoices()} />
        </div>
        <div className="dialog-foot">
          {giving.error ? <Problem error={giving.error} /> : <Forecast {...command} />}
          <button className="primary" disabled={giving.isPending || missingFrom(input, values).length > 0}>
            {rollsDice(input) ? 'Roll' : 'Confirm'}
          </button>
        </div>
      </Form>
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
