import { paced } from './paced.js';

beforeEach(() => jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick', 'performance', 'queueMicrotask'] }));
afterEach(() => jest.useRealTimers());

describe('Paced work', () => {
  it('runs at once, and once more for all the calls that came meanwhile', async () => {
    const work = jest.fn(async () => undefined);
    const run = paced(work, 500);
    for (let calls = 0; calls < 5; calls++) run();
    await jest.advanceTimersByTimeAsync(499);
    expect(work).toHaveBeenCalledTimes(1);
    await jest.advanceTimersByTimeAsync(1000);
    expect(work).toHaveBeenCalledTimes(2);
  });

  it('runs again after a failure', async () => {
    const work = jest.fn(() => Promise.reject(new Error('Unreachable')));
    const run = paced(work, 500);
    run();
    await jest.advanceTimersByTimeAsync(1000);
    run();
    expect(work).toHaveBeenCalledTimes(2);
  });
});
