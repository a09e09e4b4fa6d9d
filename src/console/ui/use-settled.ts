import { useEffect, useEffectEvent, useState } from 'react';

/** The value once it has stopped changing for a moment, and whether it has. Values are compared as JSON. */
export function useSettled<Value>(value: Value, pauseMs = 250): [value: Value, isSettled: boolean] {
  const [settled, setSettled] = useState(value);
  const written = JSON.stringify(value);
  const settle = useEffectEvent(() => {
    setSettled(value);
  });
  useEffect(() => {
    const timer = setTimeout(settle, pauseMs);
    return () => {
      clearTimeout(timer);
    };
  }, [written, pauseMs]);
  return [settled, JSON.stringify(settled) === written];
}
