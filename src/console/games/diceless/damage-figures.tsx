import type { ReactNode } from 'react';
import { Compared, figure } from '../../charts/compared.js';
import type { Row } from '../../charts/drawings/plot.js';
import { Figure } from '../../charts/figure.js';
import { nightTitle, type Night } from '../../charts/nights.js';
import { pointsOf, type Account, type Damage, type Side } from './damage-accounts.js';

export const SIDES: readonly Side[] = ['Dealt', 'Taken'];

/** A row for each account, and under it one as played if that would look different. */
function rowsOf<Drawn extends object>(accounts: readonly Account[], draw: (damage: Damage) => Drawn): (Row & Drawn)[] {
  return accounts.flatMap(({ label, now, played = now }) => {
    const [row, twin] = [draw(now), draw(played)];
    const twins = JSON.stringify(row) === JSON.stringify(twin) ? [] : [{ ...twin, label: 'as played', isPlayed: true }];
    return [{ ...row, label }, ...twins];
  });
}

/** The largest of a measure on either side and in either telling, so that the two charts share a scale. */
const reachOf = (accounts: readonly Account[], measure: (damage: Damage, side: Side) => number[]): number =>
  Math.max(
    1,
    ...accounts.flatMap(({ now, played = now }) =>
      SIDES.flatMap((side) => [...measure(now, side), ...measure(played, side)]),
    ),
  );

function sumOf(damage: Omit<Damage, 'gameNights'> | undefined, side: Side): number {
  const { hp = 0, guard = 0 } = damage ? pointsOf(damage, side) : {};
  return hp + guard;
}

export function Totals({ accounts, side }: { accounts: readonly Account[]; side: Side }): ReactNode {
  const rows = rowsOf(accounts, (damage) => {
    const { hp, guard } = pointsOf(damage, side);
    return { first: hp, second: guard, told: hp + guard === 0 ? '0' : `${figure(hp)} + ${figure(guard)}` };
  });
  const reach = reachOf(accounts, (damage, either) => [sumOf(damage, either)]);
  const told = rows.map(
    ({ label, first, second, isPlayed }) => `${isPlayed ? 'As played' : label}: ${first} HP and ${second} Guard.`,
  );
  return (
    <Figure
      title={side}
      summary={told.join(' ')}
      draw={({ bars }, width) => bars({ rows, reach, unit: `HP + Guard ${side.toLowerCase()}` }, width)}
      columns={['Character', 'HP', 'Guard']}
      rows={accounts.map(({ label, now, played }) => [
        label,
        ...(['hp', 'guard'] as const).map((part) => (
          <Compared now={pointsOf(now, side)[part]} played={played && pointsOf(played, side)[part]} />
        )),
      ])}
    />
  );
}

export function Nightly(props: { accounts: readonly Account[]; nights: readonly Night[]; side: Side }): ReactNode {
  const { accounts, nights, side } = props;
  const valuesOf = ({ gameNights }: Damage, which = side): number[] =>
    nights.map(({ id }) =>
      sumOf(
        gameNights.find(({ gameNight }) => gameNight === id),
        which,
      ),
    );
  const rows = rowsOf(accounts, (damage) => ({ values: valuesOf(damage) }));
  const columns = nights.map(({ number }) => String(number));
  return (
    <Figure
      title={`${side} by night`}
      summary={`The HP and Guard ${side.toLowerCase()} by each character on each game night. The table below has them.`}
      draw={({ heat }, width) => heat({ rows, columns, unit: 'Game night', reach: reachOf(accounts, valuesOf) }, width)}
      columns={['Character', ...nights.map(nightTitle)]}
      rows={accounts.map(({ label, now, played = now }) => [
        label,
        ...valuesOf(now).map((value, night) => <Compared now={value} played={valuesOf(played)[night]} />),
      ])}
    />
  );
}
