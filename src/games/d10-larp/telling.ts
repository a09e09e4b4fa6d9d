import type { NameOf } from '../../engine/index.js';
import type { Parties } from './state.js';
import type { Attribute, CalledShot, Outcome } from './words.js';

/* Phrases that both narration and prompts use. */

export const AIMS = { HEAD: 'to the head', HEART: 'to the heart', LIMB: 'to a limb', SEVER_LIMB: 'to sever a limb' };

interface Heard {
  readonly attribute: Attribute;
  readonly skill?: string;
  readonly calledShot?: CalledShot;
}

/** "a physical attack (Melee, a called shot to the head)" */
export function attackTold({ attribute, skill, calledShot }: Heard): string {
  const details = [skill, calledShot && `a called shot ${AIMS[calledShot]}`].filter(Boolean).join(', ');
  return `a ${attribute.toLowerCase()} attack${details && ` (${details})`}`;
}

export function verdictOn({ character, opponent }: Parties, outcome: Outcome, name: NameOf): string {
  const other = opponent === undefined ? '' : name(opponent);
  return {
    EXCEPTIONAL: `an exceptional success for ${name(character)}`,
    SUCCESS: `${name(character)} succeeds`,
    BOTH_SUCCEED: 'both succeed',
    FAILURE: `${name(character)} fails`,
    BOTH_FAIL: 'both fail',
    OPPONENT_EXCEPTIONAL: `an exceptional success for ${other}`,
  }[outcome];
}
