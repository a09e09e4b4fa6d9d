import { useState, type ReactNode } from 'react';
import { request } from '../api/client.js';
import { inputQueryFor, type Command } from '../api/commands.js';
import { useRead, type Writer } from '../api/hooks.js';
import { inputOf } from '../api/schema.js';
import { useChoices } from '../forms/choices.js';
import { hintOf } from '../forms/descriptions.js';
import { Fields } from '../forms/fields.js';
import { stillNeeded } from '../forms/forecast.js';
import type { Values } from '../forms/layouts.js';
import { titleOf } from '../forms/titles.js';
import { inputFrom, missingFrom, startOf } from '../forms/values.js';
import { graphql } from '../generated/gql.js';
import type { RetconMutation, RewrittenFragment, ToldFragment } from '../generated/graphql.js';
import { useCatalogue } from '../session/catalogue.js';
import { textOf } from '../timeline/story.js';
import { Dialog } from '../ui/dialog.js';
import { Labelled, Select } from '../ui/form.js';
import { Loaded } from '../ui/states.js';
import { sentencesOf } from '../ui/words.js';
import { Rewrite, type Terms } from './rewrite.js';

/** A form's values are checked by the service, so the edits are not held to the generated type. */
const Retcon = graphql(`
  mutation Retcon($input: RetconInput!, $key: String) {
    retcon(input: $input, idempotencyKey: $key) {
      ...Rewritten
    }
  }
`);

async function retcon({ token, key }: Partial<Writer>, edit: Values, terms: Terms): Promise<RewrittenFragment> {
  const variables = { input: { ...terms, edits: [edit] }, key };
  return (await request<RetconMutation, Values>(token, String(Retcon), variables)).retcon;
}

const sent = ({ name, values }: Command): Values => ({ [name]: inputFrom(inputOf(name), values) });

interface EditorProps {
  /** The command that is being amended. */
  readonly original?: Command;

  readonly editOf: (command: Values) => Values;
}

function Editor({ original, editOf }: EditorProps): ReactNode {
  const { commands } = useCatalogue();
  const choicesFor = useChoices();
  const [command, setCommand] = useState(original);
  const [isOwnerChosen, setOwnerChosen] = useState(false);
  /** A PC that is made an NPC goes to the amending GM, notes and all, as long as no owner is named. */
  function change({ name, values: before }: Command, values: Values): void {
    const { kind, owner } = original?.name === name ? original.values : {};
    if (values.owner !== before.owner) setOwnerChosen(true);
    const followsKind = kind === 'PC' && values.kind !== before.kind && !isOwnerChosen;
    setCommand({
      name,
      values: followsKind ? { ...values, owner: values.kind === 'NPC' ? undefined : owner } : values,
    });
  }
  const pick = (name: string): void => {
    setOwnerChosen(false);
    setCommand(name === original?.name ? original : name ? { name, values: startOf(inputOf(name)) } : undefined);
  };

  function notYet(): string | undefined {
    if (!command) return 'Choose what happened.';
    const missing = missingFrom(inputOf(command.name), command.values);
    if (missing.length > 0) return stillNeeded(missing);
    const isSame = original && JSON.stringify(sent(command)) === JSON.stringify(sent(original));
    return isSame ? 'Change something to see what follows.' : undefined;
  }

  const choices = [{ value: '', label: '—' }, ...commands.map((value) => ({ value, label: titleOf(value) }))];
  return (
    <Rewrite change={command ? editOf(sent(command)) : {}} send={retcon} notYet={notYet()}>
      <Labelled label="Command">
        <Select choices={choices} value={command?.name ?? ''} onChange={pick} />
      </Labelled>
      {command && <p className="hint">{hintOf(inputOf(command.name))}</p>}
      {command && (
        <Fields
          key={command.name}
          input={inputOf(command.name)}
          values={command.values}
          choicesFor={choicesFor}
          onChange={(values) => change(command, values)}
        />
      )}
    </Rewrite>
  );
}

function Amendment({ entry: { id, command: name } }: { entry: ToldFragment }): ReactNode {
  return (
    <Loaded query={useRead(inputQueryFor(name), { id })}>
      {({ campaign }) => (
        <Editor
          original={{ name, values: campaign.entry?.input?.values ?? {} }}
          editOf={(command) => ({ amend: { entry: id, command } })}
        />
      )}
    </Loaded>
  );
}

const TITLES = { amend: 'Amend an entry', strike: 'Strike an entry', insert: 'Insert before an entry' };

interface RetconProps {
  readonly entry: ToldFragment;
  readonly action: keyof typeof TITLES;
}

export function RetconDialog({ entry, action }: RetconProps): ReactNode {
  return (
    <Dialog title={TITLES[action]} about={sentencesOf(textOf(entry))[0]} isWide>
      {action === 'amend' && <Amendment entry={entry} />}
      {action === 'strike' && <Rewrite change={{ strike: { entry: entry.id } }} send={retcon} />}
      {action === 'insert' && <Editor editOf={(command) => ({ insert: { before: entry.id, command } })} />}
    </Dialog>
  );
}
