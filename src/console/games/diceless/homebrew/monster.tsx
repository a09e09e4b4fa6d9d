import { useState, type ReactNode } from 'react';
import { useRead } from '../../../api/hooks.js';
import { inputOf } from '../../../api/schema.js';
import { useChoices } from '../../../forms/choices.js';
import { Fields } from '../../../forms/fields.js';
import type { Values } from '../../../forms/layouts.js';
import { asList, startOf } from '../../../forms/values.js';
import { graphql } from '../../../generated/gql.js';
import { useCast } from '../../../table/cast.js';
import { Chips } from '../../../ui/chips.js';
import { Dialog } from '../../../ui/dialog.js';
import { Labelled } from '../../../ui/form.js';
import { Loaded } from '../../../ui/states.js';
import { listed } from '../../../ui/words.js';
import { useReferences } from '../references.js';
import { BuilderFrame } from './builder.js';
import { itemTold } from './terms.js';

const ONE = 'createDicelessCharacter';
const NOT_ASKED = ['kind', 'owner', 'playerName', 'abilities'];

interface MonsterProps {
  readonly title: string;
  readonly count?: number;
  readonly sheet?: Values;
  /** Even one is given a number, as the next of its group. */
  readonly isNumbered?: boolean;
  readonly note?: string;
}

/** Makes an NPC, or a group of them from one sheet. */
export function MonsterDialog({ title, count: atFirst = 1, sheet: given, isNumbered, note }: MonsterProps): ReactNode {
  const [input, choicesFor] = [inputOf(ONE), useChoices()];
  const defined = useReferences().ids.ability ?? [];
  const [sheet, setSheet] = useState<Values>({ ...startOf(input), ...given, kind: 'NPC' });
  const [count, setCount] = useState<number | undefined>(atFirst);
  const powers = asList(sheet.abilities).map(String);
  const setPowers = (abilities: readonly unknown[]): void => setSheet({ ...sheet, abilities });
  const command =
    count === 1 && !isNumbered ? { name: ONE, values: sheet } : { name: 'createGoons', values: { count, sheet } };
  return (
    <BuilderFrame {...{ title, command }} needs={[{ noun: 'power', take: (id) => setPowers([...powers, id]) }]}>
      {(defining) => (
        <>
          {note && <p className="quiet">{note}</p>}
          <div className="name-and-count">
            <Fields {...{ input, choicesFor }} shows={(field) => field === 'name'} values={sheet} onChange={setSheet} />
            <Labelled label="How many">
              <input
                type="number"
                min={1}
                value={count ?? ''}
                onChange={({ target }) => setCount(target.value ? target.valueAsNumber : undefined)}
              />
            </Labelled>
          </div>
          {defined.length > 0 && <Chips label="Powers" choices={defined} picked={powers} onChange={setPowers} />}
          {defining}
          <Fields
            {...{ input, choicesFor }}
            shows={(field) => field !== 'name' && !NOT_ASKED.includes(field)}
            values={sheet}
            onChange={setSheet}
          />
        </>
      )}
    </BuilderFrame>
  );
}

const Original = graphql(`
  query Original($id: ID!) {
    campaign {
      character(id: $id) {
        __typename
        name
        hidden
        ...DicelessSheet
        ... on DicelessCharacter {
          abilities
          items {
            item
            name
            count
          }
        }
      }
    }
  }
`);

/** "Orc" of "Orc 3" */
const groupOf = (name: string): string | undefined => /^(.+) \d+$/s.exec(name)?.[1];

/** A fresh NPC from another's sheet. One of a group brings as many as the group has `among` the others. */
export function CopyDialog({ id, among }: { id: string; among?: readonly { name: string }[] }): ReactNode {
  const query = useRead(Original, { id }, { isSeed: true });
  const cast = useCast().data ?? [];
  const original = query.data?.campaign.character;
  if (original?.__typename !== 'DicelessCharacter') {
    return (
      <Dialog title="Copy">
        <Loaded query={query}>{() => null}</Loaded>
      </Dialog>
    );
  }
  const { name, hidden, abilities, items } = original;
  const group = groupOf(name);
  const fellows = (among ?? cast).filter((other) => group !== undefined && groupOf(other.name) === group);
  const carried = items?.length ? ` What they carry is not copied: ${listed(items.map(itemTold))}.` : '';
  return (
    <MonsterDialog
      title={`Copy ${group ?? name}`}
      count={Math.max(1, fellows.length)}
      sheet={{ ...original.sheet, name: group ?? name, owner: undefined, abilities, hidden }}
      isNumbered={group !== undefined}
      note={`A copy starts unhurt, with no conditions.${carried}`}
    />
  );
}
