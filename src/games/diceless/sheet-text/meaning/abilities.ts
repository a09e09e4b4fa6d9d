import { distinct } from '../../../../engine/index.js';
import { excerpt, SheetFault } from '../fault.js';
import { type Statement, textOf } from '../form.js';

/* A text is read with no campaign at hand, so an ability is known by its id. Its name is there for the player. */

const ID = /\(id: ?([a-z0-9-]{1,80})\)/;
const LABEL = /^\P{L}{0,8}abilities\P{L}{0,4}?[:=|\t→–—-]\s?/iu;

/** What a line gives as abilities. With no id in it, "Abilities" is a heading or a note, as on other games' sheets. */
export const abilitiesOn = (text: string): string | undefined =>
  LABEL.test(text) && ID.test(text) ? text.replace(LABEL, '') : undefined;

export function readAbilities(statement: Statement): string[] {
  const items = textOf(statement)
    .split(/[,;|]|(?<=\(id: ?[a-z0-9-]{1,80}\))/)
    .filter((item) => /[\p{L}\p{N}]/u.test(item));
  return distinct(
    items.map((item) => {
      const [, id] = ID.exec(item) ?? [];
      if (id !== undefined) return id;
      throw new SheetFault(
        statement.line,
        `${excerpt(item.trim())} has no id. Write an ability as "Fire breath (id: breath)".`,
      );
    }),
  );
}

/** Of a name, only what can't be taken for markup or for another item. */
export const writtenAbility = (id: string, name: string | null): string =>
  `${(name ?? '').replace(/[^\p{L}\p{M}\p{N}'’!?.-]+|[\u0335-\u0338]/gu, ' ').trim()} (id: ${id})`.trim();
