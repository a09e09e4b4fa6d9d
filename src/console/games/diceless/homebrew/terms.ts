import { graphql } from '../../../generated/gql.js';
import type {
  AbilityTermsFragment,
  ConditionTermsFragment,
  DicelessCardFragment,
  EffectTermsFragment,
  ItemTermsFragment,
} from '../../../generated/graphql.js';
import { counted, signed, spelledOut } from '../../../ui/words.js';
import { termTold } from '../time.js';

/* The table's own definitions, as a GM would say them. */

graphql(`
  fragment EffectTerms on AbilityEffect {
    hit {
      points
      passesGuard
      twoHanded
      blunt
      onSelf
    }
    heal {
      points
      onSelf
    }
    guard {
      points
      onSelf
    }
    sanity {
      points
      onSelf
    }
    condition {
      id
      turns
      minutes
      onSelf
    }
  }
`);

graphql(`
  fragment AbilityTerms on AbilityDefinition {
    maxTargets
    limit {
      uses
      per
    }
    resist {
      attribute
      threshold
    }
    effects {
      ...EffectTerms
    }
  }
`);

graphql(`
  fragment ConditionTerms on ConditionDefinition {
    losesAction
    barsSkills
    barsSpells
    attackDamage
    attributes {
      str
      dex
      con
      int
      wis
      cha
    }
    eachTurn {
      ...EffectTerms
    }
  }
`);

graphql(`
  fragment ItemTerms on ItemDefinition {
    ability
    condition
    consumed
  }
`);

export type NameOf = (kind: 'ability' | 'condition', id: string) => string;

type Part = string | false | null | undefined;

const phrase = (...parts: Part[]): string => parts.filter(Boolean).join(', ');
const terms = (...parts: Part[]): string => parts.filter(Boolean).join(' · ');

function effectTold({ hit, heal, guard, sanity, condition }: EffectTermsFragment, nameOf: NameOf): string {
  return phrase(
    hit && phrase(`${hit.points} damage`, hit.passesGuard && 'past the Guard', hit.twoHanded && 'two-handed'),
    hit?.blunt && 'blunt',
    heal && `Heals ${heal.points} HP`,
    guard && `${signed(guard.points)} Guard`,
    sanity && `${signed(sanity.points)} Sanity`,
    condition && phrase(nameOf('condition', condition.id), termTold(condition.turns, condition.minutes)),
    (hit ?? heal ?? guard ?? sanity ?? condition)?.onSelf && 'on the user',
  );
}

const PERIODS = { FIGHT: 'a fight', DAY: 'a day', EVER: 'in all' };

export const abilityTerms = ({ effects, maxTargets, limit, resist }: AbilityTermsFragment, nameOf: NameOf): string =>
  terms(
    ...effects.map((effect) => effectTold(effect, nameOf)),
    maxTargets === 0 && 'The user alone',
    maxTargets > 1 && `Up to ${maxTargets} targets`,
    limit && `${counted(limit.uses, 'use')} ${PERIODS[limit.per]}`,
    resist && `${resist.attribute} ${resist.threshold} resists`,
  );

export const conditionTerms = (condition: ConditionTermsFragment, nameOf: NameOf): string =>
  terms(
    ...condition.eachTurn.map((effect) => `Each turn: ${effectTold(effect, nameOf)}`),
    condition.losesAction && 'Can’t act',
    condition.barsSkills && 'No skills',
    condition.barsSpells && 'No spells',
    condition.attackDamage !== 0 && `${signed(condition.attackDamage)} attack damage`,
    ...Object.entries(condition.attributes ?? {}).map(([name, by]) =>
      by ? `${signed(by)} ${spelledOut(name)}` : null,
    ),
  );

export const itemTerms = ({ ability, condition, consumed }: ItemTermsFragment, nameOf: NameOf): string =>
  terms(
    ability && `Lends ${nameOf('ability', ability)}`,
    consumed && 'Each use takes one',
    condition && `${nameOf('condition', condition)} while it is carried`,
  );

export const conditionTold = ({ name, turnsLeft, minutesLeft }: DicelessCardFragment['conditions'][number]): string =>
  phrase(name ?? 'An unknown condition', termTold(turnsLeft, minutesLeft));

export const itemTold = ({ name, count }: NonNullable<DicelessCardFragment['items']>[number]): string =>
  `${name ?? 'An unknown item'}${count > 1 ? ` ×${count}` : ''}`;
