import { useState, type ReactNode } from 'react';
import { inputQueryFor, type Command } from '../api/commands.js';
import { useRead } from '../api/hooks.js';
import { inputOf } from '../api/schema.js';
import { useChoices } from '../forms/choices.js';
import { hintOf } from '../forms/descriptions.js';
import { Fields } from '../forms/fields.js';
import { stillNeeded } from '../forms/forecast.js';
import type { Values } from '../forms/layouts.js';
import { titleOf } from '../forms/titles.js';
import { asValues, inputFrom, missingFrom, startOf } from '../forms/values.js';
import { graphql } from '../generated/gql.js';
import type { ToldFragment } from '../generated/graphql.js';
import { useCatalogue } from '../session/catalogue.js';
import { quoted } from '../timeline/story.js';
import { Dialog } from '../ui/dialog.js';
import { Labelled, Select } from '../ui/form.js';
import { Loaded } from '../ui/states.js';
import { useDraft, type Step } from './draft.js';
import { Drafted } from './drafted.js';
import { useDraftedCast } from './drafted-cast.js';
import { editOn } from './reach.js';

export const sent = ({ name, values }: Command): Values => ({ [name]: inputFrom(inputOf(name), values) });

const UpTo = graphql(`
  query UpTo($entry: ID) {
    campaign {
      timeline(to: $entry, last: 2) {
        nodes {
          id
        }
      }
    }
  }
`);

interface EditorProps {
  /** The entry that the command replaces or goes before. Without one it goes at the end. */
  readonly place: string | null;
  /** The command that is being amended. */
  readonly original?: Command;

  readonly stepOf: (command: Values, title: string) => Step;
}

function PastForm({ at, place, original, stepOf }: EditorProps & { at: string | undefined }): ReactNode {
  const { commands } = useCatalogue();
  const [command, setCommand] = useState(original);
  const choicesFor = useChoices({ at, command }, useDraftedCast(place));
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
    <Drafted step={command && stepOf(sent(command), titleOf(command.name))} notYet={notYet()}>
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
    </Drafted>
  );
}

/** The form of a command in the past. It offers who and what was there just before its place. */
export function Editor({ place, ...form }: EditorProps): ReactNode {
  const query = useRead(UpTo, { entry: place }, { isSeed: true });
  // Nothing can be read before the first entry, so there the table just after it is offered.
  return (
    <Loaded query={query}>
      {({ campaign }) => (
        <PastForm
          {...form}
          place={place}
          at={place === null ? undefined : (campaign.timeline?.nodes.at(-2)?.id ?? place)}
        />
      )}
    </Loaded>
  );
}

function Amendment({ entry }: { entry: ToldFragment }): ReactNode {
  const { id, command: name } = entry;
  const [{ steps }] = useDraft();
  // An entry that is amended a second time goes on from the first.
  const [sofar] = Object.entries(asValues(editOn(id, steps)?.edit.command));
  return (
    <Loaded query={useRead(inputQueryFor(name), { id }, { isSeed: true })}>
      {({ campaign }) => (
        <Editor
          place={id}
          original={
            sofar
              ? { name: sofar[0], values: asValues(sofar[1]) }
              : { name, values: campaign.entry?.input?.values ?? {} }
          }
          stepOf={(command) => ({ label: `Amend ${quoted(entry)}`, edits: [{ amend: { entry: id, command } }] })}
        />
      )}
    </Loaded>
  );
}

export function AmendDialog({ entry }: { entry: ToldFragment }): ReactNode {
  return (
    <Dialog title="Amend an entry" about={quoted(entry)} isWide>
      <Amendment entry={entry} />
    </Dialog>
  );
}

export function InsertDialog({ entry }: { entry: ToldFragment }): ReactNode {
  const stepOf = (command: Values, title: string): Step => ({
    label: `Insert “${title}” before ${quoted(entry)}`,
    edits: [{ insert: { before: entry.id, command } }],
  });
  return (
    <Dialog title="Insert before an entry" about={quoted(entry)} isWide>
      <Editor place={entry.id} stepOf={stepOf} />
    </Dialog>
  );
}
