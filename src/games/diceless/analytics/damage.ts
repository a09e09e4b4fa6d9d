import { List, OrderedMap } from 'immutable';
import type { z } from 'zod';
import { characterRef, decimal, identifier, listOf, shape, type Statistic, text } from '../../../engine/index.js';
import type { DicelessState } from '../state.js';
import { type DicelessSeenEvent, ofTypes } from './seen-events.js';

const damageFields = {
  hpDamageDealt: decimal('The HP that their hits really took.'),
  guardDamageDealt: decimal('The Guard that their hits really took.'),
  hpDamageTaken: decimal('The HP that hits really took from them.'),
  guardDamageTaken: decimal('The Guard that hits really took from them.'),
};

const NightDamage = shape('NightDamage', 'What one character dealt and took on one game night.', {
  gameNight: identifier("The night's id."),
  ...damageFields,
});

export const DamageStats = shape('DamageStats', 'What one character dealt and took, in all and night by night.', {
  character: characterRef('The character.'),
  name: text('Their name at their last hit. As first played, it tells who a character was that has been struck.'),
  ...damageFields,
  gameNights: listOf(NightDamage, 'Their latest nights with damage, oldest first. Play between nights is in none.'),
});

type Damage = Readonly<Record<keyof typeof damageFields, number>>;

interface Account {
  readonly name: string;
  readonly total: Damage;
  readonly nights: List<z.infer<typeof NightDamage>>;
}

export interface Ledger {
  readonly accounts: OrderedMap<string, Account>;
  /** How many totals and nights they hold in all. */
  readonly lines: number;
}

const NONE: Damage = { hpDamageDealt: 0, guardDamageDealt: 0, hpDamageTaken: 0, guardDamageTaken: 0 };
const BYTES_A_LINE = 250;

const plus = (one: Damage, other: Damage): Damage => ({
  hpDamageDealt: one.hpDamageDealt + other.hpDamageDealt,
  guardDamageDealt: one.guardDamageDealt + other.guardDamageDealt,
  hpDamageTaken: one.hpDamageTaken + other.hpDamageTaken,
  guardDamageTaken: one.guardDamageTaken + other.guardDamageTaken,
});

/** The story never goes back to an earlier night, so only the last can grow. */
function withNight(nights: Account['nights'], gameNight: string | null, damage: Damage): Account['nights'] {
  if (gameNight === null) return nights;
  const last = nights.last();
  return last?.gameNight === gameNight
    ? nights.set(-1, { gameNight, ...plus(last, damage) })
    : nights.push({ gameNight, ...damage });
}

function book(ledger: Ledger, { gameNight, after }: DicelessSeenEvent, id: string | undefined, damage: Damage): Ledger {
  if (id === undefined) return ledger;
  const known = ledger.accounts.get(id);
  const account = {
    name: after.characters.get(id).sheet.name,
    total: plus(known?.total ?? NONE, damage),
    nights: withNight(known?.nights ?? List(), gameNight, damage),
  };
  const added = account.nights.size - (known?.nights.size ?? -1);
  return { accounts: ledger.accounts.set(id, account), lines: ledger.lines + added };
}

/** Everyone's damage, whichever characters the filter asks about. */
export const damageStatistic: Statistic<DicelessState, Ledger> = {
  name: 'damage',
  start: { accounts: OrderedMap(), lines: 0 },
  add: (ledger, { counted }) =>
    ofTypes(counted, 'HitLanded', 'HitSuffered').reduce((next, hit) => {
      const { attacker, character, hp, guard } = hit.event;
      if (hp + guard === 0) return next;
      const dealt = book(next, hit, attacker, { ...NONE, hpDamageDealt: hp, guardDamageDealt: guard });
      return book(dealt, hit, character, { ...NONE, hpDamageTaken: hp, guardDamageTaken: guard });
    }, ledger),
  weigh: ({ lines }) => lines * BYTES_A_LINE,
};

const pointsIn = ({ total }: Account): number =>
  total.hpDamageDealt + total.guardDamageDealt + total.hpDamageTaken + total.guardDamageTaken;

export const mostDamageFirst = ({ accounts }: Ledger): [string, Account][] =>
  accounts.toArray().sort(([, one], [, other]) => pointsIn(other) - pointsIn(one));

export const damageStats = (
  [character, { name, total, nights }]: readonly [string, Account],
  maxNights: number,
): z.infer<typeof DamageStats> => ({ character, name, ...total, gameNights: nights.takeLast(maxNights).toArray() });
