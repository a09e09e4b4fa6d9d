import { Choice, Id, optional, Time } from '../../engine/input/fields.js';
import { Parameters } from '../../engine/input/input-class.js';
import { LogParameters } from '../../engine/input/list-parameters.js';
import { commandInput, connection, entryVersion, MemberName } from '../../engine/queries/answers.js';
import {
  characterRef,
  choice,
  entryRef,
  flag,
  identifier,
  listOf,
  reference,
  shape,
  text,
  whole,
} from '../../engine/shapes.js';
import { EDIT_ACTIONS } from '../../engine/timeline/rewrite.js';
import { campaignQuery, type Operation } from '../operations/operation.js';
import { paginateList } from '../reading/paging.js';
import { AUDIT_KINDS, type AuditKind, auditPage, auditRow, entryVersions } from './audit.js';
import { MOST_TAKEN_BACK } from './taken-back.js';

const Kind = choice('AuditKind', 'What a revision did.', AUDIT_KINDS);

const EditNote = shape('EditNote', 'An entry that was edited on purpose.', {
  action: choice('EditAction', 'What an edit does to an entry.', EDIT_ACTIONS),
  entry: entryRef('The entry.'),
});

const TakenBack = shape('TakenBack', 'What an undo or a rewind took off the timeline.', {
  count: whole('How many entries.'),
  entries: listOf(
    shape('UndoneEntry', 'An entry as it was when it was undone.', {
      id: identifier("The entry's id."),
      command: text("Its command's name."),
      text: text('The start of its narration.'),
    }),
    `The first ${MOST_TAKEN_BACK} of them.`,
  ),
});

const AuditRow = shape('AuditRow', 'Who did what at one revision, when, for whom and why.', {
  revision: whole('The revision.'),
  time: text('When, in ISO 8601.'),
  kind: Kind,
  author: MemberName.describe(
    'Who did it. Null for the service itself, its admin, and someone who joins by an invite.',
  ).nullable(),
  via: MemberName.describe('The bot that they did it through.').nullable(),
  reason: text('Why.').nullable(),
  subject: MemberName.describe('The member whom it added or changed.').nullable(),
  entry: entryRef('The entry that was played.').nullable(),
  command: text("That entry's command.").nullable(),
  input: commandInput('Its input as it was first given.').nullable(),
  characters: listOf(characterRef('A character.'), 'Whom the entries that it played or changed concern.'),
  fight: reference('Fight', 'The fight that it belongs to.').nullable(),
  retcon: identifier('The id of the retcon or revert that it is.').nullable(),
  reverts: identifier('The retcon that it takes back.').nullable(),
  restores: whole('The revision that a restore went back to.').nullable(),
  isReverted: flag('Whether it is a retcon that no longer stands.'),
  revertedBy: identifier('The revert of it, or the restore of an earlier revision, that took it back.').nullable(),
  publicNote: text('What the table was told of why.').nullable(),
  tookBack: TakenBack.nullable(),
  edits: listOf(EditNote, 'The entries that an undo, a retcon or a revert edited.'),
});

@Parameters()
class AuditParameters extends LogParameters {
  @Id('Only what this member or bot did.', optional)
  member?: string;

  @Id('Only what concerns this character.', optional)
  character?: string;

  @Id('Only what concerns this fight.', optional)
  fight?: string;

  @Choice(Kind, 'Only these kinds.', { optional: true, list: { min: 1, max: AUDIT_KINDS.length } })
  kinds?: AuditKind[];

  @Time('Only what was done at or after this time, in ISO 8601.', optional)
  since?: string;

  @Time('Only what was done before this time, in ISO 8601.', optional)
  until?: string;
}

@Parameters()
class EntryVersionsParameters extends LogParameters {
  @Id("The entry's id. It need not be on the timeline now.")
  id!: string;
}

const EntryVersion = shape('EntryVersion', 'An entry as one revision left it.', {
  madeBy: AuditRow.describe('That revision.'),
  entry: entryVersion('The entry as it then stood. Null if the revision took it off the timeline.').nullable(),
});

const rows = connection('Audit', 'the audit', AuditRow);

export const auditOperations: readonly Operation[] = [
  campaignQuery({
    name: 'audit',
    description: 'One row for each revision, oldest first. For GMs only.',
    route: 'GET /audit',
    input: AuditParameters,
    output: rows,
    run: auditPage,
  }),
  campaignQuery({
    name: 'retcons',
    description: "The audit's rows for retcons and reverts, oldest first. For GMs only.",
    route: 'GET /retcons',
    input: LogParameters,
    output: rows,
    run(reading, page) {
      const { access, revision } = reading;
      access.requireGmView('list retcons');
      const notes = access.aggregate.history.retcons.filter((note) => note.revision <= revision).toArray();
      return paginateList(page, revision, notes, async (note) =>
        auditRow(reading, await access.campaign.records.get(note.revision)),
      );
    },
  }),
  campaignQuery({
    name: 'entryVersions',
    description: 'Every version that an entry has had, oldest first. For GMs only.',
    route: 'GET /entries/{id}/versions',
    input: EntryVersionsParameters,
    output: connection('EntryVersion', "an entry's versions", EntryVersion),
    run: entryVersions,
  }),
];
