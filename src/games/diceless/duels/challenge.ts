import { Flag, freeId, Id, Input, NewId, no, requireFree, uphold, Whole } from '../../../engine/index.js';
import { theLiving } from '../character/living.js';
import { byItsPlayer, type DicelessCommand, ForCharacterInput, refuse } from '../command.js';
import { aDeadline, DEADLINE, SPARRING } from '../fight/fight-input.js';
import { objectionToFighting } from '../fight/start-fight.js';

@Input('Challenges another character to a duel that needs no GM, and locks both sheets.')
export class ChallengeInput extends ForCharacterInput {
  @Id('Who is challenged.') opponent!: string;
  @Flag(SPARRING, no) sparring!: boolean;
  @Whole(DEADLINE, aDeadline) deadlineSeconds?: number;
  @NewId("The challenge's id.") id?: string;
}

export const challenge: DicelessCommand<ChallengeInput> = {
  input: ChallengeInput,
  characters: ({ character, opponent }) => [character, opponent],
  complete: (input, { amends }) => ({ ...input, id: input.id ?? amends?.id }),
  authorize: byItsPlayer.authorize,
  refusesOpenly: true,
  isReadable: () => true,
  decide(
    draft,
    { character, opponent, sparring, deadlineSeconds, id = freeId(draft.state.challengeIds, draft.entry.id) },
  ) {
    requireFree(draft.state.challengeIds, id);
    for (const duellist of theLiving(draft.state, [character, opponent])) {
      if (duellist.hidden) refuse('table.hidden-npcs', `Reveal ${duellist.sheet.name} first.`);
      if (duellist.retired) refuse('sheet.retirement', `${duellist.sheet.name} is retired.`);
      uphold(objectionToFighting(duellist));
    }
    if (draft.state.challenges.some((other) => other.character === character && other.opponent === opponent)) {
      refuse('fight.challenge', 'That challenge stands already.');
    }
    draft.emit({
      type: 'ChallengeIssued',
      rule: 'fight.challenge',
      challenge: id,
      character,
      opponent,
      sparring,
      deadlineSeconds,
    });
  },
};
