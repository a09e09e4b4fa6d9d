import { ConflictKind } from '../campaigns/history/rewrites/answers.js';
import { identifier, listOf, shape, text, whole } from '../engine/shapes.js';

const ConflictNote = shape('ConflictNote', 'A later entry that no longer fits.', {
  kind: ConflictKind,
  entry: identifier("The entry's id."),
});

/** What a refusal tells beside its code and its sentence, the same in both APIs. */
export const errorFields = {
  field: text('The path of the input field at fault, such as `spell.targets.0.points`.').optional(),
  line: whole('The line at fault, counted from 1, in a sheet or an export.').optional(),
  rule: text("The id of the catalogue's rule that refuses it.").optional(),
  limit: text('The name of the limit that it is over.').optional(),
  conflicts: listOf(ConflictNote, 'The first 100 conflicts of a change to the timeline.').optional(),
};
