import { found } from '../../../engine/commands/found.js';
import { LookupParameters } from '../../../engine/input/common-inputs.js';
import { WithFields } from '../../../engine/input/derive-input.js';
import { Choice, Whole } from '../../../engine/input/fields.js';
import { fieldsOfInput, Parameters } from '../../../engine/input/input-class.js';
import { connectionFields } from '../../../engine/queries/answers.js';
import { choice, entryRef, listOf, shape, text } from '../../../engine/shapes.js';
import { campaignQuery, type Operation } from '../../operations/operation.js';
import { StretchParameters } from '../timeline-operations.js';
import { NARRATION_FORMATS, type NarrationFormat } from './formats.js';
import { narrateEntry, narrateStretch, type Style } from './narrate.js';
import { SHORTEST_LINE } from './typeset.js';

const Format = choice('NarrationFormat', 'Plain text, Markdown for a chat, or BBCode for a forum.', NARRATION_FORMATS);

@Parameters()
class StyleParameters implements Style {
  @Choice(Format, "The markup. In each, users' text is escaped and mentions are defused.", { default: 'PLAIN' })
  format!: NarrationFormat;

  @Whole("The most UTF-16 units in one of `lines`, such as 199 for the game's chat or 2000 for Discord.", {
    optional: true,
    min: SHORTEST_LINE,
  })
  lineLength?: number;
}

@Parameters()
@WithFields(fieldsOfInput(StyleParameters))
class NarrationParameters extends StretchParameters {
  format!: NarrationFormat;
}

@Parameters()
@WithFields(fieldsOfInput(StyleParameters))
class EntryNarrationParameters extends LookupParameters {
  format!: NarrationFormat;
}

const Passage = shape('Passage', 'One entry, narrated and safe to post.', {
  entry: entryRef('The entry.'),
  text: text('All of it, uncut. It is empty if the entry has nothing to tell.'),
  lines: listOf(text('A line.'), 'The same, cut to `lineLength`. Each can be posted by itself.'),
});

export const narrationOperations: readonly Operation[] = [
  campaignQuery({
    name: 'narration',
    description: 'A fight or any stretch of the timeline as prose for a chat or a forum, as far as the viewer may see.',
    route: 'GET /narration',
    list: 'timeline',
    input: NarrationParameters,
    output: shape('Narration', 'A page of entries, narrated.', {
      text: text('The whole page, with a paragraph for each entry.'),
      lines: listOf(text('A line.'), 'The whole page in lines up to `lineLength`, or else a line for each entry.'),
      ...connectionFields('Passage', Passage),
    }),
    run: narrateStretch,
  }),
  campaignQuery({
    name: 'entryNarration',
    description: 'One entry as prose for a chat or a forum, as far as the viewer may see.',
    route: 'GET /entries/{id}/narration',
    input: EntryNarrationParameters,
    output: Passage,
    run: async (reading, { id, ...style }) => narrateEntry(reading, found(await reading.entry(id), 'entry', id), style),
  }),
];
