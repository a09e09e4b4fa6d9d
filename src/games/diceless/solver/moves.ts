import { Draft, type Objection } from '../../../engine/index.js';
import type { DicelessDraft } from '../command.js';
import { dicelessEvents } from '../event-book.js';
import { declare } from '../fight/declare.js';
import { optionsFor } from '../fight/list-options.js';
import type { Option } from '../fight/option.js';
import { react } from '../fight/react.js';
import { followUp } from '../follow-up.js';
import { targetsOf } from '../spells/casting.js';
import { majorSpells } from '../spells/index.js';
import type { DicelessState } from '../state.js';

/** Nobody consents to what an opponent would do to them, whoever plays the two. */
function objectionOfOpponent(option: Option): Objection | undefined {
  if (option.command !== 'declare') return undefined;
  const { character, spell } = option.input;
  if (!spell || !majorSpells[spell.name].needsConsent) return undefined;
  if (targetsOf(spell).every((target) => target === character)) return undefined;
  return { rule: majorSpells[spell.name].rule, message: 'An opponent does not consent.' };
}

/** The order changes no result. The likeliest moves come first, so that fewer of the rest need a look. */
function unlikelihood({ command, input }: Option): number {
  if (command === 'react') return Number(input.reaction === 'PASS');
  const { action, skill, spell, minorSpell } = input;
  const plainness = skill ? 0 : 0.5;
  if (spell?.name === 'DAMAGE') return 1 + plainness - (spell.targets[0]?.points ?? 0);
  if (action === 'ATTACK') return (minorSpell ? 2 : 0) + plainness;
  if (spell) return (spell.name === 'WARDING' ? 3 : 5) + plainness;
  return (action === 'PASS' ? 4 : 6) + plainness;
}

export const movesOf = (state: DicelessState, character: string): Option[] =>
  optionsFor(state, character, objectionOfOpponent).options.toSorted((a, b) => unlikelihood(a) - unlikelihood(b));

/** Decides a move as a command would be, in an entry of its own that is never recorded. */
export function tryOut(state: DicelessState, option: Option): DicelessDraft {
  const draft = new Draft(dicelessEvents, state, { id: `turn${option.input.turn ?? 0}`, time: '' });
  if (option.command === 'declare') declare.decide(draft, option.input);
  else react.decide(draft, option.input);
  followUp(draft);
  return draft;
}
