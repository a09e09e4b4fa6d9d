import type { ReactNode } from 'react';
import type { Operation } from '../api/client.js';
import { useRead } from '../api/hooks.js';
import { CommandButton } from '../forms/command-dialog.js';
import { actingAs, useButtons } from '../session/buttons.js';
import { useCampaign } from '../session/campaign.js';
import { inlined, type Card, type Game, type SheetFacts } from '../session/game.js';
import { Dialog } from '../ui/dialog.js';
import { Loaded } from '../ui/states.js';
import { spelledOut } from '../ui/words.js';
import { Person } from './cast.js';

const sheetOf = ({ sheet }: Game): Operation<{ campaign: { character: Card | null } }, { id: string; at?: string }> =>
  `query Sheet($id: ID!, $at: ID) { campaign { character(id: $id, at: $at) { ${inlined(Person)} ${inlined(sheet)} } } }`;

export function Facts({ sheet, ratings, facts }: SheetFacts): ReactNode {
  return (
    <>
      {ratings && (
        <div className="gauges">
          {Object.entries(ratings).map(([name, rating]) => (
            <p key={name} className="gauge">
              <b>{rating}</b> <span>{spelledOut(name)}</span>
            </p>
          ))}
        </div>
      )}
      <dl className="facts">
        {Object.entries(facts)
          .filter(([, fact]) => (fact ?? '') !== '')
          .map(([name, fact]) => (
            <div key={name}>
              <dt>{spelledOut(name)}</dt>
              <dd>{fact}</dd>
            </div>
          ))}
      </dl>
      {!sheet && <p className="quiet">The rest of this sheet is not yours to see.</p>}
    </>
  );
}

function Actions({ character }: { character: Card }): ReactNode {
  const { me, isGm } = useCampaign();
  const { onSheet, edit, reveal } = useButtons();
  if (!isGm && character.owner !== me.id) return null;
  const values = actingAs(character.id);
  return (
    <div className="dialog-foot row">
      {onSheet.map((name) => (
        <CommandButton key={name} name={name} values={values} />
      ))}
      {edit.map((name) => (
        <CommandButton key={name} name={name} values={values} />
      ))}
      {character.hidden && reveal.map((name) => <CommandButton key={name} name={name} values={values} />)}
    </div>
  );
}

export function SheetDialog({ id, name, at }: { id: string; name: string; at?: string }): ReactNode {
  const { game } = useCampaign();
  const query = useRead(sheetOf(game), { id, at });
  const character = query.data?.campaign.character;
  return (
    <Dialog title={name} about={at && 'As the sheet stood at this moment.'}>
      <div className="dialog-body stack" tabIndex={0}>
        <Loaded query={query}>{() => character && <Facts {...game.factsOf(character)} />}</Loaded>
      </div>
      {character && !at && <Actions character={character} />}
    </Dialog>
  );
}
