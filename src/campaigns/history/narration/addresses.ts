/** An address stops short of a tag, of an escape, and of a mention that calls a whole channel. */
const IN_PATH = /[^\s<>[\]()\\`|"@]|@(?=\w)(?!everyone|here|channel|all\b|room\b)/u.source;

const ADDRESS = new RegExp(
  String.raw`((?:https?://|www\.)[\p{L}\p{N}][\p{L}\p{N}_.:-]*` +
    String.raw`(?:[/?#](?:${IN_PATH}|\((?:${IN_PATH})*\))*)?` +
    // What ends a sentence or an emphasis is no part of it.
    String.raw`(?<![.,:!?'*~]))`,
  'iu',
);

/** The parts of a word, of which every second is a web address. */
export const splitAtAddresses = (word: string): string[] => word.split(ADDRESS);
