import { Input, requireControl } from '../../../engine/index.js';
import type { DicelessCommand } from '../command.js';
import { beginFight } from '../fight/start-fight.js';
import { challengeNamed, closeChallenge, ForChallengeInput } from './challenge-input.js';

@Input('Accepts a challenge, and starts the duel.')
export class AcceptChallengeInput extends ForChallengeInput {}

export const acceptChallenge: DicelessCommand<AcceptChallengeInput> = {
  input: AcceptChallengeInput,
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
    closeChallenge(draft, terms, true);
    beginFight(draft, fights.freeId('f', draft.entry.id), {
      sides,
      sparring: terms.sparring,
      deadlineSeconds: terms.deadlineSeconds,
    });
  },
};
