const MIB = 1024 * 1024;

/** Each limit with its default. Lowering one refuses new writes, and never stops stored data from loading. */
export const LIMITS = {
  entries: { default: 1_000_000, of: 'entries in a campaign' },
  recordBytes: { default: 8 * MIB, of: 'bytes in one log record' },
  members: { default: 1000, of: 'members in a campaign' },
  tokensPerMember: { default: 20, of: 'tokens for a member' },
  characters: { default: 50_000, of: 'characters in a campaign' },
  bodyBytes: { default: MIB, of: 'bytes in a request body' },
  sheetBytes: { default: 128 * 1024, of: 'bytes in a text sheet' },
  nameLength: { default: 200, of: 'characters in a name' },
  reasonLength: { default: 2000, of: 'characters in a reason' },
  notesLength: { default: 50_000, of: 'characters in notes' },
  fighters: { default: 200, of: 'fighters in a fight' },
  namedCharacters: { default: 1000, of: 'characters in one list of a command' },
  definitions: { default: 10_000, of: 'abilities, conditions and items defined in a campaign' },
  effects: { default: 20, of: 'effects in one definition' },
  abilities: { default: 100, of: 'abilities on a sheet' },
  conditions: { default: 100, of: 'conditions applied to one character' },
  items: { default: 500, of: 'kinds of item that one character carries' },
  edits: { default: 1000, of: 'edits in a retcon' },
  dice: { default: 100, of: 'dice in a pool' },
  sides: { default: 1000, of: 'sides on a die' },
  prolongedChecks: { default: 100, of: 'checks in a prolonged check' },
  number: { default: 1_000_000, of: 'as the size of any other number' },
  solverPositions: { default: 20_000, of: 'positions that the solver looks at for one duel' },
  pairingPositions: { default: 200_000, of: 'positions that the solver looks at for a table of pairings' },
  pairedCharacters: { default: 12, of: 'characters in a table of pairings' },
  pageBytes: { default: 16 * MIB, of: 'bytes in a page of more than one item' },
  answerBytes: { default: 32 * MIB, of: 'bytes in an answer' },
  searchedEntries: { default: 2000, of: 'entries that one page of a search looks through' },
  searchedBytes: { default: 4 * MIB, of: 'bytes that one page of a search looks through' },
  triedMoves: { default: 100_000, of: 'moves that are tried to list options' },
  graphqlDepth: { default: 15, of: 'levels in a GraphQL query' },
  graphqlCost: { default: 20_000, of: 'nodes as the cost of a GraphQL query' },
  graphqlMs: { default: 5000, of: 'milliseconds after which a GraphQL query of many reads begins no more' },
  rateLimit: {
    default: 1200,
    isOffAtZero: true,
    of: 'requests a minute for a member, or for an address without a token',
  },
  queuedCommands: { default: 500, of: 'commands queued for a campaign' },
  feedsPerToken: { default: 20, of: 'feeds for a token' },
  feeds: { default: 10_000, of: 'feeds in a process' },
  feedTicketMs: { default: 60_000, of: 'milliseconds for which a ticket opens a feed' },
  stalledFeedMs: { default: 30_000, of: 'milliseconds for which a feed waits for a reader who has stopped reading' },
  unreadBytes: { default: 128 * MIB, of: 'bytes that wait for the readers of feeds and WebSockets in a process' },
  cacheBytes: { default: 512 * MIB, of: 'bytes of cache' },
  snapshotRecords: {
    default: 200,
    isOffAtZero: true,
    of: 'records that must follow a snapshot before the next is taken',
  },
  storeCallMs: { default: 10_000, of: 'milliseconds for a store call' },
  drainMs: { default: 25_000, of: 'milliseconds for which a stopping service waits for requests under way' },
} as const;

export type LimitName = keyof typeof LIMITS;

/** The limits that differ from their defaults. */
export type LimitSettings = Readonly<Partial<Record<LimitName, number>>>;

export class Limits {
  constructor(private readonly settings: LimitSettings = {}) {}

  get(name: LimitName): number {
    return this.settings[name] ?? LIMITS[name].default;
  }

  describe(name: LimitName): string {
    return `The limit is ${this.get(name).toLocaleString('en')} ${LIMITS[name].of} (${name}).`;
  }
}

/** For what was stored under other limits. */
export class NoLimits extends Limits {
  override get(): number {
    return Infinity;
  }
}
