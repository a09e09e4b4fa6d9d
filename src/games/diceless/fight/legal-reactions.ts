import type { Play } from '../combat-skills/combat-skill.js';
import { combatSkills } from '../combat-skills/index.js';
import type { CombatSkillName } from '../combat-skills/names.js';
import type { Verdict } from '../command.js';
import { ReactionName } from '../enums.js';
import { POWERS } from '../spells/casting.js';
import { counterspell, objectionToCounter } from '../spells/counter.js';
import { sourcesOf } from '../spells/sources.js';
import type { DicelessState } from '../state.js';
import { areOpponents, type Combatant, standingByDex } from './combatant.js';
import type { Fight, Reaction } from './fight.js';
import { objectionToSkill } from './legal-moves.js';
import { isAttack, playsIn } from './plays.js';

/** The plays that cast a spell which this fighter could still answer. */
export function unansweredCasts(reactor: Combatant, plays: readonly Play[]): Play[] {
  const { reactions, vetoed } = reactor.fight;
  return plays.filter(
    ({ user, cast }) =>
      cast &&
      areOpponents(reactor, user) &&
      !vetoed.includes(user.id) &&
      !reactions.some(({ against }) => against === user.id),
  );
}

function hasUsedTurnsSkill({ id, fight }: Combatant): boolean {
  const usesTurnsSkill = ({ reaction }: Reaction): boolean =>
    reaction !== 'CHAOS' && reaction !== 'PASS' && combatSkills[reaction].reaction?.needsTurnsSkill === true;
  return (
    fight.moves.some((move) => move.character === id && move.skill) ||
    fight.reactions.some((reaction) => reaction.character === id && usesTurnsSkill(reaction))
  );
}

function objectionToSkillReaction(reactor: Combatant, name: CombatSkillName): Verdict {
  const skill = combatSkills[name];
  const unable = objectionToSkill(reactor, skill);
  if (unable || !skill.reaction?.needsTurnsSkill || !hasUsedTurnsSkill(reactor)) return unable;
  return { rule: skill.rule, message: `${reactor.name} has used a skill this turn, so not ${skill.name} too.` };
}

/** The one judge of reactions, other than a pass: of those that are made, and of those that are offered. */
export function objectionToReaction(
  state: DicelessState,
  reactor: Combatant,
  plays: readonly Play[],
  answer: Reaction,
): Verdict {
  const { reaction, against, spell } = answer;
  const wrong = (message: string): Verdict => ({ rule: 'fight.reactions', message });
  if (reaction === 'PASS') return undefined;
  if (reaction !== 'CHAOS' && reaction !== 'INTERRUPTION') {
    const skill = combatSkills[reaction];
    const answersAnything = plays.some(
      (play) => isAttack(play) && play.target.id === reactor.id && skill.reaction?.answers?.(play),
    );
    return (
      objectionToSkillReaction(reactor, reaction) ??
      (answersAnything ? undefined : wrong(`There is nothing for ${skill.name} to answer.`))
    );
  }
  const cast = unansweredCasts(reactor, plays).find(({ user }) => user.id === against)?.cast;
  if (!cast) return wrong('Name, in `against`, an opponent whose major spell is still unanswered.');
  return spell
    ? objectionToCounter(state, { caster: reactor.id, spell, fight: reactor.fight }, cast.spell)
    : objectionToSkillReaction(reactor, 'INTERRUPTION');
}

function conceivableReactions(state: DicelessState, reactor: Combatant, plays: readonly Play[]): Reaction[] {
  const character = reactor.id;
  const known = ReactionName.options.filter((name) => reactor.sheet.combatSkills.some((skill) => skill === name));
  const toCasts = unansweredCasts(reactor, plays).flatMap(({ user }): Reaction[] => [
    ...known
      .filter((reaction) => reaction === 'INTERRUPTION')
      .map((reaction) => ({ character, reaction, against: user.id })),
    ...sourcesOf(state, reactor.character, 'CHAOS').flatMap(({ id: source }) =>
      POWERS.map((power): Reaction => ({
        character,
        reaction: 'CHAOS',
        against: user.id,
        spell: counterspell({ power, source }),
      })),
    ),
  ]);
  return [
    ...known.filter((reaction) => reaction !== 'INTERRUPTION').map((reaction) => ({ character, reaction })),
    ...toCasts,
  ];
}

/** What a fighter could react with, the cheapest Chaos first. A pass is not listed. */
export function legalReactions(state: DicelessState, reactor: Combatant, plays: readonly Play[]): Reaction[] {
  if (reactor.fight.reactions.some(({ character, reaction }) => character === reactor.id && reaction === 'PASS'))
    return [];
  return conceivableReactions(state, reactor, plays).filter(
    (reaction) => !objectionToReaction(state, reactor, plays, reaction),
  );
}

export interface Offer {
  readonly reactor: Combatant;
  readonly reactions: readonly Reaction[];
}

const knowsAnyReaction = (state: DicelessState, { sheet, character }: Combatant): boolean =>
  sheet.combatSkills.some((skill) => combatSkills[skill].reaction) || sourcesOf(state, character, 'CHAOS').length > 0;

/** Everyone who has a legal reaction, in ascending DEX. */
export function offersIn(state: DicelessState, fight: Fight): Offer[] {
  if (!fight.moves.some(({ skill, spell }) => skill ?? spell)) return [];
  const reactors = standingByDex(state, fight).filter((fighter) => knowsAnyReaction(state, fighter));
  const plays = reactors.length > 0 ? playsIn(state, fight) : [];
  return reactors
    .map((reactor) => ({ reactor, reactions: legalReactions(state, reactor, plays) }))
    .filter(({ reactions }) => reactions.length > 0);
}
