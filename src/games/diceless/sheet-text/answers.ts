/** The ways to say yes and no, with those that spreadsheets save in other languages. */
export const YES = 'yes|yep|y|true|taken|wahr|vrai|vero|verdadero|verdadeiro|waar';
export const NO = 'no|nope|n|false|falsch|faux|falso|onwaar';

const NOTHING = 'none(?: yet)?|nil|nothing|n/?a|0';

/** What is said of a thing that the character does not have yet, or no longer has. */
const GONE =
  'not yet|not any ?more|no longer|not (?:yet )?(?:taken|known|learn(?:ed|t)|owned)(?: yet)?|unlearn(?:ed|t)|planned|next level|' +
  '(?:dropped|removed|lost|sold|crossed out|swapped out)(?: it)?(?: (?:in|at|to|for|by) [^(),;]{1,40})?';

export const DENIAL = `${NO}|${NOTHING}|${GONE}`;

function only(words: string): (text: string) => boolean {
  const pattern = new RegExp(`^(?:${words})\\.?$`, 'i');
  return (text) => pattern.test(text);
}

export const isYes = only(`${YES}|x`);
export const isNo = only(NO);
export const isGone = only(GONE);
export const isNothing = only(`${NO}|${NOTHING}|[-–—]{1,3}`);

/** Such words as they are said of a thing, as in "Rage: no" and "shield (lost)". */
export const saidOf = (words: string): RegExp =>
  new RegExp(`(?: ?[:=–—-] ?| ?\\()(?:${words})\\)?(?=$|[,;]|(?<=\\)):)`, 'gi');
