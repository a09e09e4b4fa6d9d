import { EventBook, type GameEvent } from '../event-book.js';
import { redact } from '../secrets/redact.js';
import type { Sight } from '../secrets/sight.js';

/** The fields by which an event of a game with dice narrows its own audience. */
interface Veiled extends GameEvent {
  readonly secret?: boolean;
  readonly opponent?: string;
  readonly openThreshold?: boolean;
}

/** Odds and totals give away the numbers behind them: an opponent's sheet, or a GM's threshold. */
const seesEveryNumber = ({ opponent, openThreshold = true }: Veiled, sight: Sight): boolean =>
  openThreshold && (opponent === undefined || sight.sees('SHEET', opponent));

/** Keeps a secret roll to the GMs, and a roll's secret fields to those who may see every number behind it. */
export class DiceEventBook<State, Event extends Veiled> extends EventBook<State, Event> {
  override show(event: Event, sight: Sight): GameEvent | undefined {
    if (sight.isGm) return event;
    // Against a hidden NPC, even the roll of a known character would tell that someone is there.
    if (event.secret || (event.opponent !== undefined && !sight.knowsOf(event.opponent))) return undefined;
    const seen = super.show(event, sight);
    if (!seen || seesEveryNumber(event, sight)) return seen;
    return Object.assign({ type: seen.type, rule: seen.rule }, redact(this.kindOf(seen).open, seen, sight));
  }
}
