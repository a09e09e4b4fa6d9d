import { noSuch, requireControl, uphold } from '../../../engine/index.js';
import { theLiving } from '../character/fates.js';
import { byItsPlayer, type DicelessCommand, type DicelessDraft, refuse } from '../command.js';
import { begin, objectionToFighting } from '../fight/start-fight.js';
import type { DicelessState } from '../state.js';
import type { Challenge } from './events.js';

export type NewChallenge = Omit<Challenge, 'id'>;

export const challenge: DicelessCommand<NewChallenge> = {
  characters: ({ character, opponent }) => [character, opponent],
  authorize: byItsPlayer.authorize,
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft, { character, opponent, sparring, deadlineSeconds }) {
    for (const duellist of theLiving(draft.state, [character, opponent])) {
      if (duellist.hidden) refuse('table.hidden-npcs', `Reveal ${duellist.sheet.name} first.`);
      uphold(objectionToFighting(duellist));
    }
    if (draft.state.challenges.some((other) => other.character === character && other.opponent === opponent)) {
      refuse('fight.challenge', 'That challenge stands already.');
    }
    draft.emit({
      type: 'ChallengeIssued',
      rule: 'fight.challenge',
      challenge: draft.entry.id,
      character,
      opponent,
      sparring,
      deadlineSeconds,
    });
  },
};

export interface ForChallenge {
  readonly challenge: string;
}

function challengeNamed(state: DicelessState, id: string): Challenge {
  const standing = state.challenges.get(id);
  if (!standing) throw noSuch('open challenge', id);
  return standing;
}

function close(draft: DicelessDraft, { id, character, opponent }: Challenge, accepted: boolean): void {
  draft.emit({ type: 'ChallengeClosed', rule: 'fight.challenge', challenge: id, character, opponent, accepted });
}

export const acceptChallenge: DicelessCommand<ForChallenge> = {
  characters: () => [],
  bringsIn(state, { challenge: id }) {
    const standing = state.challenges.get(id);
    return standing ? [standing.character, standing.opponent] : [];
  },
  authorize(state, { challenge: id }, actor) {
    requireControl(actor, state.characters.get(challengeNamed(state, id).opponent).sheet);
  },
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft, { challenge: id }) {
    const { characters, fights } = draft.state;
    const terms = challengeNamed(draft.state, id);
    const duellists = [terms.character, terms.opponent].map((duellist) => characters.get(duellist));
    const areNamesakes = new Set(duellists.map(({ sheet }) => sheet.name)).size === 1;
    const sides = duellists.map((duellist) => ({
      name: areNamesakes ? duellist.id : duellist.sheet.name,
      fighters: [duellist.id],
    }));
    close(draft, terms, true);
    begin(draft, fights.freeId('f', draft.entry.id), {
      sides,
      sparring: terms.sparring,
      deadlineSeconds: terms.deadlineSeconds,
    });
  },
};

export const declineChallenge: DicelessCommand<ForChallenge> = {
  characters: () => [],
  authorize(state, { challenge: id }, actor) {
    const { character, opponent } = challengeNamed(state, id);
    if (state.characters.get(character).sheet.owner !== actor.id)
      requireControl(actor, state.characters.get(opponent).sheet);
  },
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft, { challenge: id }) {
    close(draft, challengeNamed(draft.state, id), false);
  },
};
