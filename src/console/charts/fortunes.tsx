import { useState, type ReactNode } from 'react';
import type { SpansQuery } from '../generated/graphql.js';
import type { Card } from '../session/game.js';
import { Chips } from '../ui/chips.js';
import { Empty, Loaded } from '../ui/states.js';
import { spelledOut } from '../ui/words.js';
import { backdropOf, isCrowded } from './backdrop.js';
import { Legend } from './figure.js';
import { useOutlook, useTellings, type Filter } from './filters.js';
import { Fortune, type Charted } from './fortune.js';
import { likeliestFirst, pickedOf, Picker } from './picker.js';
import { MOST_SPANS, Spans, spansIn } from './spans.js';

/** Those whom the filters keep. Of a night or a fight, its fighters come first. */
function offeredOf(cast: readonly Card[], filter: Filter, fights: SpansQuery | undefined): Card[] {
  const kept = likeliestFirst(cast).filter(
    ({ id, kind }) => (filter.character ?? id) === id && (filter.kind ?? kind) === kind,
  );
  if (!fights || (filter.fight ?? filter.gameNight) === undefined) return kept;
  const fighters = new Set(spansIn(fights).flatMap(({ fight }) => fight?.fighters.map((it) => it.characterId) ?? []));
  const fought = kept.filter(({ id }) => fighters.has(id));
  return filter.fight === undefined ? [...new Set([...fought, ...kept])] : fought;
}

/** The chosen characters' numbers along the timeline. */
export function Fortunes({ cast, numbers, bounds }: Charted & { cast: readonly Card[] }): ReactNode {
  const { filter } = useOutlook();
  const [ids, setIds] = useState<readonly string[]>();
  const [shown, setShown] = useState(numbers?.slice(0, 1));
  const spansOf = (of: 'FIGHTS' | 'GAME_NIGHTS') => (asked: Filter) => ({ ...asked, of, last: MOST_SPANS });
  const fights = useTellings(Spans, spansOf('FIGHTS'));
  // The two are one pass over the story, which the second finds remembered.
  const nights = useTellings(Spans, spansOf('GAME_NIGHTS'), { enabled: fights.isSuccess }).data;
  const offered = offeredOf(cast, filter, fights.data?.corrected);
  const picked = offered.length === 1 ? offered : pickedOf(offered, ids);
  return (
    <section className="card stack" aria-label="Over the campaign">
      <h2>Over the campaign</h2>
      <div className="pickers">
        {offered.length > 1 && <Picker label="Characters" cast={offered} picked={picked} onChange={setIds} />}
        {numbers && shown && (
          <Chips
            label="Numbers"
            choices={numbers.map((value) => ({ value, label: spelledOut(value) }))}
            picked={shown}
            onChange={(values) => setShown([...values])}
          />
        )}
      </div>
      <Loaded query={fights}>
        {({ corrected, played }) => {
          if (picked.length === 0 || shown?.length === 0) return <Empty title="Nothing is chosen to chart." />;
          const legend = {
            night: nights !== undefined && spansIn(nights.corrected).length > 0 && 'A game night begins',
            fight: spansIn(corrected).length > 0 && !isCrowded(corrected) && 'A fight, and their foes',
            bound: (shown ?? []).some((number) => bounds?.[number] !== undefined) && 'Ceiling',
            differs: played !== undefined && 'Changed by a retcon',
          };

          return (
            <>
              <div className="heading">
                <Legend of={legend} />
                <p className="hint">
                  Point at a step to read its entry, and go to it from there.
                  {isCrowded(corrected) && ' There are too many fights to mark: choose a night to see its own.'}
                </p>
              </div>
              {picked.map((character) => (
                <Fortune
                  key={character.id}
                  numbers={shown}
                  {...{ character, bounds }}
                  backdrops={{
                    corrected: backdropOf(character.id, corrected, nights?.corrected),
                    played: played && backdropOf(character.id, played, nights?.played),
                  }}
                />
              ))}
            </>
          );
        }}
      </Loaded>
    </section>
  );
}
