import {
  amountDeed,
  counted,
  deed,
  distinct,
  grouped,
  joined,
  type Line,
  namesOf,
  spelledOut,
  sum,
  type Voice,
} from '../../../engine/index.js';
import type { RuleId } from '../catalogue/rule-id.js';
import { tollTold } from '../fight/combat-events.js';
import type { Told, TurnVoice } from './told.js';

type Hit = Told<'HitLanded'>;

/** Hits on one target, with what they took added up. */
interface Blow extends Pick<Hit, 'attacker' | 'character' | 'guard' | 'hp' | 'preventedBy'> {
  readonly attackers: readonly string[];
  readonly prevented: number;
}

/** What the hit of a skill is called. */
export const SKILLED_HITS: Partial<Record<RuleId, string>> = {
  'skill.dirty-trick': 'dirty trick',
  'skill.initiative': 'opening blow',
  'skill.shield-slam': 'shield slam',
};

/** What a hit was dealt with. A plain attack has no name. */
const meansOf = ({ source, name, rule }: Hit): string | undefined =>
  name ?? SKILLED_HITS[rule] ?? (source === 'WEAPON' ? undefined : 'spell');

function blowsIn(hits: readonly Hit[]): Blow[] {
  return [...grouped(hits, ({ character }) => character)].map(([character, alike]) => ({
    character,
    attacker: alike[0].attacker,
    attackers: distinct(alike.map(({ attacker }) => attacker)),
    guard: sum(alike.map(({ guard }) => guard)),
    hp: sum(alike.map(({ hp }) => hp)),
    prevented: sum(alike.map(({ prevented = 0 }) => prevented)),
    preventedBy: alike.find(({ preventedBy }) => preventedBy)?.preventedBy,
  }));
}

const tookNothing = ({ guard, hp }: Blow): boolean => guard + hp === 0;

const isFendedOff = (blow: Blow): boolean => tookNothing(blow) && blow.preventedBy !== undefined;

/** What a skill kept off. `threat` is whom or what it kept off, for when that is all there is to tell. */
function defenceAgainst(blow: Blow, threat: string, { oneOf }: Voice): Line[] {
  const { character, prevented, preventedBy } = blow;
  if (!preventedBy) return [];
  const skill = spelledOut(preventedBy);
  if (tookNothing(blow)) return [deed(character, `${oneOf(['fend off', 'foil', 'thwart'])} ${threat} with ${skill}`)];
  return [amountDeed(character, `keep off ${counted(prevented, 'more point')} with ${skill}`)];
}

function plainBlow(blow: Blow, voice: TurnVoice, nth: number): Line[] {
  const { nameOf, oneOf } = voice;
  const { attackers: who, character, guard, hp } = blow;
  const [attackers, target] = [namesOf(who, nameOf), nameOf(character)];
  const defence = defenceAgainst(blow, attackers, voice);
  if (isFendedOff(blow)) return defence;
  if (tookNothing(blow))
    return [
      { who, phrase: voice.fallen.has(character) ? `land a last blow on ${target}` : `hit ${target} to no effect` },
    ];
  const toll = `${tollTold(blow)}${who.length > 1 ? ' in all' : ''}`;
  let [force, suffer] = [`wound ${target} for ${toll}`, `lose ${toll} to ${attackers}`];
  if (hp === 0) [force, suffer] = [`drive ${target} back for ${toll}`, `withstand ${attackers} at a cost of ${toll}`];
  else if (guard > 0) force = `break through to ${target} for ${toll}`;
  const told = oneOf<Line>(
    [
      { who, phrase: `hit ${target} for ${toll}` },
      { who, phrase: force },
      deed(character, suffer),
      { who, phrase: `catch ${target} for ${toll}` },
    ],
    nth,
  );
  return [told, ...defence];
}

/** Two who struck each other. */
function exchange(first: Blow, answer: Blow, { nameOf, oneOf }: Voice, nth: number): Line {
  const [one, other] = [nameOf(answer.character), nameOf(first.character)];
  const [dealt, taken] = [tollTold(first), tollTold(answer)];
  const traded = dealt === taken ? `, and each loses ${dealt}` : `: ${other} loses ${dealt}, and ${one} loses ${taken}`;
  return oneOf(
    [
      `${one} and ${other} trade blows${traded}.`,
      `${one} hits ${other} for ${dealt}, and loses ${taken} in return.`,
      `${one} and ${other} clash${traded}.`,
      `${one} catches ${other} for ${dealt}, and ${other} answers for ${dealt === taken ? 'as much' : taken}.`,
    ],
    nth,
  );
}

function plainBlows(hits: readonly Hit[], voice: TurnVoice): Line[] {
  const untold = new Map(blowsIn(hits).map((blow) => [blow.character, blow]));
  const isClean = (blow: Blow): boolean => blow.attackers.length === 1 && !tookNothing(blow) && !blow.preventedBy;
  const lines: Line[] = [];
  for (const blow of untold.values()) {
    const answer = untold.get(blow.attacker);
    untold.delete(blow.character);
    if (answer?.attacker === blow.character && isClean(blow) && isClean(answer)) {
      untold.delete(answer.character);
      lines.push(exchange(blow, answer, voice, lines.length));
    } else {
      lines.push(...plainBlow(blow, voice, lines.length));
    }
  }
  return lines;
}

/** One attacker's spell, ability or skill, on all whom it reaches. */
function namedBlows(hits: readonly Hit[], means: string, voice: Voice, nth: number): Line[] {
  const { nameOf, oneOf } = voice;
  const blows = blowsIn(hits);
  const landed = blows.filter((blow) => !isFendedOff(blow));
  const tolls = [...grouped(landed, tollTold)].map(([toll, alike]) => {
    const targets = alike.map(({ character }) => character);
    return `${namesOf(targets, nameOf)} for ${toll}${targets.length > 1 ? ' each' : ''}`;
  });
  const verb = oneOf(['hits', 'strikes', 'catches'], nth);
  const told =
    tolls.length > 0 ? [`${means} ${verb} ${tolls.length === 2 ? tolls.join(', and ') : joined(tolls)}.`] : [];
  return [...told, ...blows.flatMap((blow) => defenceAgainst(blow, means, voice))];
}

/** The hits of one turn. They land at once, so those that are alike can be told together, out of their order. */
export function tellBlows(hits: readonly Hit[], voice: TurnVoice): Line[] {
  const volleys = grouped(hits, (hit) => meansOf(hit) && JSON.stringify([hit.attacker, meansOf(hit)]));
  return [...volleys.values()].flatMap((volley, nth) => {
    const [first] = volley;
    const means = meansOf(first);
    return means
      ? namedBlows(volley, `${voice.nameOf(first.attacker)}'s ${means}`, voice, nth)
      : plainBlows(volley, voice);
  });
}
