import { sheetOf } from '../../engine/index.js';
import type { Blow } from './blow.js';
import type { D10LarpDraft } from './events.js';
import { judge, type Verdict } from './judge.js';
import type { Sheet } from './sheet.js';
import type { Challenge } from './state.js';
import type { CalledShot } from './words.js';

interface Hit {
  readonly challenge: string;
  readonly character: string;
  readonly attacker: string;
}

const isFrail = ({ creature, stockRating }: Sheet): boolean =>
  creature === 'MORTAL' && stockRating >= 1 && stockRating <= 3;

function wound(draft: D10LarpDraft, hit: Hit, blow: Blow, isExceptional: boolean): void {
  const isToTheHead = blow.calledShot === 'HEAD';
  const points = blow.damage + (isExceptional ? blow.exceptionalDamage : 0) + (isToTheHead && blow.aggravated ? 1 : 0);
  const aggravated = blow.aggravated || isToTheHead;
  if (points > 0) draft.emit({ type: 'D10LarpDamageDealt', rule: 'd10.damage', ...hit, points, aggravated });
}

function maim(draft: D10LarpDraft, hit: Hit, calledShot: CalledShot, { canStake, canSever }: Blow): void {
  const victim = sheetOf(draft.state, hit.character);
  if (calledShot === 'HEAD') {
    if (isFrail(victim)) draft.emit({ type: 'D10LarpCharacterKilled', rule: 'd10.called-shots', ...hit });
  } else if (calledShot === 'HEART') {
    if (canStake && isFrail(victim)) draft.emit({ type: 'D10LarpCharacterKilled', rule: 'd10.staking', ...hit });
    if (canStake && victim.creature === 'VAMPIRE' && victim.stakeable)
      draft.emit({ type: 'D10LarpCharacterStaked', rule: 'd10.staking', ...hit });
  } else if (calledShot === 'SEVER_LIMB' && canSever) {
    draft.emit({ type: 'D10LarpLimbSevered', rule: 'd10.staking', ...hit });
  } else {
    draft.emit({
      type: 'D10LarpQuestionOpened',
      rule: 'd10.called-shots',
      kind: 'LIMB_HIT',
      question: hit.challenge,
      character: hit.attacker,
      opponent: hit.character,
      secret: false,
    });
  }
}

function strike(draft: D10LarpDraft, hit: Hit, blow: Blow, { outcome, isInThreatRange: landed }: Verdict): void {
  const { calledShot } = blow;
  if (calledShot)
    draft.emit({ type: 'D10LarpCalledShotSettled', rule: 'd10.called-shots', ...hit, calledShot, landed });
  if (calledShot && !landed) return;
  wound(draft, hit, blow, outcome === 'EXCEPTIONAL' || outcome === 'OPPONENT_EXCEPTIONAL');
  if (calledShot) maim(draft, hit, calledShot, blow);
}

/** Makes a result final, and lets the winner's blow land. */
export function settle(
  draft: D10LarpDraft,
  { challenge, character, opponent, secret, terms, result }: Challenge,
): void {
  if (!result) throw new Error('A challenge was left with no roll.');
  const { outcome, faces } = result;
  draft.emit({ type: 'D10LarpResultAccepted', rule: 'd10.retests', challenge, character, opponent, secret, outcome });
  if (opponent === undefined) return;
  const verdict = { ...judge(terms, faces), outcome };
  if (terms.blow && (outcome === 'SUCCESS' || outcome === 'EXCEPTIONAL'))
    strike(draft, { challenge, character: opponent, attacker: character }, terms.blow, verdict);
  if (terms.counterblow && (outcome === 'FAILURE' || outcome === 'OPPONENT_EXCEPTIONAL'))
    strike(draft, { challenge, character, attacker: opponent }, terms.counterblow, verdict);
}
