/*
 * Here and in the rest of the reader, a pattern is anchored, has bounded repetitions, or can't fail once it has begun
 * to repeat. So reading is linear in any text.
 */

export function trimEnd(text: string, edge: RegExp): string {
  const characters = Array.from(text);
  return characters.slice(0, characters.findLastIndex((character) => !edge.test(character)) + 1).join('');
}

/** From its first letter or digit to its last. */
export const unadorned = (text: string): string => trimEnd(text.replace(/^[^\p{L}\p{Nd}]+/u, ''), /[^\p{L}\p{Nd}]/u);

const STYLED =
  /[\u02b0-\u02b8\u02e1-\u02e3\u1d2c-\u1dbf\u2102-\u2134\u24b6-\u24e9\ufb00-\ufb06\uff01-\uff5e\u{1d400}-\u{1d7ff}\u{1f130}-\u{1f149}](?<![™℃℉№℅℠])(?!\ufe0f)/gu;

/** The alphabets of "fancy text" that Unicode does not count as forms of the plain one. */
const SMALL_CAPITALS = 'ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘǫʀꜱᴛᴜᴠᴡxʏᴢ';
const BLACK_CAPITALS = /[\u{1f150}-\u{1f169}\u{1f170}-\u{1f189}](?!\ufe0f)/gu;
const SMALL_CAPITAL = new RegExp(`[${SMALL_CAPITALS}ғ]`, 'g');
const WORD = /\p{L}+/gu;

const letter = (index: number): string => String.fromCharCode('a'.charCodeAt(0) + index);

/** Some of them are also letters of real alphabets, so only a word with a sure one is changed. */
const withoutSmallCapitals = (word: string): string =>
  /[ᴀ-ᴢꜰꜱʀʜʟ]/.test(word)
    ? word.replace(SMALL_CAPITAL, (capital) => (capital === 'ғ' ? 'f' : letter(SMALL_CAPITALS.indexOf(capital))))
    : word;

/** Putting a long run of accents in order takes quadratic time, and no language has one. */
export const composed = (text: string): string => (/\p{M}{30}/u.test(text) ? text : text.normalize());

/** Bold, wide, circled, underlined and such letters and digits, as plain ones. */
export const unstyled = (text: string): string =>
  !/\P{ASCII}/u.test(text)
    ? text
    : composed(
        text
          .replace(/[\u0332\u0333\u035f]/g, '')
          .replace(/(?<!\S)(\d)\ufe0f?\u20e3(?= \p{L}{2})/gu, '$1.')
          .replace(/\ufe0f?\u20e3/g, '')
          .replaceAll('🔟', '10')
          .replace(STYLED, (styled) => styled.normalize('NFKC'))
          .replace(BLACK_CAPITALS, (capital) => letter(((capital.codePointAt(0) ?? 0) - 0x1f150) % 32).toUpperCase())
          .replace(WORD, withoutSmallCapitals),
      );

/** What may stand beside a choice, to say whether it is taken. Word pastes Wingdings as private characters. */
export const MARKS = {
  EMPTY: '\\[[ _-]?\\]|\\( \\)|[☐□◻⬜🔲\uf0a8]',
  CHECK: '[[(][✓✔√][\\])]|[☑✅✓✔🗹\uf0fc\uf0fe]',
  BOXED_CROSS: '[[(][x×✗✘][\\])]|[☒🗷\uf0fd]',
  CROSS: '[❌❎✗✘✖🚫⛔👎\uf0fb]',
  DOT: '\\([•*o]\\)|[●◉■⬛🔘◆★🟩🟢▪👍]',
  RING: '[○◯⚪◇☆🟥🔴▫]',
};
