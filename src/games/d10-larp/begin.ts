import { freeId, NewId, requireFree, sheetOf } from '../../engine/index.js';
import type { D10LarpDraft } from './events.js';
import { closedBy } from './open-result.js';
import { rollFor, type TypedFaces } from './roll.js';
import { refuse } from './rule-texts.js';
import { settle } from './settle.js';
import { conditionOf, type D10LarpState, partOf, type Terms } from './state.js';
import type { Approach } from './strength.js';

export const actionsLeftOf = (state: D10LarpState, id: string): number =>
  Math.max(0, 1 + sheetOf(state, id).extraActions - partOf(state, id).actionsSpent);

export function settleEarlier(draft: D10LarpDraft, parties: readonly string[], secret: boolean): void {
  for (const earlier of closedBy(draft.state, parties, secret)) settle(draft, earlier);
}

/** A refusal writes nothing, so a fate that came from settling an open result is not yet there to be seen. */
function fateOf({ state, events }: D10LarpDraft, id: string, fate: 'dead' | 'staked'): string {
  const cause = fate === 'dead' ? 'D10LarpCharacterKilled' : 'D10LarpCharacterStaked';
  const isPending = events.some((event) => event.type === cause && event.character === id);
  return `${sheetOf(state, id).name} is ${fate}${isPending ? ' once the open result stands' : ''}`;
}

export function requireAlive(draft: D10LarpDraft, id: string): void {
  if (conditionOf(draft.state, id).dead) refuse('d10.challenge', `${fateOf(draft, id, 'dead')}.`);
}

export function requireAble(draft: D10LarpDraft, id: string): void {
  requireAlive(draft, id);
  if (conditionOf(draft.state, id).staked) refuse('d10.staking', `${fateOf(draft, id, 'staked')}, and can't act.`);
}

export function requireAction(state: D10LarpState, character: string): void {
  if (actionsLeftOf(state, character) === 0)
    refuse('d10.rounds', `${sheetOf(state, character).name} has no action left this round.`);
}

export function spendAction(draft: D10LarpDraft, character: string): void {
  if (draft.state.play.round === null) return;
  requireAction(draft.state, character);
  draft.emit({ type: 'D10LarpActionSpent', rule: 'd10.rounds', character });
}

/** What an attack in the open does before it is rolled: it shows who is there, and counts among the attackers. */
export function engage(draft: D10LarpDraft, attacker: string, defender: string): void {
  for (const character of [attacker, defender]) {
    if (draft.state.characters.get(character).hidden)
      draft.emit({ type: 'CharacterRevealed', rule: 'table.hidden-npcs', character });
  }
  if (draft.state.play.round !== null && !partOf(draft.state, defender).attackers.has(attacker))
    draft.emit({ type: 'D10LarpAttackerCounted', rule: 'd10.rounds', character: defender, attacker });
}

export const ChallengeId = (): PropertyDecorator => NewId("The challenge's id.");

/** The id of a new challenge: the caller's, or else one from the entry. */
export function challengeId({ state, entry }: D10LarpDraft, chosen: string | undefined): string {
  const id = chosen ?? freeId(state.play.challengeIds, `ch-${entry.id}`);
  requireFree(state.play.challengeIds, id);
  return id;
}

interface Declared extends TypedFaces {
  readonly id: string;
  readonly opponent?: string;
  readonly secret: boolean;
  readonly openThreshold?: boolean;
}

type Pool = Pick<Approach, 'character' | 'attribute' | 'skill'>;

export function begin(draft: D10LarpDraft, pool: Pool, terms: Terms, declared: Declared): void {
  const { character, attribute, skill } = pool;
  const { id, opponent, secret, openThreshold } = declared;
  const challenge = { challenge: id, character, opponent, secret, openThreshold, terms };
  // A dry run rolls nothing, so it must not leave a challenge with no result.
  if (draft.entry.seed !== undefined) {
    draft.emit({
      type: 'D10LarpChallengeBegan',
      rule: terms.kind === 'CONTESTED' ? 'd10.contested' : 'd10.challenge',
      ...challenge,
      kind: terms.kind,
      attribute,
      skill,
      calledShot: terms.blow?.calledShot,
      opponentCalledShot: terms.counterblow?.calledShot,
    });
  }
  rollFor(draft, challenge, declared);
}
