import { hpOf } from '../character/character.js';
import type { CombatSkill } from '../combat-skills/combat-skill.js';
import { combatSkills } from '../combat-skills/index.js';
import type { Outcome } from '../command.js';
import { cancelSpell } from '../spells/counter.js';
import { majorSpells } from '../spells/index.js';
import { failSpell, payFor, spendDailyUse } from '../spells/payment.js';
import type { SpellStep } from '../spells/major-spell.js';
import { fighterIn, isStanding, standingIn, type Fight } from './fight.js';
import { hitOf, land } from './hits.js';
import { defeat, endIfDecided, leave } from './leaving.js';
import { isAttack, playsIn, type Attack, type Play } from './plays.js';

/** The order of a turn, written once. Everything is simultaneous: whoever declared acts, even if they fall. */
export function resolveTurn(outcome: Outcome, fight: Fight): void {
  const plays = payForSpells(outcome, fight, playsIn(outcome.state, fight)).map((play) => meetCounters(outcome, play));
  const isHere = (character: string): boolean => {
    const fighter = fighterIn(outcome.state.fights.get(fight.id), character);
    return fighter !== undefined && isStanding(fighter);
  };
  const step = (hook: 'escape' | 'gain' | 'breakGuard' | 'linger', spellStep?: SpellStep): void => {
    for (const play of plays) {
      const { user, target, skill, cast } = play;
      // A skill needs whoever it acts on to be there still.
      if (isHere(skill?.goesWith.includes('PASS') ? user.id : (target ?? user).id))
        skill?.[hook]?.(outcome, user, target ?? user);
      if (cast && majorSpells[cast.spell.name].step === spellStep) majorSpells[cast.spell.name].work(outcome, cast);
    }
  };

  step('escape', 'ESCAPES');
  step('gain', 'GAINS');
  step('breakGuard');
  landHits(outcome, plays);
  step('linger', 'EFFECTS');
  removeTheFallen(outcome, fight, plays);
  if (!endIfDecided(outcome, fight.id))
    outcome.emit({ type: 'TurnBegan', rule: 'fight.turn', fight: fight.id, turn: fight.turn + 1 });
}

/** Chaos reactions are paid for first, then declared spells. Only a spell that works stays in its play. */
function payForSpells(outcome: Outcome, fight: Fight, plays: readonly Play[]): Play[] {
  const isCasting = (caster?: string): boolean =>
    plays.some(({ user, cast }) => cast && user.id === caster && !fight.vetoed.includes(user.id));
  const answers = fight.reactions.filter(({ character, against, spell }) => {
    if (!isCasting(against) || !plays.some(({ user }) => user.id === character)) return false;
    if (!spell) return true;
    const chaos = { caster: character, spell, fight };
    return fight.vetoed.includes(character) ? failSpell(outcome, chaos, 'VETO') : payFor(outcome, chaos);
  });
  return plays.map((play) => {
    const { cast, ...spent } = play;
    if (!cast) return play;
    const answer = answers.find(({ against }) => against === cast.caster);
    if (answer?.reaction === 'INTERRUPTION') {
      spendDailyUse(outcome, cast);
      cancelSpell(outcome, cast, answer.character, 'INTERRUPTION');
      return spent;
    }
    const isPaid = fight.vetoed.includes(cast.caster) ? failSpell(outcome, cast, 'VETO') : payFor(outcome, cast);
    if (isPaid && answer) cancelSpell(outcome, cast, answer.character, 'CHAOS');
    return isPaid && !answer ? play : spent;
  });
}

/** The skill of its target that cancels an attack's skill. */
function counterTo(attack: Attack): CombatSkill | undefined {
  const { fight, id } = attack.target;
  if (attack.skill?.cancelsOut?.(attack)) return attack.skill;
  return fight.reactions
    .flatMap(({ character, reaction }) =>
      character === id && reaction !== 'CHAOS' && reaction !== 'PASS' ? combatSkills[reaction] : [],
    )
    .find((skill) => skill.reaction?.answers?.(attack));
}

function meetCounters(outcome: Outcome, play: Play): Play {
  if (!play.skill || !isAttack(play)) return play;
  const counter = counterTo(play);
  if (!counter) return play;
  const { user, target, skill } = play;
  outcome.emit({
    type: 'CombatSkillCountered',
    rule: counter.rule,
    fight: user.fight.id,
    character: user.id,
    skill: skill.id,
    by: target.id,
  });
  return { ...play, skill: undefined };
}

function landHits(outcome: Outcome, plays: readonly Play[]): void {
  const defences = new Map(plays.map(({ user, skill }) => [user.id, skill]));
  const blows = plays.flatMap((play) => {
    const { user, move, skill, cast } = play;
    // Read from the move, since a skill that was countered still took the place of the blow.
    const strikes = isAttack(play) && !(move.skill && combatSkills[move.skill].dealsNoDamage);
    const hits = strikes ? [hitOf(play, skill)] : ((cast && majorSpells[cast.spell.name].hits?.(cast)) ?? []);
    return hits.map((hit) => ({ user, hit }));
  });
  blows.sort((a, b) => Number(b.hit.twoHanded) - Number(a.hit.twoHanded));
  for (const { user, hit } of blows) land(outcome, user, hit, defences.get(hit.target));
}

function removeTheFallen(outcome: Outcome, { id }: Fight, plays: readonly Play[]): void {
  for (const { character } of standingIn(outcome.state.fights.get(id))) {
    const address = { fight: id, character };
    if (hpOf(outcome.state.characters.get(character)) === 0) defeat(outcome, address);
    else if (plays.some(({ user, move }) => user.id === character && move.action === 'YIELD'))
      leave(outcome, address, 'FighterYielded', 'fight.yield');
  }
}
