import { InvalidArgumentError, Option } from 'commander';
import { LIMITS, type LimitName, type LimitSettings } from '../campaigns/limits.js';

/* Each setting is a flag, and an environment variable of the same name that the flag overrides. */

export interface StoreSettings {
  readonly store: string;
  readonly limit: LimitSettings;
}

export interface ServeSettings extends StoreSettings {
  readonly host: string;
  readonly port: number;
  readonly adminKey?: string;
  readonly cors: readonly string[];
  readonly demo?: boolean;
}

function wholeNumber(text: string, least: number, most = Number.MAX_SAFE_INTEGER): number {
  const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  throw new InvalidArgumentError(
    `It must be a whole number, ${most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `from ${least} to ${most}`}.`,
  );
}

const listed = (text: string): string[] =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);

const isLimit = (name: string): name is LimitName => Object.hasOwn(LIMITS, name);

function limitsIn(text: string, earlier: LimitSettings): LimitSettings {
  return listed(text).reduce((limits, setting) => {
    const [name = '', value = ''] = setting.split('=');
    if (!isLimit(name)) throw new InvalidArgumentError(`The limits are: ${Object.keys(LIMITS).join(', ')}.`);
    return { ...limits, [name]: wholeNumber(value, 1) };
  }, earlier);
}

export const storeOptions = (): Option[] => [
  new Option('--store <address>', 'sqlite:PATH, postgres://… or kurrentdb://…')
    .env('ANNALS_STORE')
    .default('sqlite:data/annals.db'),
  new Option('--limit <name=value,…>', 'limits that differ from their defaults')
    .env('ANNALS_LIMIT')
    .argParser(limitsIn)
    .default({}, 'none'),
];

export const serveOptions = (): Option[] => [
  new Option('--host <address>', 'the address to listen on').env('ANNALS_HOST').default('127.0.0.1'),
  new Option('--port <number>', 'the port to listen on; 0 picks a free one')
    .env('ANNALS_PORT')
    .argParser((text) => wholeNumber(text, 0, 65_535))
    .default(3000),
  new Option('--admin-key <key>', 'needed to create campaigns, and to listen on anything but loopback').env(
    'ANNALS_ADMIN_KEY',
  ),
  new Option('--cors <origin,…>', 'the origins whose pages may call the APIs, or *')
    .env('ANNALS_CORS')
    .argParser(listed)
    .default([], 'none'),
  new Option('--demo', 'also play a small campaign, and print its tokens'),
  ...storeOptions(),
];
