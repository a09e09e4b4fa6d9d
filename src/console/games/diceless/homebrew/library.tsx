import { useState, type ReactNode } from 'react';
import { useRead } from '../../../api/hooks.js';
import type { Values } from '../../../forms/layouts.js';
import type { ShelfQuery } from '../../../generated/graphql.js';
import { useCampaign } from '../../../session/campaign.js';
import { OneOf } from '../../../table/one-of.js';
import { Dialog, openDialog, Opener } from '../../../ui/dialog.js';
import { Empty, Loaded } from '../../../ui/states.js';
import { useReferences } from '../references.js';
import { Builder } from './builder.js';
import { newDefinition, type Noun } from './new-definition.js';
import { Redefinition } from './redefinition.js';
import { pageOf, Shelf } from './shelf.js';
import { abilityTerms, conditionTerms, itemTerms, type NameOf } from './terms.js';

const SHELVES = [
  {
    value: 'power',
    label: 'Powers',
    about: 'What a monster, a hero or an item can do. Put one on a sheet, or in an item.',
  },
  { value: 'condition', label: 'Conditions', about: 'What lasts on its bearer, such as a poison or a blessing.' },
  { value: 'item', label: 'Items', about: 'What is carried. It can lend a power, or bring a condition.' },
] as const;

interface Defined {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** Both are for GMs alone. */
  readonly definition: Values | null;
  readonly terms: string | null;
}

function definedIn({ abilities, conditions, items }: ShelfQuery['campaign'], nameOf: NameOf): Defined[] {
  const told = <Terms extends Values>(
    page: { nodes: readonly (Omit<Defined, 'terms'> & { definition: Terms | null })[] } | null | undefined,
    termsOf: (definition: Terms, nameOf: NameOf) => string,
  ): Defined[] =>
    page?.nodes.map((one) => ({ ...one, terms: one.definition && termsOf(one.definition, nameOf) })) ?? [];
  return [...told(abilities, abilityTerms), ...told(conditions, conditionTerms), ...told(items, itemTerms)].reverse();
}

function backTo(noun: Noun): Record<'onDone' | 'onBack', () => void> {
  const reopen = (): void => openDialog(<Library begin={noun} />);
  return { onDone: reopen, onBack: reopen };
}

function Row({ noun, defined }: { noun: Noun; defined: Defined }): ReactNode {
  const { id, name, description, definition, terms } = defined;
  return (
    <li className="defined" aria-label={name}>
      <div>
        <strong>{name}</strong>
        {description && <p className="prose">{description}</p>}
        {terms && <p className="quiet">{terms}</p>}
      </div>
      {definition && (
        <div className="row">
          {noun === 'condition' && (
            <Opener className="small" dialog={<Builder name="applyCondition" values={{ condition: id }} />}>
              Apply…
            </Opener>
          )}
          {noun === 'item' && (
            <Opener className="small" dialog={<Builder title="Give an item" name="moveItem" values={{ item: id }} />}>
              Give…
            </Opener>
          )}
          <Opener
            className="small"
            dialog={<Redefinition title={`Change ${name} from now on`} {...{ noun, id }} {...backTo(noun)} />}
          >
            Change…
          </Opener>
        </div>
      )}
    </li>
  );
}

/** The table's own powers, conditions and items, as far as this member knows of them. */
export function Library({ begin = 'power' }: { begin?: Noun }): ReactNode {
  const { isGm } = useCampaign();
  const { ids } = useReferences();
  const [place, setPlace] = useState<{ shelf: string; before?: string | null }>({ shelf: begin });
  const { value: noun, about } = SHELVES.find(({ value }) => value === place.shelf) ?? SHELVES[0];
  const query = useRead(Shelf, pageOf(noun, place.before));
  const nameOf: NameOf = (kind, id) => ids[kind]?.find(({ value }) => value === id)?.label ?? '…';
  return (
    <Dialog title="Powers, conditions and items">
      <div className="dialog-body stack">
        <OneOf label="Show" choices={SHELVES} value={noun} onChange={(shelf) => setPlace({ shelf })} />
        {isGm && <p className="hint">{about}</p>}
        <Loaded query={query.isPlaceholderData ? { ...query, data: undefined } : query}>
          {({ campaign }) => {
            const defined = definedIn(campaign, nameOf);
            const older = (campaign.abilities ?? campaign.conditions ?? campaign.items)?.pageInfo;
            return (
              <>
                {defined.length === 0 && <Empty title={isGm ? 'There are none yet.' : 'You know of none yet.'} />}
                <ul className="rows">
                  {defined.map((one) => (
                    <Row key={one.id} noun={noun} defined={one} />
                  ))}
                </ul>
                {older?.hasPreviousPage && (
                  <button onClick={() => setPlace({ shelf: noun, before: older.startCursor })}>Older</button>
                )}
              </>
            );
          }}
        </Loaded>
      </div>
      {isGm && (
        <div className="dialog-foot">
          <button
            className="primary"
            onClick={() => openDialog(<Builder {...newDefinition(noun)} {...backTo(noun)} />)}
          >
            New {noun}…
          </button>
        </div>
      )}
    </Dialog>
  );
}
