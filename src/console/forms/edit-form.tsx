import { useState, type ReactNode } from 'react';
import { closeAndTell } from '../api/commands.js';
import { useReading, useWrite } from '../api/hooks.js';
import { inputOf } from '../api/schema.js';
import { editsSheet, replace, standingOf } from '../api/standing.js';
import { useCampaign } from '../session/campaign.js';
import { Form } from '../ui/form.js';
import { Loaded, Problem } from '../ui/states.js';
import { useChoices } from './choices.js';
import { Clashes } from './clashes.js';
import { changesIn, rebased, type Draft } from './draft.js';
import { Fields } from './fields.js';
import { Forecast, stillNeeded } from './forecast.js';
import type { Values } from './layouts.js';
import { inputFrom, isBlank, missingFrom } from './values.js';

/** The form of a sheet or of the house rules. It shows what stands, follows others' edits, and sends only what changed. */
export function EditForm({ name, given }: { name: string; given: Values }): ReactNode {
  const [input, choicesFor] = [inputOf(name), useChoices()];
  const { character: named, ...prefilled } = inputFrom(input, given);
  const [character, setCharacter] = useState(named);
  const [begun, setBegun] = useState<Draft>();
  const isUnchosen = editsSheet(name) && isBlank(character);
  const read = standingOf(useCampaign().ruleset, name, character);
  const reading = useReading(['standing', name, character], read, { enabled: !isUnchosen, isSeed: true });
  const giving = useWrite(replace, { onSuccess: closeAndTell });

  const seen = reading.data;
  const standing = seen?.values;
  const draft =
    standing && rebased(begun ?? { base: standing, values: { ...standing, ...prefilled }, clashes: [] }, standing);
  const changes = draft ? changesIn(draft) : {};
  const command = { name, values: { character, ...changes } };
  const sent = inputFrom(input, command.values);
  const missing = [...missingFrom(input, command.values), ...Object.keys(changes).filter((field) => !(field in sent))];
  const isChanged = Object.keys(changes).length > 0;
  const isReady = isChanged && missing.length === 0 && draft?.clashes.length === 0;

  const change = (next: Draft | undefined): void => {
    if (giving.isError) giving.reset();
    setBegun(next);
  };

  function outlook(): ReactNode {
    if (draft?.clashes.length) return <Clashes {...{ input, draft }} onChange={change} />;
    if (giving.error) return <Problem error={giving.error} />;
    if (isReady) return <Forecast {...command} />;
    return <p className="forecast quiet">{missing.length > 0 ? stillNeeded(missing) : 'Nothing is changed yet.'}</p>;
  }

  return (
    <Form onSubmit={() => seen && giving.mutate({ read, seen, command })}>
      <div className="dialog-body stack">
        {editsSheet(name) && (
          <Fields
            {...{ input, choicesFor }}
            shows={(field) => field === 'character'}
            values={{ character }}
            onChange={(picked) => {
              setCharacter(picked.character);
              change(undefined);
            }}
          />
        )}
        {!isUnchosen && (
          <Loaded query={reading}>
            {() =>
              draft ? (
                <Fields
                  key={JSON.stringify(character)}
                  {...{ input, choicesFor }}
                  isStanding
                  shows={(field) => field !== 'character'}
                  values={{ ...draft.values, character }}
                  onChange={(values) => change({ ...draft, values: { ...values, character: undefined } })}
                />
              ) : (
                <p className="quiet">This sheet is not yours to see.</p>
              )
            }
          </Loaded>
        )}
      </div>
      <div className="dialog-foot">
        {outlook()}
        <button className="primary" disabled={!isReady || giving.isPending}>
          Confirm
        </button>
      </div>
    </Form>
  );
}
