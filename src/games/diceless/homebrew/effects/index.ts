import { Input, Nested, optional, picked } from '../../../../engine/index.js';
import type { AbilityEffect, EffectTerms } from '../definitions.js';
import { condition } from './condition.js';
import type { AbilityEffectKind } from './effect-kind.js';
import { guard } from './guard.js';
import { mend } from './heal.js';
import { hit } from './hit.js';
import { sanity } from './sanity.js';

/** The closed list of effects, by the names under which a definition gives them. */
const effectKinds: Readonly<Record<string, AbilityEffectKind>> = { hit, heal: mend, guard, sanity, condition };

@Input('One thing that an ability or a condition does. Give exactly one of its fields.', { isOneOf: true })
export class AbilityEffectInput implements AbilityEffect {
  readonly [kind: string]: EffectTerms;
}
for (const [name, { input, description }] of Object.entries(effectKinds))
  Nested(input, description, optional)(AbilityEffectInput.prototype, name);

/** An effect of a definition, with its kind looked up. */
export interface ListedEffect {
  readonly kind: AbilityEffectKind;
  readonly terms: EffectTerms;
  /** Where it stands in its list, as in "0.hit". */
  readonly path: string;
}

export const listed = (effects: readonly AbilityEffect[]): ListedEffect[] =>
  effects.flatMap((effect, place) =>
    picked(Object.entries(effectKinds), ([name, kind]) => {
      const terms = effect[name];
      return terms && { kind, terms, path: `${place}.${name}` };
    }),
  );
