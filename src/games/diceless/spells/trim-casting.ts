import { forPart, thoseWho, type Trim, type Trimming } from '../../../engine/index.js';
import type { Casting, Donation } from './casting.js';

/** The donors who can still pay. Whatever the others gave, the caster now pays. */
const trimDonors = (channel: readonly Donation[], trimming: Trimming<unknown, Donation[]>): Trim<Donation[]> =>
  thoseWho(channel, trimming, (donor) => trimming.allows([donor]));

/** A spell without the targets and donors who are gone, or can't. Nobody else gets a lost target's points. */
export function trimCasting(spell: Casting, trimming: Trimming<unknown, Casting>): Trim<Casting> {
  const targets = thoseWho(spell.targets, trimming, (target) =>
    trimming.allows({ ...spell, targets: [target], channel: [] }),
  );
  const paidBy = (channel: Donation[]): Casting => ({ ...spell, targets: targets.input, channel });
  const donors = trimDonors(spell.channel, forPart(trimming, paidBy));
  return { input: paidBy(donors.input), leftOut: [...targets.leftOut, ...donors.leftOut] };
}

/** A counter with Chaos without the donors who are gone, or can't. */
export function trimCounter<Counter extends { readonly channel?: readonly Donation[] }>(
  counter: Counter,
  trimming: Trimming<unknown, Counter>,
): Trim<Counter> {
  const paidBy = (channel: Donation[]): Counter => ({ ...counter, channel });
  const { input, leftOut } = trimDonors(counter.channel ?? [], forPart(trimming, paidBy));
  return { input: leftOut.length > 0 ? paidBy(input) : counter, leftOut };
}
