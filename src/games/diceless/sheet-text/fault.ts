/** Why a text can't be read as a sheet. */
export class SheetFault extends Error {
  constructor(
    readonly line: number | undefined,
    readonly reason: string,
  ) {
    super(line === undefined ? reason : onLine(line, reason));
  }
}

export const onLine = (line: number, sentence: string): string => `Line ${line}: ${sentence}`;

const LONGEST_EXCERPT = 60;

/** A player's words within a message, however many they typed. */
export const excerpt = (text: string): string =>
  `"${text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT).toWellFormed()}…` : text}"`;
