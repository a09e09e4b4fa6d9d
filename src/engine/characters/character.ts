import type { Actor } from '../actor.js';
import type { Origin } from '../commands/command.js';
import type { Stamp } from '../event-book.js';
import type { Register } from '../register.js';
import { type Hiding, type Identity, owns } from '../secrets/sight.js';

/** What every game's sheet says. */
export interface SheetHead {
  readonly name: string;
  readonly kind: 'PC' | 'NPC';
  readonly owner: string;
}

/** What a character is in every game. */
export interface BasicCharacter<Sheet> {
  readonly id: string;
  /** The entry that created it. */
  readonly origin: string;
  readonly sheet: Sheet;
  readonly hidden: boolean;
  readonly hiding: Hiding | null;
  /** The sheet with which it came into the open. */
  readonly firstSeen: Sheet | null;
}

export const created = <Sheet extends SheetHead>(
  id: string,
  origin: string,
  sheet: Sheet,
  hidden: boolean,
): BasicCharacter<Sheet> => ({
  id,
  origin,
  sheet,
  hidden,
  hiding: hidden ? { keeper: sheet.owner, keptSince: origin } : null,
  firstSeen: hidden ? null : sheet,
});

export function edited<Sheet extends SheetHead>(
  before: BasicCharacter<Sheet>,
  changes: Partial<Sheet>,
  entry: Stamp,
): Pick<BasicCharacter<Sheet>, 'sheet' | 'hiding'> {
  const sheet = { ...before.sheet, ...changes };
  const changesKeeper = before.hidden && sheet.owner !== before.sheet.owner;
  return {
    sheet,
    hiding: changesKeeper ? { keeper: sheet.owner, keptSince: entry.placedAs ?? entry.id } : before.hiding,
  };
}

export const revealed = <Sheet>(
  { sheet, hiding }: BasicCharacter<Sheet>,
  entry: Stamp,
): Pick<BasicCharacter<Sheet>, 'hidden' | 'hiding' | 'firstSeen'> => ({
  hidden: false,
  hiding: hiding && { ...hiding, revealedIn: entry.placedAs ?? entry.id },
  firstSeen: sheet,
});

interface Cast<Character extends BasicCharacter<SheetHead>> {
  readonly characters: Register<Character>;
}

export function identify({ characters }: Cast<BasicCharacter<SheetHead>>, id: string): Identity | undefined {
  const character = characters.find(id);
  if (!character) return undefined;
  const { origin, sheet, hidden, hiding } = character;
  return { origin, name: sheet.name, kind: sheet.kind, owner: sheet.owner, hidden, hiding };
}

/** A past state in which each NPC that was hidden from the viewer bears the sheet that it was revealed with. */
export function veil<State extends Cast<BasicCharacter<SheetHead>>>(then: State, today: State, viewer: Actor): State {
  const characters = then.characters.seenThrough({
    show(character) {
      const known =
        character.hidden && !owns(viewer, character.sheet) ? today.characters.find(character.id) : undefined;
      return known?.origin === character.origin ? { ...character, sheet: known.firstSeen ?? known.sheet } : character;
    },
  });
  return { ...then, characters };
}

/** Whose a new character is. An NPC that an amendment makes is the amending GM's: the entry may be a player's. */
export function ownerOf(
  { kind, owner }: Pick<SheetHead, 'kind'> & Partial<SheetHead>,
  { author, amendedBy = author }: Origin<unknown>,
  amended?: Partial<SheetHead>,
): string {
  return owner ?? (kind === 'NPC' && amended?.kind !== 'NPC' ? amendedBy : (amended?.owner ?? author));
}

/** The same for an edit of a sheet that is amended to make an NPC of a PC. */
export function withNewOwner<Edit extends Partial<SheetHead>>(
  edit: Edit,
  { amends, amendedBy }: Origin<Edit>,
  { kind }: SheetHead,
): Edit {
  const turnsNpc = kind === 'PC' && edit.kind === 'NPC' && amends?.kind !== 'NPC';
  return turnsNpc && amendedBy !== undefined ? { ...edit, owner: edit.owner ?? amendedBy } : edit;
}
