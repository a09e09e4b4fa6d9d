import { picked } from '../../../engine/index.js';
import { hpOf } from '../character/character.js';
import type { Attack, CombatSkill, Play } from '../combat-skills/combat-skill.js';
import { combatSkills } from '../combat-skills/index.js';
import type { DicelessDraft } from '../command.js';
import { expireAfterTurn } from '../homebrew/afflictions.js';
import { NO_WORKINGS, type TurnWorkings, workingsOfTurn } from '../homebrew/turn-workings.js';
import { hitIn, type Working, workStep } from '../homebrew/workings.js';
import { cancelSpell } from '../spells/counter.js';
import { majorSpells } from '../spells/index.js';
import type { SpellStep } from '../spells/major-spell.js';
import { failSpell, payFor, spendDailyUse } from '../spells/payment.js';
import { type Fight, fighterIn, isStanding, standingIn } from './fight.js';
import { hitOf, landHit } from './land-hit.js';
import { defeat, endIfDecided, leave } from './leaving.js';
import { isAttack, playsIn } from './plays.js';

/** The order of a turn, written once. Everything is simultaneous: whoever declared acts, even if they fall. */
export function resolveTurn(draft: DicelessDraft, fight: Fight): void {
  const plays = payForSpells(draft, fight, playsIn(draft.state, fight)).map((play) => meetCounters(draft, play));
  const isHere = (character: string): boolean => {
    const fighter = fighterIn(draft.state.fights.get(fight.id), character);
    return fighter !== undefined && isStanding(fighter);
  };
  const step = (
    hook: 'escape' | 'gain' | 'breakGuard' | 'linger',
    name?: SpellStep,
    { declared, ongoing } = NO_WORKINGS,
  ): void => {
    const work = (workings: readonly Working[] | undefined): void => {
      if (workings && (name === 'GAINS' || name === 'EFFECTS')) workStep(draft, workings, name);
    };
    for (const play of plays) {
      const { user, target, skill, cast } = play;
      // A skill needs whoever it acts on to be there still.
      if (isHere(skill?.goesWith.includes('PASS') ? user.id : (target ?? user).id))
        skill?.[hook]?.(draft, user, target ?? user);
      if (cast && majorSpells[cast.spell.name].step === name) majorSpells[cast.spell.name].work(draft, cast);
      work(declared.get(user.id));
    }
    work(ongoing);
  };

  step('escape', 'ESCAPES');
  const workings = workingsOfTurn(draft, fight, plays);
  step('gain', 'GAINS', workings);
  step('breakGuard');
  landHits(draft, plays, workings);
  step('linger', 'EFFECTS', workings);
  expireAfterTurn(draft, fight);
  removeTheFallen(draft, fight, plays);
  if (!endIfDecided(draft, fight.id))
    draft.emit({ type: 'TurnBegan', rule: 'fight.turn', fight: fight.id, turn: fight.turn + 1 });
}

/** Chaos reactions are paid for first, then declared spells. Only a spell that works stays in its play. */
function payForSpells(draft: DicelessDraft, fight: Fight, plays: readonly Play[]): Play[] {
  const isCasting = (caster?: string): boolean =>
    plays.some(({ user, cast }) => cast && user.id === caster && !fight.vetoed.includes(user.id));
  const answers = fight.reactions.filter(({ character, against, spell }) => {
    if (!isCasting(against) || !plays.some(({ user }) => user.id === character)) return false;
    if (!spell) return true;
    const chaos = { caster: character, spell, fight };
    return fight.vetoed.includes(character) ? failSpell(draft, chaos, 'VETO') : payFor(draft, chaos);
  });
  return plays.map((play) => {
    const { cast, ...spent } = play;
    if (!cast) return play;
    const answer = answers.find(({ against }) => against === cast.caster);
    if (answer?.reaction === 'INTERRUPTION') {
      spendDailyUse(draft, cast);
      cancelSpell(draft, cast, answer.character, 'INTERRUPTION');
      return spent;
    }
    const isPaid = fight.vetoed.includes(cast.caster) ? failSpell(draft, cast, 'VETO') : payFor(draft, cast);
    if (isPaid && answer) cancelSpell(draft, cast, answer.character, 'CHAOS');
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

function meetCounters(draft: DicelessDraft, play: Play): Play {
  if (!play.skill || !isAttack(play)) return play;
  const counter = counterTo(play);
  if (!counter) return play;
  const { user, target, skill } = play;
  draft.emit({
    type: 'CombatSkillCountered',
    rule: counter.rule,
    fight: user.fight.id,
    character: user.id,
    skill: skill.id,
    by: target.id,
  });
  return { ...play, skill: undefined };
}

function landHits(draft: DicelessDraft, plays: readonly Play[], { declared, ongoing }: TurnWorkings): void {
  const defences = new Map(plays.map(({ user, skill }) => [user.id, skill]));
  const blows = plays.flatMap((play) => {
    const { user, move, skill, cast } = play;
    // Read from the move, since a skill that was countered still took the place of the blow.
    const strikes = isAttack(play) && !(move.skill && combatSkills[move.skill].dealsNoDamage);
    const hits = strikes
      ? [hitOf(play, skill)]
      : ((cast && majorSpells[cast.spell.name].hits?.(cast)) ?? picked(declared.get(user.id) ?? [], hitIn));
    return hits.map((hit) => ({ user, hit }));
  });
  blows.sort((a, b) => Number(b.hit.twoHanded) - Number(a.hit.twoHanded));
  for (const { user, hit } of blows) landHit(draft, user, hit, defences.get(hit.target));
  workStep(draft, ongoing, 'HITS');
}

function removeTheFallen(draft: DicelessDraft, { id }: Fight, plays: readonly Play[]): void {
  for (const { character } of standingIn(draft.state.fights.get(id))) {
    const address = { fight: id, character };
    if (hpOf(draft.state.characters.get(character)) === 0) defeat(draft, address);
    else if (plays.some(({ user, move }) => user.id === character && move.action === 'YIELD'))
      leave(draft, address, 'FighterYielded', 'fight.yield');
  }
}
