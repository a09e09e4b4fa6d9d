import { AxeBuilder } from '@axe-core/playwright';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const executablePath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find((path) => existsSync(path));

/** Like `describe`, but without a browser it fails in CI, and elsewhere skips and says so. */
export function describeInChromium(name, tests) {
  jest.setTimeout(240_000);
  if (executablePath) return describe(name, tests);
  if (process.env.CI === 'true') throw new Error('Chromium is not installed, and CI must test the console in it.');
  process.stderr.write(`Skipping "${name}": Chromium is not installed. Put it on PATH, or set CHROMIUM.\n`);
  describe.skip(name, tests);
}

export const PHONE = { viewport: { width: 390, height: 800 }, isMobile: true, hasTouch: true, colorScheme: 'dark' };

/**
 * Gives a way to open a page in a context of its own. A test fails if a page throws, breaks its content security
 * policy, or asks for anything that is not the service's or that has a query string, but for the filters of a download.
 */
export function useBrowser(service) {
  let browser;
  const faults = [];
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath, args: ['--disable-quic', '--disable-gpu'] });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());

  return async (path, { prepare = undefined, ...options } = {}) => {
    const context = await browser.newContext({ baseURL: service.url, ...options });
    context.setDefaultTimeout(60_000);
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('console', (message) => /Content Security|Trusted/.test(message.text()) && faults.push(message.text()));
    context.on('request', (request) => {
      const { origin, pathname, search } = new URL(request.url());
      if (origin !== service.url || (search !== '' && !pathname.endsWith('/analytics/rows')))
        faults.push(request.url());
    });
    const page = await context.newPage();
    await prepare?.(page);
    await page.goto(path);
    return page;
  };
}

export const named = (within, role, name) => within.getByRole(role, { name, exact: true });
export const press = (within, name) => named(within, 'button', name).click();

export async function follow(page, name) {
  await page.getByRole('navigation').getByRole('link', { name }).click();
  await page.locator('[aria-current=page]', { hasText: name }).waitFor();
}

/** Waits until a character's card shows these numbers, such as "2/3 HP". */
export async function shows(page, character, ...numbers) {
  for (const number of numbers) await named(named(page, 'article', character), 'button', number).waitFor();
}

/** Fills in the open form by its labels. */
export async function fill(page, values) {
  const form = page.getByRole('dialog');
  for (const [label, value] of Object.entries(values)) {
    const control = form.getByLabel(label, { exact: true });
    if (value === true) await control.check();
    else if (await control.evaluate((element) => element.tagName === 'SELECT'))
      await control.selectOption({ label: value });
    else await control.fill(String(value));
  }
}

export async function submit(page, button = 'Confirm') {
  await press(page.getByRole('dialog'), button);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
  expect(serious.map(({ id, nodes }) => [id, ...nodes.map(({ html }) => html)])).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(page.viewportSize().width);
}
