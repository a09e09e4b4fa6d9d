import { gmOnly, Id, Input, Text } from '../../../engine/index.js';
import type { Character } from '../character/character.js';
import { type DicelessCommand, refuse } from '../command.js';
import { fighterIn } from './fight.js';
import { ForFightInput } from './fight-input.js';
import { guardBonus } from './guard.js';
import { openFight } from './lookups.js';
import { enterFight, leavingOut } from './start-fight.js';

@Input('Brings a late joiner into a fight, between turns. For GMs only.')
export class JoinFightInput extends ForFightInput {
  @Id('Who joins.') character!: string;
  @Text('The name of the side that they join.') side!: string;
}

export const joinFight: DicelessCommand<JoinFightInput> = {
  input: JoinFightInput,
  characters: ({ character }) => [character],
  authorize: gmOnly('bring someone into a fight'),
  placing: (_state, { fight }) => ({ fight }),
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft, { fight: id, character, side }) {
    const { characters } = draft.state;
    const fight = openFight(draft.state, id);
    const joiner = characters.get(character);
    if (!fight.sides.includes(side))
      refuse('fight.sides', `The sides of that fight are "${fight.sides.join('" and "')}".`);
    if (fighterIn(fight, character)) refuse('fight.sides', `${joiner.sheet.name} has been in this fight already.`);
    if (fight.moves.length > 0)
      refuse('fight.sides', 'A late joiner enters between turns, before anyone has declared.');
    const rosterOf = (isOwn: boolean): Character[] =>
      fight.fighters
        .filter((fighter) => (fighter.side === side) === isOwn)
        .map((fighter) => characters.get(fighter.character));
    enterFight(draft, id, side, joiner, guardBonus([joiner, ...rosterOf(true)], rosterOf(false)));
  },
  corrections: ({ fight, character }, told) =>
    told.isVoid ? [] : [{ ...leavingOut(character, told.nameOf(character), fight), change: 'STRUCK' }],
};
