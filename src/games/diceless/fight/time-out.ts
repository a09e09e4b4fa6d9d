import { type Deadline, Flag, gmOnly, Id, Input, optional, picked, trimList } from '../../../engine/index.js';
import { type DicelessCommand, refuse } from '../command.js';
import type { DicelessState } from '../state.js';
import { awaitedIn } from './awaiting.js';
import { makeMove } from './declare.js';
import { ForFightInput, ofFighters } from './fight-input.js';
import { isStalled, yetToDeclare } from './legal-moves.js';
import { openFight } from './lookups.js';
import { makeReaction } from './react.js';
import { resolveTurn } from './resolve-turn.js';

@Input(
  'Makes those who are awaited pass, or resolves a turn in which nobody can declare. The service gives it when a deadline runs out, and a GM can at any time.',
)
export class TimeOutInput extends ForFightInput {
  // Both are recorded, so that a retcon can't make someone else pass.
  @Id('Who passes. By default, everyone who is awaited.', { ...ofFighters, optional: true })
  characters?: readonly string[];
  @Flag('Whether they pass on a reaction, and not on the turn. By default, whichever is awaited.', optional)
  reacting?: boolean;
}

export const timeOut: DicelessCommand<TimeOutInput> = {
  input: TimeOutInput,
  characters: ({ characters = [] }) => characters,
  complete(input, _origin, state) {
    const fight = openFight(state, input.fight);
    if (isStalled(state, fight)) return input;
    return {
      ...input,
      characters: input.characters ?? awaitedIn(state, fight),
      reacting: input.reacting ?? fight.phase === 'REACTING',
    };
  },
  authorize: gmOnly('call time'),
  placing: (_state, { fight, reacting }) => ({ fight, part: reacting ? 'REACTING' : 'DECLARING' }),
  checkOpenly: (state, { fight }) => openFight(state, fight),
  isReadable: ({ reacting }) => !reacting,
  decide(draft, { fight: id, characters = [], reacting }) {
    const fight = openFight(draft.state, id);
    if (isStalled(draft.state, fight) && !reacting) {
      draft.emit({ type: 'DeadlinePassed', rule: 'homebrew.conditions', fight: id, stalledTurn: fight.turn });
      resolveTurn(draft, fight);
      return;
    }
    const couldMove = reacting
      ? awaitedIn(draft.state, fight)
      : yetToDeclare(draft.state, fight).map((user) => user.id);
    const late = couldMove.filter((character) => characters.includes(character));
    if (late.length === 0 || reacting !== (fight.phase === 'REACTING'))
      refuse('fight.deadline', 'The fight is not waiting for any of them.');
    draft.emit({ type: 'DeadlinePassed', rule: 'fight.deadline', fight: id });
    for (const character of late) {
      if (reacting) makeReaction(draft, fight, { character, reaction: 'PASS' });
      else makeMove(draft, { character, action: 'PASS' });
    }
  },
  // It passes over anyone who isn't awaited, so only those who are gone are in its way.
  trim: trimList('characters', () => true),
  movers: ({ characters = [] }) => characters,
};

export function deadlinesIn(state: DicelessState): Deadline[] {
  return picked(state.openFights, (id) => {
    const { deadlineSeconds: seconds, waitingSince, turn } = state.fights.get(id);
    const command = { name: 'timeOut', input: { fight: id } };
    return seconds === null ? undefined : { fight: id, turn, seconds, waitingSince, command };
  });
}
