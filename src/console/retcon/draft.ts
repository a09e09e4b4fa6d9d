import { ignoreRestOfClick } from '../api/double-click.js';
import type { Values } from '../forms/layouts.js';
import { isValues } from '../forms/values.js';
import type { OnConflict } from '../generated/graphql.js';
import { useCampaign } from '../session/campaign.js';
import { redirect, useRoute } from '../session/route.js';
import { Store, useStore } from '../session/store.js';
import type { Attempt } from './preview.js';

/** One thing that a GM did to the past. It can take the service several edits. */
export interface Step {
  readonly label: string;
  readonly edits: readonly Values[];
  readonly isRehearsed?: boolean;
}

/** What a GM says about a change to the past, beside the change itself. */
export interface Wishes {
  readonly reason: string;
  readonly publicNote: string;
  readonly onConflict: OnConflict;
}

export const NO_WISHES: Wishes = { reason: '', publicNote: '', onConflict: 'KEEP_ENDINGS' };

/** A fight that is being played out by hand, and the entry before which its moves go. */
export interface Stage {
  readonly fightId: string;
  readonly name: string;
  readonly resumesBeforeId: string | null;
}

/** A retcon in the making. Nothing of it is known to have reached the campaign. */
export interface Draft {
  readonly steps: readonly Step[];
  readonly wishes: Wishes;
  readonly stage?: Stage;
  /** A commit that may have landed. Were it forgotten, its steps could be committed again with the next. */
  readonly unanswered?: Attempt<readonly Step[]>;
}

const NO_DRAFT: Draft = { steps: [], wishes: NO_WISHES };

const DRAFTS = 'annals.drafts';

type Drafts = Readonly<Partial<Record<string, Draft>>>;

/** Only this file writes them, and they last no longer than the tab. */
const areDrafts = (stored: unknown): stored is Drafts => isValues(stored);
const stored: unknown = JSON.parse(sessionStorage.getItem(DRAFTS) ?? '{}');
const drafts = new Store(areDrafts(stored) ? stored : {});

/** By campaign, the draft as it was before each step that was taken back. Any other change to it forgets them. */
const dropped = new Store<Readonly<Partial<Record<string, readonly Draft[]>>>>({});

/** The GM's draft for this campaign, which outlives a reload. It ends with its last step. */
export function useDraft(): [draft: Draft, keep: (draft: Draft) => void] {
  const { id, isGm } = useCampaign();
  const draft = useStore(drafts)[id];
  function keep(kept: Draft): void {
    drafts.set({ ...drafts.get(), [id]: kept.steps.length > 0 || kept.unanswered ? kept : undefined });
    dropped.set({ ...dropped.get(), [id]: undefined });
    sessionStorage.setItem(DRAFTS, JSON.stringify(drafts.get()));
  }
  return [isGm && draft ? draft : NO_DRAFT, keep];
}

/** For when the draft is committed or thrown away, and its rehearsal has nothing left to show. */
export function useEndDraft(): () => void {
  const [, keep] = useDraft();
  const [page] = useRoute();
  return () => {
    if (page === 'rehearsal') redirect('timeline');
    keep(NO_DRAFT);
  };
}

interface StepHistory {
  readonly dropLastStep: () => void;
  /** It is there only if a step has just been dropped. */
  readonly restoreStep: (() => void) | undefined;
}

export function useStepHistory(): StepHistory {
  const { id } = useCampaign();
  const [draft, keep] = useDraft();
  const earlier = useStore(dropped)[id] ?? [];
  const last = earlier.at(-1);
  function go(to: Draft, left: readonly Draft[]): void {
    ignoreRestOfClick();
    keep(to);
    dropped.set({ ...dropped.get(), [id]: left });
  }
  return {
    dropLastStep: () => go({ ...draft, steps: draft.steps.slice(0, -1) }, [...earlier, draft]),
    restoreStep: last && (() => go(last, earlier.slice(0, -1))),
  };
}

export const editsOf = (steps: readonly Step[]): Values[] => steps.flatMap(({ edits }) => edits);

/** The service refuses an edit by its number, and a GM knows it by its label. The only or latest step needs none. */
export const naming =
  (steps: readonly Step[]) =>
  (error: Error): never => {
    const labels = steps.slice(0, -1).flatMap(({ label, edits }) => edits.map(() => `${label}: `));
    error.message = error.message.replace(
      /^Edit (\d+)[^:]*: (.)/,
      (_, number: string, initial: string) => (labels[Number(number) - 1] ?? '') + initial.toUpperCase(),
    );
    throw error;
  };
