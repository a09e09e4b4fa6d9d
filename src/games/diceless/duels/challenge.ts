import { Flag, Id, Input, no, uphold, Whole } from '../../../engine/index.js';
import { theLiving } from '../character/living.js';
import { byItsPlayer, type DicelessCommand, ForCharacterInput, refuse } from '../command.js';
import { aDeadline, DEADLINE, SPARRING } from '../fight/fight-input.js';
import { objectionToFighting } from '../fight/start-fight.js';

@Input(
  "Challenges another character to a duel that needs no GM, and locks both sheets. The challenge's id is the entry's.",
)
export class ChallengeInput extends ForCharacterInput {
  @Id('Who is challenged.') opponent!: string;
  @Flag(SPARRING, no) sparring!: boolean;
  @Whole(DEADLINE, aDeadline) deadlineSeconds?: number;
}

export const challenge: DicelessCommand<ChallengeInput> = {
  input: ChallengeInput,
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
