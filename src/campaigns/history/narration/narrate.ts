import type { Page, PageRequest } from '../../../engine/queries/page.js';
import { quoted } from '../../../engine/wording.js';
import type { EntryView } from '../../reading/entry-view.js';
import type { Reading } from '../../reading/reading.js';
import { yieldToOthers } from '../../yield-to-others.js';
import { type Stretch, timelinePage } from '../timeline-pages.js';
import { FORMATS, type NarrationFormat } from './formats.js';
import { asName, packed, typeset } from './typeset.js';

export interface Style {
  readonly format: NarrationFormat;
  readonly lineLength?: number;
}

interface Told {
  readonly text: string;
  readonly lines: readonly string[];
}

export interface Passage extends Told {
  readonly entry: string;
}

/** It tells the viewer's own view of the entry, and so can't tell more. What is void has no events to tell. */
export function narrateEntry({ game, sight }: Reading, entry: EntryView, { format, lineLength }: Style): Passage {
  const story = game.events.narrate(entry.events, (id) => asName(sight.nameOf(id)));
  const told = entry.publicNote === null ? story : `${story} Retconned: ${quoted(entry.publicNote)}`.trim();
  const whole = typeset(told, FORMATS[format]);
  const lines = lineLength === undefined ? whole : typeset(told, FORMATS[format], lineLength);
  return { entry: entry.id, text: whole.join(''), lines };
}

export async function narrateStretch(
  reading: Reading,
  request: PageRequest & Stretch & Style,
): Promise<Page<Passage> & Told> {
  const page = await timelinePage(reading, request);
  const edges = [];
  // A retcon changes many entries, and its note is told with the first.
  const notesTold = new Set<string | null>();
  for (const { cursor, node } of page.edges) {
    const publicNote = notesTold.has(node.publicNote) ? null : node.publicNote;
    notesTold.add(publicNote);
    edges.push({ cursor, node: narrateEntry(reading, { ...node, publicNote }, request) });
    await yieldToOthers();
  }
  const nodes = edges.map(({ node }) => node);
  const texts = nodes.map(({ text }) => text).filter(Boolean);
  return {
    text: texts.join(FORMATS[request.format].betweenEntries),
    lines: packed(
      nodes.flatMap(({ lines }) => lines),
      request.lineLength ?? 0,
    ),
    nodes,
    edges,
    pageInfo: page.pageInfo,
  };
}
