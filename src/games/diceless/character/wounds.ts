import type { RuleId } from '../catalogue/rule-id.js';
import type { DicelessDraft } from '../command.js';
import type { Severity } from '../enums.js';
import type { CausedBy } from '../homebrew/cause.js';
import { DAY, WEEK } from '../rest/clock.js';
import { type Character, excessWoundsOf, hpOf, isDead, type Wound } from './character.js';
import type { HarmCause, Remedy } from './wound-events.js';

const TIME_TO_HEAL: Record<Severity, number> = { BLUNT: DAY, SERIOUS: WEEK, PERMANENT: Infinity };

/** What a character really loses of so many points. HP stops at 0, and Rage's goes first. */
export function hpLoss(character: Character, points: number): { hp: number; rageHp?: number } {
  const hp = Math.min(points, hpOf(character));
  const rageHp = Math.min(hp, character.rageHp);
  return rageHp > 0 ? { hp, rageHp } : { hp };
}

interface Harm {
  readonly rule: RuleId;
  readonly cause: HarmCause;
  readonly severity?: Severity;
  readonly by?: string;
}

/** Takes HP past any Guard, and says how much there was to take. */
export function harm(
  draft: DicelessDraft,
  character: string,
  points: number,
  { severity = 'SERIOUS', ...how }: Harm,
): number {
  const loss = hpLoss(draft.state.characters.get(character), points);
  if (loss.hp > 0) draft.emit({ type: 'HpLost', character, ...loss, severity, ...how });
  return loss.hp;
}

/** Wounds of these severities, in that order, and the newest first. */
export function newestFirst({ wounds }: Character, severities: readonly Severity[]): Wound[] {
  return severities.flatMap((severity) => wounds.filter((wound) => wound.severity === severity).reverse());
}

/** The wounds that healing takes, in the order in which it takes them. */
export const curableWounds = (character: Character): Wound[] => newestFirst(character, ['SERIOUS', 'BLUNT']);

/** The first so many points of these wounds. */
export function firstPoints(wounds: readonly Wound[], points: number): Omit<Wound, 'takenAt'>[] {
  let left = points;
  return wounds.flatMap(({ entry, severity, withering, points: depth }) => {
    const taken = Math.min(left, depth);
    left -= taken;
    return taken > 0 ? [{ entry, severity, withering, points: taken }] : [];
  });
}

interface Cure extends CausedBy {
  readonly rule: RuleId;
  readonly remedy: Remedy;
}

export function heal(
  draft: DicelessDraft,
  character: string,
  wounds: readonly Wound[],
  cure: Cure,
  points = Infinity,
): void {
  for (const wound of firstPoints(wounds, points)) {
    const excess = Math.min(wound.points, excessWoundsOf(draft.state.characters.get(character)));
    const regained = excess > 0 && { points: wound.points - excess, excess };
    draft.emit({ type: 'WoundHealed', character, ...wound, ...regained, ...cure });
  }
}

/** Heals the wounds whose time has come. Those of a fighter wait until the fight is over. */
export function healWithTime(draft: DicelessDraft, id: string): void {
  const { clock, characters } = draft.state;
  const character = characters.get(id);
  if (character.fight !== null || isDead(character)) return;
  const due = character.wounds.filter(
    ({ takenAt, severity, extraDays = 0 }) => takenAt + TIME_TO_HEAL[severity] + extraDays * DAY <= clock,
  );
  heal(draft, id, due, { rule: 'wounds.healing', remedy: 'TIME' });
}
