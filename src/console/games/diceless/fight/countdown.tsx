import { useEffect, useState, type ReactNode } from 'react';
import type { BoutFragment } from '../../../generated/graphql.js';

const URGENT_SECONDS = 10;

function onAClock(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return hours > 0 ? `${hours} h ${minutes} min` : `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

function Ticking({ since, seconds }: { since: string; seconds: number }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  // This device's clock may be behind the service's.
  const left = seconds - Math.max(0, Math.floor((now - Date.parse(since)) / 1000));
  return (
    <span className={left > URGENT_SECONDS ? 'badge warning numbers' : 'badge danger numbers'} role="timer">
      {left > 0 ? `${onAClock(left)} left to move` : 'Time is up'}
    </span>
  );
}

/** What is left of a fight's deadline, in real time, if it has one. */
export function Countdown({
  fight: { waitingSince: since, deadlineSeconds: seconds },
}: {
  fight: BoutFragment;
}): ReactNode {
  return since !== null && seconds !== null && <Ticking {...{ since, seconds }} />;
}
