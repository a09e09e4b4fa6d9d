import { counted, firstRepeated, sum } from '../../../engine/index.js';
import { type Character, hpOf, isDead } from '../character/character.js';
import type { Verdict } from '../command.js';
import { effectsOn } from '../effects/lookups.js';
import { BLANK_TURN, fighterIn, isStanding } from '../fight/fight.js';
import { fightOf, isSparring } from '../fight/lookups.js';
import { objectionToActing } from '../homebrew/conditions-in-force.js';
import type { DicelessState } from '../state.js';
import type { CastAttempt } from './cast.js';
import { HIGHEST_POWER, powerOf, targetsOf } from './casting.js';
import { majorSpells } from './index.js';
import { type Aim, DETAILS } from './major-spell.js';
import { donorsOf, type Source, sourcesOf } from './sources.js';

/** What stops all casting, minor spells too. */
export function objectionToMagic(state: DicelessState, caster: Character): Verdict {
  if (effectsOn(state, caster, 'CHAOS_STORM').length === 0) return objectionToActing(state, caster, 'barsSpells');
  return { rule: 'spell.chaos', message: `${caster.sheet.name} is in a Chaos Storm, and can cast nothing.` };
}

/** How many of a source's uses have been promised to turns that have yet to resolve. */
function usesPromised(state: DicelessState, { id, users }: Source): number {
  return users.flatMap((user) => {
    const { moves, reactions } = fightOf(state, user) ?? BLANK_TURN;
    return [...moves, ...reactions].filter(
      ({ character, spell }) => character === user && spell && spell.source === id,
    );
  }).length;
}

/** Why the caster can't cast this at all, whatever it is aimed at. */
export function objectionToCaster(state: DicelessState, attempt: CastAttempt): Verdict {
  const { spell } = attempt;
  const caster = state.characters.get(attempt.caster);
  const { name } = caster.sheet;
  const spellName = majorSpells[spell.name].name;
  const wrong = (message: string): Verdict => ({ rule: 'magic.casting', message });
  const source = sourcesOf(state, caster, spell.name).find(({ id }) => id === spell.source);

  if (hpOf(caster) === 0) return wrong(`${name} is at 0 HP, and can't cast.`);
  if (!source)
    return wrong(
      spell.source === undefined ? `${name} doesn't know ${spellName}.` : `That doesn't grant ${name} ${spellName}.`,
    );
  if (spell.special && (spell.source !== undefined || source.highestPower < HIGHEST_POWER)) {
    return {
      rule: 'magic.speciality',
      message: `A speciality needs Magical Potential ${HIGHEST_POWER}, and a spell of the caster's own.`,
    };
  }
  if (!spell.special && powerOf(spell) > source.highestPower)
    return wrong(`${name} can cast ${spellName} at power ${source.highestPower} at most.`);
  if (source.usesLeft <= usesPromised(state, source)) return wrong(`${name} has no daily spell left for that.`);
  if (attempt.fight?.sparring && (source.id !== undefined || spell.channel.length > 0))
    return { rule: 'fight.sparring', message: 'No donor or enchantment pays for a spell in sparring.' };
  return objectionToMagic(state, caster) ?? objectionToDonors(state, caster, attempt);
}

function objectionToDonors(state: DicelessState, caster: Character, { spell }: CastAttempt): Verdict {
  const wrong = (message: string): Verdict => ({ rule: 'spell.channeling', message });
  if (firstRepeated(spell.channel.map(({ character }) => character))) return wrong('A donor is named twice.');
  if (sum(spell.channel.map(({ points }) => points)) > powerOf(spell))
    return wrong(`The spell costs only ${counted(powerOf(spell), 'point')}.`);
  const linked = donorsOf(state, caster);
  for (const { character, points } of spell.channel) {
    const donor = state.characters.get(character);
    if (!linked.includes(character))
      return wrong(`${donor.sheet.name} is not linked to ${caster.sheet.name} by Channeling.`);
    if (isSparring(state, character))
      return { rule: 'fight.sparring', message: `${donor.sheet.name} is sparring, and can give no HP.` };
    if (hpOf(donor) < points) return wrong(`${donor.sheet.name} hasn't that much HP to give.`);
  }
  return undefined;
}

function objectionToTarget(
  state: DicelessState,
  { caster, fight }: CastAttempt,
  aim: Aim,
  id: string,
): string | undefined {
  const target = state.characters.get(id);
  const { name } = target.sheet;
  if (isDead(target) !== (aim.theDead ?? false)) return `${name} is ${aim.theDead ? 'not dead' : 'dead'}.`;
  if (aim.othersOnly && id === caster) return `${name} can't be their own target.`;
  if (!fight) return target.fight === null ? undefined : `${name} is in a fight, out of reach of those who are not.`;
  const fighter = fighterIn(fight, id);
  if (!fighter || !isStanding(fighter)) return `${name} is not standing in this fight.`;
  return aim.opponentsOnly && fighter.side === fighterIn(fight, caster)?.side
    ? `${name} is not an opponent.`
    : undefined;
}

function objectionToAim(state: DicelessState, attempt: CastAttempt): string | undefined {
  const { spell, fight } = attempt;
  const aim = majorSpells[spell.name].aim(spell, fight !== undefined);
  const targets = targetsOf(spell);
  const shares = spell.targets.flatMap(({ points }) => points ?? []);
  if (targets.length < aim.fewest) return 'The spell needs a target.';
  if (targets.length > aim.most)
    return aim.most === 0
      ? 'The spell takes no character as its target.'
      : `The spell reaches ${counted(aim.most, 'target')} at most.`;
  if (firstRepeated(targets)) return 'A target is named twice.';
  if (aim.points === undefined && shares.length > 0) return 'The spell has no points to spread.';
  if (aim.points !== undefined && shares.length < targets.length) return 'Say how many points each target gets.';
  if (sum(shares) > (aim.points ?? 0)) return `The spell has only ${counted(aim.points ?? 0, 'point')} to spread.`;
  return targets.map((target) => objectionToTarget(state, attempt, aim, target)).find(Boolean);
}

export function objectionToCast(state: DicelessState, attempt: CastAttempt): Verdict {
  const { spell, fight } = attempt;
  const rules = majorSpells[spell.name];
  const unable = objectionToCaster(state, attempt);
  if (unable) return unable;
  if (fight?.sparring && (spell.special || !rules.fitForSparring)) {
    return { rule: 'fight.sparring', message: 'In sparring, only plain Damage and Warding can be declared.' };
  }
  const stray = DETAILS.find((detail) => spell[detail] !== undefined && !rules.reads?.includes(detail));
  const message =
    (stray && `${rules.name} has no use for \`${stray}\`.`) ??
    rules.objection?.(state, attempt) ??
    objectionToAim(state, attempt);
  return message === undefined ? undefined : { rule: rules.rule, message };
}
