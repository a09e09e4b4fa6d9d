import { distinct } from '../../lists.js';
import { isOpenEffect } from '../effects/effect.js';
import { beginEffect, endEffect } from '../effects/lasting.js';
import { fighterIn, standingIn } from '../fight/fight.js';
import { ask } from '../rulings/questions.js';
import { powerOf, targetsOf } from './casting.js';
import { NOBODY, type MajorSpell } from './major-spell.js';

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
  objection(state, { spell, fight }) {
    if (spell.effect === undefined) return undefined;
    if (spell.special) return 'The speciality of Chaos raises a storm, and unravels nothing.';
    const effect = state.effects.get(spell.effect);
    if (!effect) return 'That effect has ended.';
    const isInTheFight = [effect.caster, ...effect.bearers].some(
      (id) => id !== undefined && fight && fighterIn(fight, id),
    );
    if (fight && !(isInTheFight && isOpenEffect(effect)))
      return 'In a fight, Chaos unravels only a spell that a fighter cast or bears.';
    return powerOf(spell) < effect.power ? `It takes Chaos at power ${effect.power} to unravel that.` : undefined;
  },
  work(outcome, cast) {
    const { caster, spell, fight } = cast;
    if (spell.special) {
      const fighters = fight ? standingIn(outcome.state.fights.get(fight.id)).map(({ character }) => character) : [];
      beginEffect(outcome, cast, 'spell.chaos', {
        kind: 'CHAOS_STORM',
        bearers: distinct([caster, ...targetsOf(spell), ...fighters]),
      });
      ask(outcome, cast, 'CHAOS_STORM', 'What does the wild magic of the storm do?');
    } else if (spell.effect === undefined) {
      ask(outcome, cast, 'UNRAVELLING', spell.description ?? 'What does the spell unravel?');
    } else {
      const effect = outcome.state.effects.get(spell.effect);
      if (effect) endEffect(outcome, effect, 'UNRAVELLED', 'spell.chaos');
    }
  },
};
