import { deepEqual } from 'fast-equals';
import { dailySkillPoints, type Sheet } from '../character/sheet.js';
import { inferTraits, traitsOf } from './meaning/equipment.js';
import { isNothing } from './answers.js';
import { SheetFault } from './fault.js';
import { FilledForm } from './filled-form.js';
import { ATTRIBUTES, type Field, FORM, textOf } from './form.js';
import { writtenAbility } from './meaning/abilities.js';
import { readName } from './meaning/name.js';
import { parseSheet } from './parse-sheet.js';
import { AGES, COMBAT_SKILLS, SPELLS, TRAITS, UTILITY_SKILLS, type Vocabulary } from './vocabulary.js';

const line = (field: Field, value: string | number): string =>
  `${FORM[field].label}:${value === '' ? '' : ` ${value}`}`;

function holds(isReadBack: () => boolean): boolean {
  try {
    return isReadBack();
  } catch (error) {
    if (error instanceof SheetFault) return false;
    throw error;
  }
}

/** Asks the parser, so that the two can't drift apart. */
function readsBack(field: Field, text: string): boolean {
  if (field === 'waypoints' && (/[,;]/.test(text) || isNothing(text))) return false;
  const form = new FilledForm(line(field, text));
  return (
    form.read(field, field === 'name' ? readName : textOf) === text &&
    form.readNotes() === (field === 'notes' ? text : undefined) &&
    form.warnings.length === 0
  );
}

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

type TextLine = (field: Field, text: string) => string;

const quoted: TextLine = (field, text) =>
  line(field, text === '' ? text : JSON.stringify(text).replace(/[\u0085\u2028\u2029]/g, escaped));

/** Text that would be read as something else is written as a JSON string. */
const quotedIfNeeded: TextLine = (field, text) =>
  holds(() => readsBack(field, text)) ? line(field, text) : quoted(field, text);

const listLine = <Value extends string>(field: Field, names: Vocabulary<Value>, values: readonly Value[]): string =>
  line(field, values.map((value) => names.nameOf(value)).join(', ') || 'none');

/** What an ability is called, or null if the reader may not know. */
type AbilityNames = (id: string) => string | null;

/** What the rulebook's form has no place for. */
function additions(sheet: Sheet, textLine: TextLine, nameOf: AbilityNames): string[] {
  const abilities = (sheet.abilities ?? []).map((id) => writtenAbility(id, nameOf(id)));
  const traits = traitsOf(sheet);
  const inferred = inferTraits(sheet.equipment).inferences.map(([trait]) => trait);
  return [
    line('age', AGES.nameOf(sheet.age)),
    ...(sheet.kind === 'NPC' ? [line('kind', sheet.kind)] : []),
    ...(sheet.attackDamage === 1 ? [] : [line('attackDamage', sheet.attackDamage)]),
    ...(deepEqual(traits, inferred) ? [] : [listLine('countsAs', TRAITS, traits)]),
    ...(abilities.length === 0 ? [] : [line('abilities', abilities.join(', '))]),
    ...sheet.waypoints.map((waypoint) => textLine('waypoints', waypoint)),
  ];
}

function printed(sheet: Sheet, textLine: TextLine, nameOf: AbilityNames): string {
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
    additions(sheet, textLine, nameOf),
    [textLine('belongings', sheet.belongings)],
    [textLine('notes', sheet.notes)],
  ];
  return `${paragraphs.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

const TEXTS = ['name', 'concept', 'playerName', 'equipment', 'wealth', 'waypoints', 'belongings', 'notes'] as const;

/** A sheet in the rulebook's form. Parsing it gives the same sheet. */
export function printSheet(sheet: Sheet, nameOf: AbilityNames = () => null): string {
  const text = printed(sheet, quotedIfNeeded, nameOf);
  // A bracket or a tag may open in one field, and close in another.
  const isReadBack = holds(() => {
    const read = parseSheet(text).sheet;
    return (
      TEXTS.every((field) => deepEqual(read[field], sheet[field])) &&
      deepEqual(read.abilities ?? [], sheet.abilities ?? [])
    );
  });
  return isReadBack ? text : printed(sheet, quoted, nameOf);
}
