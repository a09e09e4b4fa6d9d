import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { request, type Operation } from '../api/client.js';
import type { Command } from '../api/commands.js';
import { ignoreRestOfClick } from '../api/double-click.js';
import { useRead } from '../api/hooks.js';
import { titleOf } from '../forms/titles.js';
import type { Values } from '../forms/layouts.js';
import { graphql } from '../generated/gql.js';
import type { RehearsedFragment } from '../generated/graphql.js';
import { useCampaign } from '../session/campaign.js';
import { inlined, type Card, type Game, type RehearsalPlace } from '../session/game.js';
import { Person } from '../table/cast.js';
import { Cards } from '../table/characters.js';
import { resultOf } from '../table/matchup.js';
import { nameOf, Prompt } from '../table/prompt.js';
import { Pinned } from '../timeline/pinned.js';
import { Story, Told } from '../timeline/story.js';
import { Dialog, Opener } from '../ui/dialog.js';
import { Labelled, Select } from '../ui/form.js';
import { Empty, Loaded, Problem } from '../ui/states.js';
import { editsOf, naming, useDraft, useStepHistory, type Stage, type Step } from './draft.js';
import { StepDialog } from './drafted.js';
import { Editor, sent } from './retcon-dialog.js';

const Rehearsed = graphql(`
  fragment Rehearsed on Rehearsal {
    entries {
      ...Told
    }
    fights {
      id
      phase
      winner
      awaiting {
        id
        name
      }
    }
  }
`);

type Table = RehearsedFragment & { characters: Card[] };

const rehearsalOf = ({ card }: Game): Operation<{ campaign: { rehearsal: Table | null } }, RehearsalPlace> =>
  `query Rehearse($edits: [EditInput!], $before: ID) {
    campaign {
      rehearsal(edits: $edits, before: $before, onConflict: KEEP_ENDINGS) {
        ...Rehearsed
        characters { ${inlined(Person)} ${inlined(card)} }
      }
    }
  } ${Rehearsed.toString()}`;

function PastTable({ stage }: { stage: Stage }): ReactNode {
  const { game, token } = useCampaign();
  const [draft, keep] = useDraft();
  const { dropLastStep } = useStepHistory();
  const [picked, setPicked] = useState<string>();
  const placeAfter = (steps: readonly Step[]): RehearsalPlace => ({
    edits: editsOf(steps),
    before: stage.resumesBeforeId,
  });
  const place = placeAfter(draft.steps);
  const query = useRead(rehearsalOf(game), place);

  const stepOf = (command: Values, label: string): Step => ({
    label,
    edits: [{ insert: { before: stage.resumesBeforeId, command } }],
    isRehearsed: true,
  });
  // A move joins the draft only once the rules have accepted it there.
  const playing = useMutation({
    async mutationFn(command: Command) {
      ignoreRestOfClick();
      const steps = [...draft.steps, stepOf(sent(command), titleOf(command.name))];
      await request(token, rehearsalOf(game), placeAfter(steps)).catch(naming(steps));
      keep({ ...draft, steps });
    },
  });
  const isBusy = playing.isPending || query.isPlaceholderData;

  function turn({ fights }: Table): ReactNode {
    const fight = fights.find(({ id }) => id === stage.fightId);
    if (!fight || fight.phase === 'OVER') {
      const result = fight && `: ${resultOf({ isOver: true, winner: fight.winner })}`;
      return (
        <Prompt
          title={`The fight is over${result ?? ''}`}
          text="See what that does to all that followed, and commit it."
        >
          <div className="row">
            <Opener className="primary" dialog={<StepDialog title="The retcon so far" />}>
              See what follows
            </Opener>
          </div>
        </Prompt>
      );
    }
    const mover = fight.awaiting.find(({ id }) => id === picked) ?? fight.awaiting[0];
    const choices = fight.awaiting.map((character) => ({ value: character.id, label: nameOf(character) }));
    return (
      <>
        {mover && choices.length > 1 && (
          <Labelled label="Who moves next">
            <Select choices={choices} value={mover.id} onChange={setPicked} />
          </Labelled>
        )}
        {game.Rehearsal && <game.Rehearsal {...{ place, mover, isBusy }} fight={fight.id} send={playing.mutate} />}
      </>
    );
  }

  const anything = (
    <Dialog title="Something else happens" about={`In ${stage.name}.`} isWide>
      <Editor place={stage.resumesBeforeId} stepOf={stepOf} />
    </Dialog>
  );
  return (
    <Loaded query={query}>
      {({ campaign: { rehearsal } }) =>
        rehearsal && (
          <div className="columns rehearsal">
            <div className="stack loose">
              <div className="row toolbar">
                <button disabled={isBusy || !draft.steps.at(-1)?.isRehearsed} onClick={dropLastStep}>
                  Take back a move
                </button>
                <Opener dialog={anything}>Something else…</Opener>
              </div>
              <Problem error={playing.error ?? query.error} />
              {turn(rehearsal)}
            </div>
            <section className="card aside lately" aria-label="The story as it would be">
              <h2>The story as it would be</h2>
              <Pinned to={rehearsal.entries}>
                <Story entries={rehearsal.entries}>
                  {(entry) => (
                    <p className="entry">
                      <Told entry={entry} />
                    </p>
                  )}
                </Story>
              </Pinned>
            </section>
            {/* What a card opens would tell of the real timeline. */}
            <fieldset aria-label="Characters" disabled>
              <Cards characters={rehearsal.characters} />
            </fieldset>
          </div>
        )
      }
    </Loaded>
  );
}

/** The table in an edited past, where a GM plays a fight out by hand. Each move is one more edit of the draft. */
export function RehearsalPage(): ReactNode {
  const [{ stage }] = useDraft();
  if (stage) return <PastTable stage={stage} />;
  return (
    <Empty title="Nothing is being played in the past.">
      <p>
        Go back to the <a href="#/timeline">timeline</a>.
      </p>
    </Empty>
  );
}
