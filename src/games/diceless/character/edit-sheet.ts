import { deepEqual } from 'fast-equals';
import {
  forbid,
  Input,
  OptionalFieldsOf,
  present,
  requireControl,
  requireGm,
  trimChanges,
  uphold,
  withNewOwner,
} from '../../../engine/index.js';
import { byItsPlayer, type DicelessCommand, ForCharacterInput, refuse } from '../command.js';
import { isChallenged } from '../duels/events.js';
import { requireAbilities, trimAbilities } from '../homebrew/references.js';
import type { DicelessState } from '../state.js';
import type { Character } from './character.js';
import { warnIfShort } from './create-character.js';
import { capSanity } from './sanity.js';
import { SheetInput } from './sheet-input.js';
import { objectionToSheet } from './sheet-rules.js';
import { Sheet } from './sheet.js';

@Input(
  "Changes the fields of a sheet that are given, and leaves the character's wounds, lost Sanity and daily uses as they are.",
)
@OptionalFieldsOf(SheetInput)
export class EditSheetInput extends ForCharacterInput {}

/** The compiler doesn't see the fields that a decorator adds. */
type SheetEdit = EditSheetInput & Partial<SheetInput>;

type Field = keyof Sheet;

const GMS_FIELDS: readonly Field[] = ['kind', 'owner'];
const LOCKED_IN_A_FIGHT: readonly Field[] = ['combatSkills', 'equipment', 'weapon', 'heavyArmor', 'shield'];
/** A GM may still correct these in a fight. A player, who could win by it, may not. */
const READ_BY_A_FIGHT: readonly Field[] = [
  'attributes',
  'combatRating',
  'maxHp',
  'sanity',
  'magicalPotential',
  'majorSpells',
  'attackDamage',
];

/** No rule reads these but Transportation, which asks only whether a Waypoint is known. */
const WORDS: readonly Field[] = [
  'name',
  'concept',
  'playerName',
  'equipment',
  'waypoints',
  'wealth',
  'belongings',
  'notes',
];

function changedFields(character: Character, edit: SheetEdit): Field[] {
  const sheet = { abilities: [], ...character.sheet };
  return Sheet.keyof().options.filter((field) => edit[field] !== undefined && !deepEqual(edit[field], sheet[field]));
}

function refuseIfLocked(state: DicelessState, character: Character, edit: SheetEdit, locked: readonly Field[]): void {
  const field = changedFields(character, edit).find((changed) => locked.includes(changed));
  if (field === undefined) return;
  const { name } = character.sheet;
  if (character.fight !== null) refuse('sheet.equipment', `${name}'s ${field} can't change during a fight.`);
  if (isChallenged(state, character.id))
    refuse('sheet.equipment', `${name}'s ${field} can't change while a challenge stands.`);
}

const dropsASpell = (from: Sheet, to: Sheet): boolean =>
  from.majorSpells.some((spell) => !to.majorSpells.includes(spell));

export const editSheet: DicelessCommand<SheetEdit> = {
  input: EditSheetInput,
  characters: byItsPlayer.characters,
  members: ({ owner }) => present(owner),
  complete: (edit, origin, state) => withNewOwner(edit, origin, state.characters.get(edit.character).sheet),
  authorize(state, edit, actor) {
    const character = state.characters.get(edit.character);
    requireControl(actor, character.sheet);
    if (actor.role === 'GM') return;
    if (character.sheet.kind === 'NPC') requireGm(actor, "edit an NPC's sheet");
    const changed = changedFields(character, edit);
    if (changed.some((field) => GMS_FIELDS.includes(field))) requireGm(actor, "change a character's kind or owner");
    if (changed.includes('abilities')) requireGm(actor, 'grant or take away an ability');
    const locked = state.houseRules.lockedSheets ? changed.find((field) => !WORDS.includes(field)) : undefined;
    if (locked)
      forbid(`Sheets are locked, so only a GM can change ${character.sheet.name}'s ${locked}.`, 'sheet.locks');
    refuseIfLocked(state, character, edit, READ_BY_A_FIGHT);
    if (edit.majorSpells && dropsASpell(character.sheet, { ...character.sheet, majorSpells: edit.majorSpells })) {
      forbid('A major spell is replaced by a week of study: use memoriseSpell.', 'magic.memorising');
    }
  },
  isReadable: ({ character }, sight) => sight.sees('SHEET', character),
  decide(draft, edit) {
    const character = draft.state.characters.get(edit.character);
    refuseIfLocked(draft.state, character, edit, LOCKED_IN_A_FIGHT);
    const changes: Partial<Sheet> = Object.fromEntries(
      changedFields(character, edit).map((field) => [field, edit[field]]),
    );
    const sheet = { ...character.sheet, ...changes };
    if (sheet.kind === 'PC' && dropsASpell(character.sheet, sheet) && dropsASpell(sheet, character.sheet)) {
      refuse('magic.memorising', 'Swapping a major spell takes a week of study: use memoriseSpell.');
    }
    if (sheet.kind === 'PC' && character.hidden)
      refuse('table.hidden-npcs', `Reveal ${sheet.name} before making them a PC.`);
    uphold(objectionToSheet(sheet));
    requireAbilities(draft.state, changes.abilities);
    draft.emit({ type: 'SheetEdited', rule: 'sheet.values', character: character.id, changes });
    // Sanity that was lowered below what is lost for good, and then raised, would come out above its ceiling.
    capSanity(draft, character.id);
    warnIfShort(draft, character.id, sheet);
  },
  trim(edit, trimming) {
    const known = trimAbilities(edit, trimming);
    if (known && trimming.allows(known.input)) return known;
    const rest = trimChanges(known?.input ?? edit, trimming);
    return rest && { ...rest, leftOut: [...(known?.leftOut ?? []), ...rest.leftOut] };
  },
};
