import { distinct } from '../../../engine/index.js';
import { beginEffect, endEffect } from '../effects/lasting.js';
import { type Fight, standingIn } from '../fight/fight.js';
import { ask } from '../rulings/ask.js';
import type { DicelessState } from '../state.js';
import { powerOf, targetsOf } from './casting.js';
import { type MajorSpell, NOBODY } from './major-spell.js';

/** What Chaos can unravel in a fight: the spells that its fighters cast or bear. */
function spellsAround(state: DicelessState, { fighters }: Fight): string[] {
  const effects = distinct(fighters.flatMap(({ character }) => state.characters.get(character).effects));
  return effects.filter((id) => state.effects.get(id)?.kind !== 'ENCHANTMENT');
}

/** Chaos as a counter is in `counter.ts`, since it is cast on someone else's turn. */
export const chaos: MajorSpell = {
  rule: 'spell.chaos',
  name: 'Chaos',
  description: 'Counters a spell as it is cast, or unravels a lasting effect, of up to its own power.',
  speciality: 'a Chaos Storm, in which nobody can cast.',
  ruling:
    'Both casters pay in full for a counter. What a speciality left takes power 3 to unravel. A storm covers its caster, ' +
    "its targets and everyone in the caster's fight. Chaos that names no effect asks the GM what it unravels.",
  step: 'EFFECTS',
  reads: ['effect'],
  aim: ({ special }) => (special ? { fewest: 0, most: Infinity } : NOBODY),
  choices: (state, fight) => spellsAround(state, fight).map((effect) => ({ effect })),
  objection(state, { spell, fight }) {
    if (spell.effect === undefined) return undefined;
    if (spell.special) return 'The speciality of Chaos raises a storm, and unravels nothing.';
    const effect = state.effects.get(spell.effect);
    if (!effect) return 'That effect has ended.';
    if (fight && !spellsAround(state, fight).includes(effect.id))
      return 'In a fight, Chaos unravels only a spell that a fighter cast or bears.';
    return powerOf(spell) < effect.power ? `It takes Chaos at power ${effect.power} to unravel that.` : undefined;
  },
  work(draft, cast) {
    const { caster, spell, fight } = cast;
    if (spell.special) {
      const fighters = fight ? standingIn(draft.state.fights.get(fight.id)).map(({ character }) => character) : [];
      beginEffect(draft, cast, 'spell.chaos', {
        kind: 'CHAOS_STORM',
        bearers: distinct([caster, ...targetsOf(spell), ...fighters]),
      });
      ask(draft, cast, 'CHAOS_STORM', 'What does the wild magic of the storm do?');
    } else if (spell.effect === undefined) {
      ask(draft, cast, 'UNRAVELLING', spell.description ?? 'What does the spell unravel?');
    } else {
      const effect = draft.state.effects.get(spell.effect);
      if (effect) endEffect(draft, effect, 'UNRAVELLED', 'spell.chaos');
    }
  },
};
