import type { ReactNode } from 'react';
import { useRead } from '../api/hooks.js';
import { CommandButton } from '../forms/command-dialog.js';
import { useCampaign } from '../session/campaign.js';
import { actingAs, useGame } from '../session/games.js';
import { Dialog } from '../ui/dialog.js';
import { Loaded } from '../ui/states.js';
import { spelledOut } from '../ui/words.js';
import { factsOf, type SheetFacts } from './sheet-facts.js';
import { Sheet, type SheetCharacter } from './sheet-query.js';

function Facts({ sheet, ratings, facts }: SheetFacts): ReactNode {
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

function Actions({ character }: { character: SheetCharacter }): ReactNode {
  const { me, isGm } = useCampaign();
  const { onSheet, edit, reveal } = useGame();
  if (!isGm && character.owner !== me.id) return null;
  const values = actingAs(character.id);
  return (
    <div className="dialog-foot row">
      {onSheet.map((name) => (
        <CommandButton key={name} name={name} values={values} />
      ))}
      <CommandButton name={edit} values={values} standing={factsOf(character).sheet ?? undefined} />
      {character.hidden && <CommandButton name={reveal} values={values} />}
    </div>
  );
}

export function SheetDialog({ id, name, at }: { id: string; name: string; at?: string }): ReactNode {
  const query = useRead(Sheet, { id, at });
  const character = query.data?.campaign.character;
  return (
    <Dialog title={name} about={at && 'As the sheet stood at this moment.'}>
      <div className="dialog-body stack" tabIndex={0}>
        <Loaded query={query}>{() => character && <Facts {...factsOf(character)} />}</Loaded>
      </div>
      {character && !at && <Actions character={character} />}
    </Dialog>
  );
}
