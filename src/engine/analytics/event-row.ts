import { z } from 'zod';
import { CharacterKind } from '../characters/character-fields.js';
import { choice, decimal, fieldsOf, flag, identifier, shape, text, whole } from '../shapes.js';

const memberName = text("That member's name, or their pseudonym.").nullable();

export const EventRow = shape('EventRow', 'One event, flat. The columns are the same for every game.', {
  campaign: identifier("The campaign's id."),
  ruleset: text("The campaign's game."),
  revision: whole('The revision that was read. It is the same in every row.'),
  step: whole("The entry's place on the timeline, counted from 1."),
  entry: identifier("The entry's id."),
  eventNumber: whole("The event's place among those of its entry that the viewer sees, counted from 1."),
  time: text("The entry's real time, in ISO 8601 and UTC."),
  minute: decimal('The game time just after the event, in minutes since dawn of day 1.').nullable(),
  gameNight: identifier('The game night that it was played on.').nullable(),
  fight: identifier('The fight that it happened in.').nullable(),
  turn: whole("The turn that the entry's command was given for.").nullable(),
  sparring: flag('Whether that fight is sparring.'),
  member: identifier('Who gave the command, if the viewer may know.').nullable(),
  memberName,
  command: text("The entry's command."),
  retcon: identifier('The retcon that last amended or inserted the entry.').nullable(),
  isRepair: flag('Whether a retcon had to assume the event for the entry to apply.'),
  type: text('What kind of event it is, such as HitLanded.'),
  rule: text("The id of the catalogue's rule by which it happened."),
  character: identifier('Whom it is about. For a hit, who was struck.').nullable(),
  characterName: text('Their name at the time.').nullable(),
  characterKind: CharacterKind.describe('PC or NPC, at the time.').nullable(),
  source: identifier('Who did it to them: the attacker, the healer, or whoever countered them.').nullable(),
  sourceName: text('Their name at the time.').nullable(),
  target: identifier('Whom they aimed at, or answered.').nullable(),
  targetName: text('Their name at the time.').nullable(),
  skill: text('The skill that it names.').nullable(),
  spell: text('The major spell that it names.').nullable(),
  outcome: text('How a test, a roll or a fight came out.').nullable(),
  hp: decimal('The HP that a hit or other harm really took, or that Rage lent.').nullable(),
  guard: decimal('The Guard that a hit really took, or that a ward gives.').nullable(),
  prevented: decimal('The points of a hit that a skill kept off, or that never arrived.').nullable(),
  overkill: decimal('The points of a hit that found nothing left to take.').nullable(),
  points: decimal('The size of any other change: to Guard, to Sanity, or by healing.').nullable(),
  text: text('The event, narrated.').nullable(),
  details: text('The whole event as the viewer sees it, in JSON.'),
  side: text('The side that `character` is on in that fight.').nullable(),
  sourceSide: text('The side that `source` is on.').nullable(),
  winner: text('The side that won that fight in the end. Empty while it is open, or if nobody won.').nullable(),
  owner: identifier('The member who played `character` at the time.').nullable(),
  ownerName: memberName,
  sourceOwner: identifier('The member who played `source` at the time.').nullable(),
  sourceOwnerName: memberName,
  declaredBy: identifier(
    'For a hit or a miss, who declared the move, if the viewer may know. `member` is whoever ended the turn.',
  ).nullable(),
  declaredByName: memberName,
  retconBy: identifier('Who made `retcon`. For GMs only.').nullable(),
  retconByName: memberName,
  ability: identifier("The table's own ability that was used, or that did it.").nullable(),
  condition: identifier('The condition that began or ended, or that did it.').nullable(),
  item: identifier('The item that was used or moved.').nullable(),
});
export type EventRow = z.infer<typeof EventRow>;

const ColumnType = choice('ColumnType', 'What a column holds.', ['TEXT', 'INTEGER', 'NUMBER', 'BOOLEAN']);

export const Column = shape('EventColumn', 'One column of the flat rows.', {
  name: text("The column's name."),
  type: ColumnType,
  isNullable: flag('Whether it can be empty.'),
  description: text('What it means.'),
});

function typeOf(core: z.ZodType): z.infer<typeof ColumnType> {
  if (core instanceof z.ZodNumber) return core.format === 'safeint' ? 'INTEGER' : 'NUMBER';
  return core instanceof z.ZodBoolean ? 'BOOLEAN' : 'TEXT';
}

/** The data dictionary. */
export const COLUMNS: readonly z.infer<typeof Column>[] = fieldsOf(EventRow).map(
  ([name, { core, isNullable, description }]) => ({ name, type: typeOf(core), isNullable, description }),
);
