import { type Origin, sheetOf } from '../../engine/index.js';
import { refuse } from './rule-texts.js';
import { conditionOf, type D10LarpState, type WaitingChallenge } from './state.js';

type Role = 'ATTACKER' | 'DEFENDER';

interface Named {
  readonly character: string;
  readonly challenge?: string;
}

const partyIn = ({ character, opponent }: WaitingChallenge, role: Role): string =>
  role === 'ATTACKER' ? character : opponent;

/** One whose attacker has since been staked, or of whose parties one has died, can only be withdrawn. */
export function canBeMet(state: D10LarpState, { character, opponent }: WaitingChallenge): boolean {
  const { dead, staked } = conditionOf(state, character);
  return !dead && !staked && !conditionOf(state, opponent).dead;
}

function oldest(role: Role, state: D10LarpState, character: string): string | undefined {
  const own = state.play.waiting.filter((waiting) => partyIn(waiting, role) === character);
  return own.findKey((waiting) => canBeMet(state, waiting)) ?? own.keySeq().first();
}

/** The waiting challenge that an input names, in which its character must have that role. */
export function waitingFor(role: Role, state: D10LarpState, { character, challenge = '' }: Named): WaitingChallenge {
  const waiting = state.play.waiting.get(challenge);
  if (waiting && partyIn(waiting, role) === character) return waiting;
  const { name } = sheetOf(state, character);
  const none = challenge === '' ? 'No challenge' : 'No such challenge';
  return refuse('d10.defenders', role === 'ATTACKER' ? `${none} of ${name}'s waits.` : `${none} waits for ${name}.`);
}

interface ForWaiting {
  characters(input: Named): string[];
  complete<Input extends Named>(input: Input, origin: Origin<Input>, state: D10LarpState): Input;
  checkOpenly(state: D10LarpState, input: Named): void;
}

/** What the commands that answer or withdraw a waiting challenge have in common. */
export const forWaiting = (role: Role): ForWaiting => ({
  characters: ({ character }) => [character],
  complete: (input, { amends }, state) => ({
    ...input,
    challenge: input.challenge ?? amends?.challenge ?? oldest(role, state, input.character),
  }),
  checkOpenly(state, { character, challenge = oldest(role, state, character) }) {
    waitingFor(role, state, { character, challenge });
  },
});
