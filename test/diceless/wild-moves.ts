import { CombatSkillName } from '../../src/games/diceless/combat-skills/names.js';
import { Action, Distance, ReactionName } from '../../src/games/diceless/enums.js';
import { abilitiesOf } from '../../src/games/diceless/homebrew/ability-sources.js';
import { SpellName } from '../../src/games/diceless/spells/names.js';
import { spellsKnownTo } from '../../src/games/diceless/spells/sources.js';
import type { DicelessState } from '../../src/games/diceless/state.js';
import type { Random } from './random.js';

/** A declaration or a reaction that is made up with no regard to the listed options. Most are illegal. */
export function wildMove(state: DicelessState, character: string, random: Random): ['declare' | 'react', object] {
  const user = state.characters.get(character);
  const fight = state.fights.find(user.fight);
  const mostly = <Item>(likely: Item[], all: Iterable<Item>) =>
    random.pick(likely.length > 0 && random.chance(0.9) ? likely : all);
  const anyone = () =>
    mostly(
      fight?.fighters.map((fighter) => fighter.character) ?? [],
      [...state.characters].map(({ id }) => id),
    );
  const anyEffect = () => random.maybe(0.15, random.pick(state.effects.keys()));

  if (fight?.phase === 'REACTING') {
    const reaction = random.pick(ReactionName.options);
    const chaos = reaction === 'CHAOS' && { power: random.maybe(0.7, random.between(1, 3)), source: anyEffect() };
    return ['react', { character, reaction, against: random.maybe(0.5, anyone()), ...chaos }];
  }

  const action = mostly<Action>(['ATTACK', 'CAST', 'CAST', 'ABILITY'], Action.options);
  const spell = {
    name: mostly(spellsKnownTo(state, user), SpellName.options),
    ...(random.chance(0.2) ? { special: true } : { power: random.between(1, 3) }),
    targets: Array.from({ length: random.between(0, 2) }, () => ({
      character: anyone(),
      points: random.maybe(0.3, 1),
    })),
    source: anyEffect(),
    effect: anyEffect(),
    distance: random.maybe(0.15, random.pick(Distance.options)),
    detectMagic: random.maybe(0.1, true),
    description: random.maybe(0.1, 'Sparks'),
  };
  const use = {
    ability: mostly(
      abilitiesOf(state, user).map(({ ability }) => ability.id),
      [...state.homebrew.abilities].map(({ id }) => id),
    ),
    targets: spell.targets.map((aim) => aim.character),
  };
  const attack = { target: anyone(), minorSpell: random.chance(0.2) };
  const body = { ATTACK: attack, CAST: { spell }, ABILITY: use }[action as string];
  const skill = random.maybe(0.5, mostly([...user.sheet.combatSkills], CombatSkillName.options));
  return ['declare', { character, action, skill, ...body }];
}
