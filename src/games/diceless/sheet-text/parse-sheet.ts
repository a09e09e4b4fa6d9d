import { distinct, present } from '../../../engine/index.js';
import { dailySkillPoints, type Sheet } from '../character/sheet.js';
import { objectionToSheet, warningsOn } from '../character/sheet-rules.js';
import { gearIn, inferTraits, kitWith } from './meaning/equipment.js';
import { isNothing } from './answers.js';
import { excerpt } from './fault.js';
import { FilledForm } from './filled-form.js';
import { type Field, FORM, GEAR, isField, type Statement, textOf } from './form.js';
import { readAbilities } from './meaning/abilities.js';
import { readList } from './meaning/lists.js';
import { readName } from './meaning/name.js';
import { readNumber } from './meaning/numbers.js';
import { readAge, readCombatRating, readKind, readPotential } from './meaning/ratings.js';
import { COMBAT_SKILLS, SKILLS, SPELLS, TRAITS, UTILITY_SKILLS, type Vocabulary } from './vocabulary.js';

/** All of a sheet that a text can say. Who owns it is the campaign's affair. */
export type WrittenSheet = Omit<Sheet, 'owner'>;

export interface ParsedSheet {
  readonly sheet: WrittenSheet;
  /** The sheet without what was only assumed. */
  readonly stated: Partial<WrittenSheet>;
  readonly warnings: readonly string[];
  /** The line on which a field of the sheet was given. */
  readonly lineOf: (field: string) => number | undefined;
}

const ASSUMED = {
  kind: 'PC',
  concept: '',
  playerName: '',
  magicalPotential: 0,
  age: 'PRIME',
  combatSkills: [],
  majorSpells: [],
  utilitySkills: [],
  equipment: '',
  ...kitWith([]),
  attackDamage: 1,
  waypoints: [],
  wealth: '',
  belongings: '',
  notes: '',
} as const satisfies Partial<WrittenSheet>;

const listIn = <Value extends string>(form: FilledForm, field: Field, names: Vocabulary<Value>): Value[] | undefined =>
  form.read(field, (statement, warn) => readList(names, statement, warn));

/** A list under its own label, with those under a plain "Skills" that are of its kind. */
function skillsIn<Value extends string>(
  form: FilledForm,
  field: Field,
  names: Vocabulary<Value>,
  mixed: readonly string[],
): Value[] | undefined {
  const [own, others] = [listIn(form, field, names), mixed.flatMap((skill) => names.find(skill) ?? [])];
  return others.length === 0 ? own : distinct([...(own ?? []), ...others]);
}

function readEquipment(form: FilledForm): Partial<WrittenSheet> {
  const [first] = GEAR.flatMap((field) => form.all(field));
  const equipment = first && present(...GEAR.map((field) => form.read(field, gearIn))).join(', ');
  const traits = listIn(form, 'countsAs', TRAITS);
  if (traits || !first) return { equipment, ...(traits && kitWith(traits)) };
  const { inferences, remarks } = inferTraits(equipment ?? '');
  for (const remark of remarks) form.warn(first.line, remark);
  for (const [trait, from] of inferences) form.warn(first.line, `Inferred ${trait} from ${excerpt(from)}.`);
  return { equipment, ...kitWith(inferences.map(([trait]) => trait)) };
}

const waypointsIn = (statement: Statement): string[] =>
  statement.parts[0]?.isVerbatim
    ? [textOf(statement)]
    : textOf(statement)
        .split(/[,;]/)
        .map((name) => name.trim())
        .filter((name) => name !== '' && !isNothing(name));

function readOptional(form: FilledForm): Partial<WrittenSheet> {
  const [waypoints, belongings] = [form.all('waypoints'), form.all('belongings')];
  const mixed = listIn(form, 'skills', SKILLS) ?? [];
  const read: Partial<WrittenSheet> = {
    kind: form.read('kind', readKind),
    concept: form.read('concept', textOf),
    playerName: form.read('playerName', textOf),
    magicalPotential: form.read('magicalPotential', readPotential),
    age: form.read('age', readAge),
    combatSkills: skillsIn(form, 'combatSkills', COMBAT_SKILLS, mixed),
    majorSpells: listIn(form, 'majorSpells', SPELLS),
    utilitySkills: skillsIn(form, 'utilitySkills', UTILITY_SKILLS, mixed),
    ...readEquipment(form),
    attackDamage: form.read('attackDamage', readNumber),
    waypoints: waypoints.length > 0 ? waypoints.flatMap(waypointsIn) : undefined,
    abilities: form.read('abilities', readAbilities),
    wealth: form.read('wealth', textOf),
    belongings: belongings.length > 0 ? belongings.map(textOf).join('\n') : undefined,
    notes: form.readNotes(),
  };
  return Object.fromEntries(Object.entries<unknown>(read).filter(([, value]) => value !== undefined));
}

/** What the rules make of a sheet that could be read. */
function review(form: FilledForm, sheet: Sheet): string[] {
  const workedOut = [
    ['guard', sheet.combatRating],
    ['skillPoints', dailySkillPoints(sheet)],
  ] as const;
  const differences = workedOut.flatMap(([field, due]) => {
    const given = form.read(field, readNumber) ?? due;
    return given === due ? [] : `${FORM[field].label} is given as ${given}, but the rules make it ${due}.`;
  });
  const objection = objectionToSheet(sheet);
  return [
    ...differences,
    ...(objection ? [`The rules will refuse this sheet: ${objection.message}`] : warningsOn(sheet)),
  ];
}

/** Reads a sheet as players type it, or throws a `SheetFault`. */
export function parseSheet(text: string): ParsedSheet {
  const form = new FilledForm(text);
  const number = (field: Field): number => form.require(field, readNumber);
  const stated = {
    name: form.require('name', readName),
    attributes: {
      str: number('str'),
      dex: number('dex'),
      con: number('con'),
      int: number('int'),
      wis: number('wis'),
      cha: number('cha'),
    },
    combatRating: form.require('combatRating', readCombatRating),
    maxHp: number('maxHp'),
    sanity: number('sanity'),
    ...readOptional(form),
  };
  const sheet = { ...ASSUMED, ...stated };
  if (stated.magicalPotential === undefined) {
    if (sheet.majorSpells.length > 0) form.refuseMissing('magicalPotential', 'A sheet with major spells needs it.');
    form.warnings.push('No Magical Potential is given, so it was taken as passive.');
  }
  if (stated.age === undefined) form.warnings.push('No age is given, so it was taken as Prime.');
  const judged = review(form, { ...sheet, owner: '' });
  const lineOf = (name: string): number | undefined => (isField(name) ? form.all(name)[0]?.line : undefined);
  return { sheet, stated, warnings: [...form.warnings, ...judged], lineOf };
}
