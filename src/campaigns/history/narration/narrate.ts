import type { SetAs } from '../../../engine/event-book.js';
import type { Page, PageRequest } from '../../../engine/queries/page.js';
import { quoted } from '../../../engine/wording.js';
import type { EntryView } from '../../reading/entry-view.js';
import type { Reading } from '../../reading/reading.js';
import { yieldToOthers } from '../../yield-to-others.js';
import { type Stretch, timelinePage } from '../timeline-pages.js';
import { type Format, FORMATS, type NarrationFormat } from './formats.js';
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

interface Paragraph {
  readonly told: string;
  readonly setAs?: SetAs;
}

/** It tells the viewer's own view of the entry, and so can't tell more. What is void has no events to tell. */
function paragraphsOf({ game, sight }: Reading, entry: EntryView): Paragraph[] {
  const { events, publicNote } = entry;
  const told = game.events.tell(events, (id) => sight.nameOf(id), entry, asName);
  const setAs = events[0] && game.events.kindOf(events[0]).setAs;
  if (publicNote === null) return [{ told, setAs }];
  const note = `Retconned: ${quoted(publicNote)}`;
  return setAs ? [{ told, setAs }, { told: note }] : [{ told: `${told} ${note}` }];
}

function linesOf({ told, setAs }: Paragraph, format: Format, lineLength = Infinity): string[] {
  const [open, close] = setAs ? format.frames[setAs] : ['', ''];
  return typeset(told, format, lineLength - open.length - close.length).map((line) => open + line + close);
}

function passageOf(entry: string, paragraphs: readonly Paragraph[], style: Style): Passage {
  const format = FORMATS[style.format];
  const linesUpTo = (length?: number): string[] => paragraphs.flatMap((one) => linesOf(one, format, length));
  const whole = linesUpTo();
  const lines = style.lineLength === undefined ? whole : linesUpTo(style.lineLength);
  return { entry, text: whole.join(format.betweenEntries), lines };
}

export const narrateEntry = (reading: Reading, entry: EntryView, style: Style): Passage =>
  passageOf(entry.id, paragraphsOf(reading, entry), style);

export async function narrateStretch(
  reading: Reading,
  request: PageRequest & Stretch & Style,
): Promise<Page<Passage> & Told> {
  const page = await timelinePage(reading, request);
  const edges = [];
  // A heading or a speech shares its line with nothing, so only the prose between them is packed.
  const [lines, prose] = [new Array<string>(), new Array<string>()];
  const endProse = (): string[] => packed(prose.splice(0), request.lineLength ?? 0);
  // A retcon changes many entries, and its note is told with the first.
  const notesTold = new Set<string | null>();
  for (const { cursor, node } of page.edges) {
    const publicNote = notesTold.has(node.publicNote) ? null : node.publicNote;
    notesTold.add(publicNote);
    const paragraphs = paragraphsOf(reading, { ...node, publicNote });
    const passage = passageOf(node.id, paragraphs, request);
    edges.push({ cursor, node: passage });
    if (paragraphs.some(({ setAs }) => setAs)) lines.push(...endProse(), ...passage.lines);
    else prose.push(...passage.lines);
    await yieldToOthers();
  }
  const nodes = edges.map(({ node }) => node);
  const texts = nodes.map(({ text }) => text).filter(Boolean);
  return {
    text: texts.join(FORMATS[request.format].betweenEntries),
    lines: [...lines, ...endProse()],
    nodes,
    edges,
    pageInfo: page.pageInfo,
  };
}
