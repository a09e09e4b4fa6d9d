import { Attribute } from '../../src/games/diceless/enums.js';
import { abilitiesOf } from '../../src/games/diceless/homebrew/ability-sources.js';
import type { DicelessState } from '../../src/games/diceless/state.js';
import type { Random } from './random.js';

const idsOn = (shelf: Iterable<{ id: string }>) => [...shelf].map(({ id }) => id);

export const randomDuration = (random: Random) =>
  random.pick([{ turns: 1 }, { turns: 2 }, { turns: 3 }, { minutes: 60 }, {}]);

/** One to three effects, which apply only these conditions. */
export function randomEffects(random: Random, conditions: string[]) {
  const signed = () => ({ points: random.pick([-3, -1, 1, 2]) });
  const terms = {
    hit: () => ({
      points: random.between(1, 3),
      passesGuard: random.chance(0.3),
      twoHanded: random.chance(0.3),
      blunt: random.chance(0.3),
    }),
    heal: () => ({ points: random.between(1, 2) }),
    guard: signed,
    sanity: signed,
    condition: () => ({ id: random.pick(conditions), ...randomDuration(random) }),
  };
  return Array.from({ length: random.between(1, 3) }, () => {
    const kind = random.weighted({ hit: 4, heal: 1, guard: 1, sanity: 1, condition: conditions.length > 0 ? 3 : 0 });
    return { [kind]: { ...terms[kind](), onSelf: random.chance(0.15) } };
  });
}

export const randomAbility = (random: Random, conditions: string[]) => ({
  name: random.pick(['Venom', 'Roar', 'Second wind']),
  maxTargets: random.pick([0, 1, 1, 1, 2, 3]),
  limit: random.maybe(0.5, { uses: random.between(1, 2), per: random.pick(['FIGHT', 'DAY', 'EVER']) }),
  resist: random.maybe(0.3, { attribute: random.pick(Attribute.options), threshold: 13 }),
  effects: randomEffects(random, conditions),
});

export const randomCondition = (random: Random, conditions: string[]) => ({
  name: random.pick(['Poisoned', 'Dazed', 'Blessed']),
  eachTurn: random.chance(0.5) ? randomEffects(random, conditions) : [],
  losesAction: random.chance(0.2),
  barsSkills: random.chance(0.2),
  barsSpells: random.chance(0.2),
  attributes: random.maybe(0.3, { dex: random.pick([-2, 2]) }),
  attackDamage: random.pick([0, 0, -1, 1]),
});

/** Some of the abilities that are defined, for a sheet. */
export const randomGrant = ({ homebrew }: DicelessState, random: Random) => random.some(idsOn(homebrew.abilities), 2);

/** A likely input for each command of the table's own rules. */
export function randomHomebrew(state: DicelessState, random: Random, someOf: () => string[]) {
  const [abilities, conditions, items] = ['abilities', 'conditions', 'items'].map((shelf) =>
    idsOn(state.homebrew[shelf]),
  );
  const everyone = [...state.characters];
  const anew = (ids: string[]) => random.maybe(0.2, random.pick(ids));
  return {
    defineAbility: () => ({ id: anew(abilities), ...randomAbility(random, conditions) }),
    defineCondition: () => ({ id: anew(conditions), ...randomCondition(random, conditions) }),
    defineItem: () => ({
      id: anew(items),
      name: random.pick(['Potion', 'Ring']),
      ability: random.maybe(0.8, random.pick(abilities)),
      consumed: random.chance(0.5),
      condition: random.maybe(0.3, random.pick(conditions)),
    }),
    useAbility() {
      const user = random.pick(everyone.filter((it) => it.fight === null && abilitiesOf(state, it).length > 0));
      const { id: ability, maxTargets } = user ? random.pick(abilitiesOf(state, user)).ability : {};
      return user && { character: user.id, ability, targets: someOf().slice(0, maxTargets) };
    },
    applyCondition: () =>
      conditions[0] && { characters: someOf(), condition: random.pick(conditions), ...randomDuration(random) },
    removeCondition() {
      const bearer = random.pick(everyone.filter(({ afflictions }) => afflictions.length > 0));
      return bearer && { characters: [bearer.id], condition: random.pick(bearer.afflictions).condition };
    },
    moveItem() {
      const giver = random.maybe(0.4, random.pick(everyone.filter((it) => it.items.length > 0)));
      const [to] = someOf();
      if (giver) return { item: random.pick(giver.items).item, from: giver.id, to: to === giver.id ? undefined : to };
      return items[0] && to && { item: random.pick(items), to, count: random.between(1, 2) };
    },
  };
}
