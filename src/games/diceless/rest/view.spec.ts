import { Table } from '../../../../test/diceless/index.js';
import { viewClock } from './view.js';

describe('The view of the clock', () => {
  it('counts from dawn of day 1', () => {
    const t = new Table();
    expect(viewClock(t.state)).toEqual({ day: 1, hours: 0, minutes: 0, totalMinutes: 0 });
    t.do('advanceTime', { days: 2, hours: 3, minutes: 4 });
    expect(viewClock(t.state)).toEqual({ day: 3, hours: 3, minutes: 4, totalMinutes: 3064 });
  });
});
