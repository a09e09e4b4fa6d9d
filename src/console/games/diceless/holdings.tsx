import type { ReactNode } from 'react';
import { useMayAct } from '../../table/traits.js';
import { Opener } from '../../ui/dialog.js';
import { ActionsDialog } from './actions.js';
import type { Diceless } from './diceless-card.js';
import { Builder } from './homebrew/builder.js';
import { conditionTold, itemTold } from './homebrew/terms.js';
import { spanTold } from './time.js';

type Usable = NonNullable<Diceless['usableAbilities']>[number];

/** Outside a fight. In one, it is among the moves. */
function Use({ character, usable }: { character: Diceless; usable: Usable }): ReactNode {
  const { ability, item, maxTargets, usesLeft } = usable;
  const name = character.items?.find((carried) => carried.item === item)?.name ?? usable.name;
  const dialog = (
    <Builder
      title={`${character.name} uses ${name}`}
      name="useAbility"
      values={{ character: character.id, ability, item }}
      shows={(field) => field === 'targets' && maxTargets > 0}
    />
  );
  return (
    <Opener className="small move" dialog={dialog}>
      Use {name}
      {usesLeft !== null && ` (${usesLeft} left)`}
    </Opener>
  );
}

/** The foot of a card: what a character bears and carries, and what can be done with them. */
export function Holdings({ character, at }: { character: Diceless; at?: string }): ReactNode {
  const mayAct = useMayAct(character, at);
  const { id, name, conditions, items, usableAbilities, strainMinutesLeft, restMinutesLeft, fightId } = character;
  const usable = (usableAbilities ?? []).filter(({ unavailable }) => mayAct && !unavailable && fightId === null);
  const powers = (usableAbilities ?? []).filter((power) => power.item === null && !usable.includes(power));
  const badges = [
    ...conditions.map((condition) => ['warning', conditionTold(condition)]),
    ...(strainMinutesLeft ? [['danger', `Strain, ${spanTold(strainMinutesLeft)} left`]] : []),
    ...(restMinutesLeft ? [['accent', `Resting, ${spanTold(restMinutesLeft)} left`]] : []),
    ...powers.map((power) => ['magic', power.name]),
    ...(items ?? []).map((item) => ['', itemTold(item)]),
  ];
  if (badges.length === 0 && !mayAct) return null;
  return (
    <div className="row card-foot">
      {badges.map(([tone, text], index) => (
        <span key={index} className={`badge ${tone}`}>
          {text}
        </span>
      ))}
      {usable.map((one) => (
        <Use key={`${one.ability} ${one.item}`} character={character} usable={one} />
      ))}
      {mayAct && (
        <Opener className="small" label={`Actions for ${name}`} dialog={<ActionsDialog {...{ id, name }} />}>
          Actions…
        </Opener>
      )}
    </div>
  );
}
