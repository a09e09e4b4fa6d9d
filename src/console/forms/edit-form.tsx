import { getNamedType, type GraphQLInputObjectType } from 'graphql';
import { useState, type ReactNode } from 'react';
import { closeAndTell } from '../api/commands.js';
import { useRead, useWrite } from '../api/hooks.js';
import { nameOf } from '../api/queries.js';
import { inputOf } from '../api/schema.js';
import { editsSheet, replace, standingQuery, valuesOf } from '../api/standing.js';
import { useCampaign } from '../session/campaign.js';
import { Form } from '../ui/form.js';
import { Loaded, Problem } from '../ui/states.js';
import { inWords, spelledOut } from '../ui/words.js';
import { useChoices } from './choices.js';
import { changesIn, rebased, type Draft } from './draft.js';
import { Fields } from './fields.js';
import { Forecast, stillNeeded } from './forecast.js';
import type { Values } from './layouts.js';
import { inputFrom, isBlank, missingFrom } from './values.js';

interface ClashesProps {
  readonly input: GraphQLInputObjectType;
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
}

function Clashes({ input, draft, onChange }: ClashesProps): ReactNode {
  const { base, values, clashes } = draft;
  const settle = (name: string, kept: Values): void =>
    onChange({ base, values: { ...values, [name]: kept[name] }, clashes: clashes.filter((other) => other !== name) });
  const theirs = (name: string): string => {
    if (typeof base[name] === 'boolean') return base[name] ? 'on' : 'off';
    const isOfIds = getNamedType(input.getFields()[name]?.type)?.name === 'ID';
    return inWords(isOfIds ? [base[name]].flat().map((id) => nameOf(String(id))) : base[name]) || 'none';
  };
  return clashes.map((name) => (
    <div key={name} className="problem clash" role="alert">
      <p>
        Someone else has meanwhile changed <strong>{spelledOut(name)}</strong> to: {theirs(name)}
      </p>
      <div className="row">
        <button type="button" className="small" onClick={() => settle(name, base)}>
          Take theirs
        </button>
        <button type="button" className="small" onClick={() => settle(name, values)}>
          Keep mine
        </button>
      </div>
    </div>
  ));
}

/** The form of a sheet or of the house rules. It shows what stands, follows others' edits, and sends only what changed. */
export function EditForm({ name, given }: { name: string; given: Values }): ReactNode {
  const [input, choicesFor] = [inputOf(name), useChoices()];
  const { character: named, ...prefilled } = inputFrom(input, given);
  const [character, setCharacter] = useState(named);
  const [begun, setBegun] = useState<Draft>();
  const isUnchosen = editsSheet(name) && isBlank(character);
  const query = standingQuery(useCampaign().ruleset, name);
  const reading = useRead(query, { id: character }, { enabled: !isUnchosen, isSeed: true });
  const giving = useWrite(replace, { onSuccess: closeAndTell });

  const seen = reading.data?.campaign;
  const standing = seen && valuesOf(seen);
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
    <Form onSubmit={() => seen && giving.mutate({ query, seen, command })}>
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
          <Loaded query={{ data: seen, error: reading.error, refetch: reading.refetch }}>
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
