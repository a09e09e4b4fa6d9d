import { InvalidArgumentError, Option } from 'commander';
import { LOG_LEVELS, type LogLevel } from '../campaigns/log-level.js';
import { type LimitName, LIMITS, type LimitSettings } from '../engine/limits.js';
import { DEFAULT_STORE } from '../store/address.js';

/* Each setting is a flag, and an environment variable of the same name that the flag overrides. */

export interface GameSettings {
  /** The files of the games that are played beside the built-in ones. */
  readonly game: readonly string[];
}

export interface StoreSettings extends GameSettings {
  readonly store: string;
  readonly limit: LimitSettings;
}

export interface ServeSettings extends StoreSettings {
  readonly host: string;
  readonly port: number;
  readonly adminKey?: string;
  readonly cors: readonly string[];
  readonly rateLimit?: number;
  readonly logLevel: LogLevel;
  readonly demo?: boolean;
}

/** Compose files and unit files often pass on a variable that nobody set, as an empty one. */
export function unsetEmptySettings(env: NodeJS.ProcessEnv): void {
  for (const [name, value] of Object.entries(env))
    if (name.startsWith('ANNALS_') && value?.trim() === '') Reflect.deleteProperty(env, name);
}

/** Node's timers and the WebSocket server take no more, and would misread it as next to nothing, or as no limit. */
const INT32 = 2 ** 31 - 1;

function limitFrom(name: LimitName, text: string): number {
  return wholeNumber(
    text,
    'isOffAtZero' in LIMITS[name] ? 0 : 1,
    name.endsWith('Ms') || name === 'bodyBytes' ? INT32 : undefined,
  );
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
    const [name = '', value = ''] = setting.split(/\s*=(.*)/);
    if (!isLimit(name)) throw new InvalidArgumentError(`The limits are: ${Object.keys(LIMITS).join(', ')}.`);
    return { ...limits, [name]: limitFrom(name, value) };
  }, earlier);
}

/** A browser sends its origin in one exact form, and any other spelling would silently match nothing. */
function originFrom(text: string): string {
  if (text === '*') return text;
  const url = URL.parse(text);
  if (!url?.host || !['', '/'].includes(url.pathname) || url.search || url.hash || text.includes('*'))
    throw new InvalidArgumentError('Each origin is a scheme and a host, as in https://example.com, or a lone *.');
  return `${url.protocol}//${url.host}`;
}

export const storeOption = (): Option =>
  new Option('--store <address>', 'sqlite:PATH, postgres://… or kurrentdb://…')
    .env('ANNALS_STORE')
    .default(DEFAULT_STORE);

export const gameOption = (): Option =>
  new Option('--game <file,…>', 'a module whose default export is a game, to play beside the built-in ones')
    .env('ANNALS_GAMES')
    .argParser((text, earlier: readonly string[]) => [...earlier, ...listed(text)])
    .default([], 'none');

export const storeOptions = (): Option[] => [
  storeOption(),
  gameOption(),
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
    .argParser((text) => listed(text).map(originFrom))
    .default([], 'none'),
  new Option('--rate-limit <number>', `${LIMITS.rateLimit.of}; 0 is off (default: ${LIMITS.rateLimit.default})`)
    .env('ANNALS_RATE_LIMIT')
    .argParser((text) => limitFrom('rateLimit', text)),
  new Option('--log-level <level>', 'how much to log on standard error; debug has a line for each request')
    .env('ANNALS_LOG_LEVEL')
    .choices(LOG_LEVELS)
    .default('info'),
  new Option('--demo', 'also play a small campaign, and print its tokens'),
  ...storeOptions(),
];
