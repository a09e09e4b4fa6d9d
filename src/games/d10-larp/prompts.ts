import type { z } from 'zod';
import { choice, type Sight, sheetOf, speaksFor } from '../../engine/index.js';
import type { commands } from './commands.js';
import { losersOf } from './open-result.js';
import { mayNamePool } from './opposed-challenge.js';
import { heardOf } from './sides.js';
import { type Challenge, type D10LarpState, type Question, statedAttackOf, type WaitingChallenge } from './state.js';
import { attackTold, verdictOn } from './telling.js';
import { isSeen } from './view.js';
import { canBeMet } from './waiting.js';

/* What the game asks of one viewer. It only proposes moves: the commands themselves say which are legal. */

export const PromptKind = choice(
  'D10LarpPromptKind',
  "What is asked: to meet a challenge, to answer the defender's offer of a contest, to wait or withdraw, to take up someone's consent to a contest, to retest or accept a loss, or to settle a question.",
  ['DEFEND', 'ANSWER_OFFER', 'WAITING', 'CONTEST', 'RETEST', 'QUESTION'],
);

export interface Move {
  readonly command: keyof typeof commands;
  readonly input: object;
  readonly label: string;
  readonly choices?: readonly string[];
}

export interface Prompt {
  readonly kind: z.infer<typeof PromptKind>;
  readonly character: string;
  readonly opponent?: string;
  readonly challenge?: string;
  readonly text: string;
  readonly moves: readonly Move[];
}

const isMine = (state: D10LarpState, { viewer }: Sight, id: string): boolean => speaksFor(viewer, sheetOf(state, id));

function defenseOf({ challenge, opponent: character, attack }: WaitingChallenge, label: string): Move {
  const input = { character, challenge, attribute: attack.attribute };
  return { command: 'd10LarpDefend', input, label, choices: ['attribute', 'skill'] };
}

function toDefender(state: D10LarpState, sight: Sight, waiting: WaitingChallenge): Prompt {
  const { challenge, character: opponent, opponent: character, attack } = waiting;
  const offer: Move = statedAttackOf(state, character, opponent)
    ? { command: 'd10LarpConsent', input: { character, opponent, given: false }, label: 'Withdraw the offer' }
    : {
        command: 'd10LarpConsent',
        input: { character, opponent, attribute: attack.attribute },
        label: 'Offer a contest',
        choices: ['attribute', 'skill', 'weapon', 'calledShot'],
      };
  const text = `${sight.nameOf(opponent)} comes at ${sight.nameOf(character)} with ${attackTold(heardOf(attack))}.`;
  return { kind: 'DEFEND', character, opponent, challenge, text, moves: [defenseOf(waiting, 'Defend'), offer] };
}

/** A GM has it too, to move the game on for a player who is away. */
function toAttacker(state: D10LarpState, sight: Sight, waiting: WaitingChallenge): Prompt {
  const { challenge, character, opponent } = waiting;
  const [attacker, defender] = [sight.nameOf(character), sight.nameOf(opponent)];
  const input = { character, challenge };
  const withdraw: Move = { command: 'd10LarpWithdrawChallenge', input, label: 'Withdraw the challenge' };
  if (!canBeMet(state, waiting)) {
    const text = `${attacker}'s challenge to ${defender} can't go on.`;
    return { kind: 'WAITING', character, opponent, challenge, text, moves: [withdraw] };
  }
  const standIn = sight.isGm && !isMine(state, sight, opponent) ? [defenseOf(waiting, `Defend for ${defender}`)] : [];
  const counter = statedAttackOf(state, opponent, character);
  if (!counter) {
    const text = `${attacker}'s challenge waits for ${defender}.`;
    return { kind: 'WAITING', character, opponent, challenge, text, moves: [...standIn, withdraw] };
  }
  const moves: Move[] = [
    { command: 'd10LarpAnswerOffer', input: { ...input, accepted: true }, label: 'Accept the contest' },
    { command: 'd10LarpAnswerOffer', input: { ...input, accepted: false }, label: 'Decline the contest' },
    ...standIn,
    withdraw,
  ];
  const text = `${defender} offers ${attacker} a contest, with ${attackTold(heardOf(counter))}.`;
  return { kind: 'ANSWER_OFFER', character, opponent, challenge, text, moves };
}

function toContest(state: D10LarpState, sight: Sight, character: string, opponent: string): Prompt {
  const [own, counter] = [statedAttackOf(state, character, opponent), statedAttackOf(state, opponent, character)];
  const attribute = counter?.attribute ?? 'PHYSICAL';
  const attacker = { character, attribute: own?.attribute ?? attribute, skill: own?.skill };
  const move: Move = {
    command: 'd10LarpContestedChallenge',
    input: { attacker, defender: { character: opponent, attribute, skill: counter?.skill } },
    label: 'Begin the contest',
    choices: counter ? ['attacker'] : ['attacker', 'defender'],
  };
  const stated = counter ? `, with ${attackTold(heardOf(counter))}` : '';
  const text = `${sight.nameOf(opponent)} offers ${sight.nameOf(character)} a contest${stated}.`;
  return { kind: 'CONTEST', character, opponent, text, moves: [move] };
}

function toLoser(state: D10LarpState, sight: Sight, open: Challenge, character: string): Prompt {
  const { challenge, secret, result } = open;
  const input = { character, challenge, secret };
  const moves: Move[] = [];
  if (isMine(state, sight, character)) moves.push({ command: 'd10LarpRetest', input, label: 'Retest with Willpower' });
  if (sight.isGm)
    moves.push({ command: 'd10LarpRetest', input: { ...input, cause: 'NARRATOR' }, label: 'Grant a retest' });
  moves.push({ command: 'd10LarpAcceptResult', input, label: 'Accept the result' });
  const opponent = open.character === character ? open.opponent : open.character;
  const verdict = result ? `: ${verdictOn(open, result.outcome, (id) => sight.nameOf(id))}` : '';
  const text = `${sight.nameOf(character)} lost, and the result is open${verdict}.`;
  return { kind: 'RETEST', character, opponent, challenge, text, moves };
}

function toNarrator(sight: Sight, { id, kind, character, opponent }: Question): Prompt {
  const [attacker, defender] = [sight.nameOf(character), sight.nameOf(opponent)];
  const text =
    kind === 'LIMB_HIT'
      ? `What comes of ${attacker}'s hit to ${defender}'s limb?`
      : `What comes of ${attacker} and ${defender} both succeeding?`;
  const input = { question: id, answer: 'Nothing more comes of it.' };
  const move: Move = { command: 'd10LarpAnswerQuestion', input, label: 'Settle it', choices: ['answer'] };
  return { kind: 'QUESTION', character, opponent, challenge: id, text, moves: [move] };
}

/** What holds up others comes first. A spectator may still own characters, and can give no command for them. */
export function* promptsFor(state: D10LarpState, sight: Sight): Generator<Prompt> {
  if (sight.viewer.role === 'SPECTATOR') return;
  const { waiting, challenges, parts, questions } = state.play;
  const mine = (id: string): boolean => isMine(state, sight, id);
  const defenders = new Map<string, string>();
  for (const put of waiting.values()) {
    defenders.set(put.character, put.opponent);
    if (!isSeen({ ...put, secret: false }, sight)) continue;
    if (mine(put.opponent) && canBeMet(state, put)) yield toDefender(state, sight, put);
    if (sight.isGm || mine(put.character)) yield toAttacker(state, sight, put);
  }
  for (const open of challenges.values()) {
    for (const loser of isSeen(open, sight) ? losersOf(open) : [])
      if (sight.isGm || mine(loser)) yield toLoser(state, sight, open, loser);
  }
  for (const { id: opponent } of parts.size > 0 ? state.characters : []) {
    for (const character of parts.get(opponent)?.consents.keys() ?? []) {
      const isAsked = mine(character) && sight.knowsOf(opponent) && defenders.get(character) !== opponent;
      const hasPool = !!statedAttackOf(state, opponent, character) || mayNamePool(state, opponent, sight.viewer);
      if (isAsked && hasPool) yield toContest(state, sight, character, opponent);
    }
  }
  for (const question of sight.isGm ? questions : []) if (question.answer === null) yield toNarrator(sight, question);
}
