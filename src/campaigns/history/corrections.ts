import { CORRECTION_KINDS } from '../../engine/commands/correction.js';
import { LookupParameters } from '../../engine/input/common-inputs.js';
import type { InputClass } from '../../engine/input/input-class.js';
import { asInput } from '../../engine/queries/answers.js';
import { characterRef, choice, listOf, shape, text, whole } from '../../engine/shapes.js';
import { corrections, MOST_PROPOSED } from '../../engine/timeline/corrections.js';
import type { Edit } from '../../engine/timeline/plan-edits.js';
import { campaignQuery, type Operation } from '../operations/operation.js';
import type { GivenEdit } from './rewrites/edit-inputs.js';

const CorrectionKind = choice('CorrectionKind', 'A usual way to set an entry right.', CORRECTION_KINDS);

function asGiven(edit: Edit): GivenEdit {
  if (edit.action === 'STRIKE') return { strike: { entry: edit.entry, through: edit.through } };
  if (edit.action === 'MOVE') return { move: { entry: edit.entry, through: edit.through, before: edit.before } };
  const command = { [edit.command.name]: edit.command.input };
  return edit.action === 'AMEND'
    ? { amend: { entry: edit.entry, command } }
    : { insert: { before: edit.before, command } };
}

export function correctionsOperation(EditInput: InputClass<GivenEdit>): Operation {
  const Correction = shape('Correction', 'A retcon that is ready to send.', {
    kind: CorrectionKind,
    character: characterRef('Whose move or part it changes. Null for the whole entry.').nullable(),
    label: text('What it does, as on a button.'),
    edits: listOf(asInput(EditInput, 'An edit.'), "To send as they are, as a retcon's `edits`, under KEEP_ENDINGS."),
  });
  return campaignQuery({
    name: 'corrections',
    description: `The usual retcons of an entry, each of which is accepted under KEEP_ENDINGS. Other targets are tried only until ${MOST_PROPOSED} corrections have been. For GMs only.`,
    route: 'GET /entries/{id}/corrections',
    input: LookupParameters,
    output: shape('Corrections', 'The usual retcons of an entry.', {
      revision: whole('The revision that they are for. Give it as `expectedRevision`.'),
      corrections: listOf(Correction, 'The corrections.'),
    }),
    async run({ access, timeline, read, revision }, { id }) {
      access.requireGmView('list the corrections of an entry');
      const offered = await corrections(timeline, id, read, access.campaign.host.limits.get('edits'));
      return {
        revision,
        corrections: offered.map(({ character = null, edits, ...named }) => ({
          ...named,
          character,
          edits: edits.map(asGiven),
        })),
      };
    },
  });
}
