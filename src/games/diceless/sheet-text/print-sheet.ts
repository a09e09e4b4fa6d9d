import { deepEqual } from 'fast-equals';
import { dailySkillPoints, type Sheet } from '../character/sheet.js';
import { inferTraits, traitsOf } from './equipment.js';
import { SheetFault } from './fault.js';
import { FilledForm } from './filled-form.js';
import { ATTRIBUTES, type Field, FORM, textOf } from './form.js';
import { opened } from './lines.js';
import { AGES, COMBAT_SKILLS, isNothing, SPELLS, TRAITS, UTILITY_SKILLS, type Vocabulary } from './vocabulary.js';

const line = (field: Field, value: string | number): string =>
  `${FORM[field].label}:${value === '' ? '' : ` ${value}`}`;

/** Asks the parser, so that the two can't drift apart. */
function readsBack(field: Field, text: string): boolean {
  // These would reach into the next field, or be taken as a list.
  if (text.split('\n').some((part) => opened(part) > 0)) return false;
  if (field === 'waypoints' && (/[,;]/.test(text) || isNothing(text))) return false;
  try {
    const form = new FilledForm(line(field, text));
    return (
      form.read(field, textOf) === text &&
      form.readNotes() === (field === 'notes' ? text : undefined) &&
      form.warnings.length === 0
    );
  } catch (error) {
    if (error instanceof SheetFault) return false;
    throw error;
  }
}

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Text that would be read as something else is written as a JSON string. */
const textLine = (field: Field, text: string): string =>
  line(
    field,
    text === '' || readsBack(field, text) ? text : JSON.stringify(text).replace(/[\u0085\u2028\u2029]/g, escaped),
  );

const listLine = <Value extends string>(field: Field, names: Vocabulary<Value>, values: readonly Value[]): string =>
  line(field, values.map((value) => names.nameOf(value)).join(', ') || 'none');

/** What the rulebook's form has no place for. */
function additions(sheet: Sheet): string[] {
  const traits = traitsOf(sheet);
  const inferred = inferTraits(sheet.equipment).inferences.map(([trait]) => trait);
  return [
    line('age', AGES.nameOf(sheet.age)),
    ...(sheet.kind === 'NPC' ? [line('kind', sheet.kind)] : []),
    ...(sheet.attackDamage === 1 ? [] : [line('attackDamage', sheet.attackDamage)]),
    ...(deepEqual(traits, inferred) ? [] : [listLine('countsAs', TRAITS, traits)]),
    ...sheet.waypoints.map((waypoint) => textLine('waypoints', waypoint)),
  ];
}

/** A sheet in the rulebook's form. Parsing it gives the same sheet. */
export function printSheet(sheet: Sheet): string {
  const { magicalPotential } = sheet;
  const paragraphs = [
    [textLine('name', sheet.name), textLine('concept', sheet.concept), textLine('playerName', sheet.playerName)],
    ATTRIBUTES.map((attribute) => line(attribute, sheet.attributes[attribute])),
    [
      line('combatRating', sheet.combatRating),
      line('guard', sheet.combatRating),
      listLine('combatSkills', COMBAT_SKILLS, sheet.combatSkills),
      textLine('equipment', sheet.equipment),
      line('maxHp', sheet.maxHp),
      line('magicalPotential', magicalPotential === 0 ? 'passive' : `${magicalPotential} (active)`),
      listLine('majorSpells', SPELLS, sheet.majorSpells),
      line('sanity', sheet.sanity),
      textLine('wealth', sheet.wealth),
      listLine('utilitySkills', UTILITY_SKILLS, sheet.utilitySkills),
      line('skillPoints', dailySkillPoints(sheet)),
    ],
    additions(sheet),
    [textLine('belongings', sheet.belongings)],
    [textLine('notes', sheet.notes)],
  ];
  return `${paragraphs.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
