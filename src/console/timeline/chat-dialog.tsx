import { useInfiniteQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { hasCode, request } from '../api/client.js';
import { graphql } from '../generated/gql.js';
import type { NarrationFormat, NarrationQueryVariables, ToldFragment } from '../generated/graphql.js';
import { useCampaign } from '../session/campaign.js';
import { Copyable } from '../ui/copy.js';
import { Dialog } from '../ui/dialog.js';
import { Labelled, Select } from '../ui/form.js';
import { Empty, Loaded, Problem } from '../ui/states.js';
import { counted } from '../ui/words.js';
import { useSceneAt } from './scenes.js';

const Narration = graphql(`
  query Narration($format: NarrationFormat, $from: ID, $to: ID, $fight: ID, $scene: ID, $after: String) {
    campaign {
      narration(format: $format, from: $from, to: $to, fight: $fight, scene: $scene, after: $after) {
        text
        nodes {
          entryId
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

const FORMATS = [
  { value: 'MARKDOWN', label: 'Markdown, as for Discord' },
  { value: 'BBCODE', label: 'BBCode' },
  { value: 'PLAIN', label: 'Plain text' },
] satisfies { value: NarrationFormat; label: string }[];

const ENTRIES_AT_ONCE = 1000;

interface Passage {
  readonly pages: readonly string[];
  readonly entries: number;
  readonly after: string | null | undefined;
}

/** Chat is read by the whole table, so a GM's or a player's secrets must not ride along. */
async function narrate(token: string, asked: NarrationQueryVariables): Promise<Passage> {
  const pages = [];
  let [entries, after] = [0, asked.after];
  do {
    const { narration } = (await request(token, Narration, { ...asked, after }, { 'Annals-View': 'public' })).campaign;
    pages.push(narration?.text ?? '');
    entries += narration?.nodes.length ?? 0;
    after = narration?.pageInfo.hasNextPage ? narration.pageInfo.endCursor : null;
  } while (after && entries < ENTRIES_AT_ONCE);
  return { pages, entries, after };
}

export function ChatDialog({ entry: { id, fightId } }: { entry: ToldFragment }): ReactNode {
  const { token } = useCampaign();
  const scene = useSceneAt(id, { isPublic: true })?.id;
  const stretches = [
    { value: 'entry', label: 'This entry', bounds: { from: id, to: id } },
    ...(fightId ? [{ value: 'fight', label: 'This fight', bounds: { fight: fightId } }] : []),
    ...(scene ? [{ value: 'scene', label: 'This scene', bounds: { scene } }] : []),
    { value: 'onwards', label: 'From here on', bounds: { from: id } },
  ];
  const [stretch, setStretch] = useState('entry');
  const [format, setFormat] = useState('MARKDOWN');
  const asked = {
    ...stretches.find(({ value }) => value === stretch)?.bounds,
    format: FORMATS.find(({ value }) => value === format)?.value,
  };
  // The key doesn't begin with the token, so that the text stays still while it is being copied.
  const query = useInfiniteQuery({
    queryKey: ['narration', token, asked],
    queryFn: ({ pageParam }) => narrate(token, { ...asked, after: pageParam || null }),
    initialPageParam: '',
    getNextPageParam: ({ after }) => after,
    select: ({ pages: passages }) => ({
      text: passages.flatMap(({ pages }) => pages.filter(Boolean)).join('\n\n'),
      entries: passages.reduce((sum, { entries }) => sum + entries, 0),
    }),
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  return (
    <Dialog title="Copy for chat" about="As anyone at the table may read it, with no secrets.">
      <div className="dialog-body stack">
        <div className="fields">
          <Labelled label="What">
            <Select choices={stretches} value={stretch} onChange={setStretch} />
          </Labelled>
          <Labelled label="Format">
            <Select choices={FORMATS} value={format} onChange={setFormat} />
          </Labelled>
        </div>
        {hasCode(query.error, 'NOT_FOUND') ? (
          <Empty title="This entry is a secret from the table." />
        ) : (
          <Loaded query={query}>
            {({ text, entries }) => (
              <div aria-busy={query.isFetching}>
                <Copyable label="The text" text={text} rows={10} />
                <Problem error={query.error} />
                {query.hasNextPage ? (
                  <p className="row conflicts">
                    These are the first {counted(entries, 'entry', 'entries')}, and there are more.
                    <button className="small" disabled={query.isFetching} onClick={() => void query.fetchNextPage()}>
                      Add the next {ENTRIES_AT_ONCE.toLocaleString('en')}
                    </button>
                  </p>
                ) : (
                  entries > 1 && <p className="hint">All {counted(entries, 'entry', 'entries')}.</p>
                )}
              </div>
            )}
          </Loaded>
        )}
      </div>
    </Dialog>
  );
}
