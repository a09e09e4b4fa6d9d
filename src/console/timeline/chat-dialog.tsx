import { useState, type ReactNode } from 'react';
import { hasCode } from '../api/client.js';
import { useRead } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import type { NarrationFormat, ToldFragment } from '../generated/graphql.js';
import { Copyable } from '../ui/copy.js';
import { Dialog } from '../ui/dialog.js';
import { Labelled, Select } from '../ui/form.js';
import { Empty, Loaded } from '../ui/states.js';

const Narration = graphql(`
  query Narration($format: NarrationFormat, $from: ID, $to: ID, $fight: ID) {
    campaign {
      narration(format: $format, from: $from, to: $to, fight: $fight) {
        text
        pageInfo {
          hasNextPage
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

export function ChatDialog({ entry: { id, fightId } }: { entry: ToldFragment }): ReactNode {
  const stretches = [
    { value: 'entry', label: 'This entry', bounds: { from: id, to: id } },
    ...(fightId ? [{ value: 'fight', label: 'This fight', bounds: { fight: fightId } }] : []),
    { value: 'onwards', label: 'From here on', bounds: { from: id } },
  ];
  const [stretch, setStretch] = useState('entry');
  const [format, setFormat] = useState('MARKDOWN');
  const asked = {
    ...stretches.find(({ value }) => value === stretch)?.bounds,
    format: FORMATS.find(({ value }) => value === format)?.value,
  };
  // Chat is read by the whole table, so a GM's or a player's secrets must not ride along.
  const query = useRead(Narration, asked, { isPublic: true });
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
            {({ campaign: { narration } }) => (
              <div aria-busy={query.isPlaceholderData}>
                <Copyable label="The text" text={narration?.text ?? ''} rows={10} />
                {narration?.pageInfo.hasNextPage && <p className="hint">These are the first 100 entries.</p>}
              </div>
            )}
          </Loaded>
        )}
      </div>
    </Dialog>
  );
}
