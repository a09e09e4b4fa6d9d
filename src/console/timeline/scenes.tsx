import { useState, type ReactNode } from 'react';
import { useRead } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import type { SceneAtQuery } from '../generated/graphql.js';
import { closeDialog, Dialog } from '../ui/dialog.js';
import { Empty, Loaded } from '../ui/states.js';

const SceneAt = graphql(`
  query SceneAt($at: ID) {
    campaign {
      scenes(at: $at, last: 1) {
        nodes {
          id
          title
          entryId
        }
      }
    }
  }
`);

const SceneList = graphql(`
  query SceneList($before: String) {
    campaign {
      scenes(last: 50, before: $before) {
        nodes {
          title
          secret
          entryId
        }
        pageInfo {
          hasPreviousPage
          startCursor
        }
      }
    }
  }
`);

type Scene = NonNullable<SceneAtQuery['campaign']['scenes']>['nodes'][number];

/** The scene that an entry is in. */
export function useSceneAt(at: string | undefined, { isPublic = false } = {}): Scene | undefined {
  const { data, isPlaceholderData } = useRead(SceneAt, { at }, { enabled: at !== undefined, isPublic });
  return at === undefined || isPlaceholderData ? undefined : data?.campaign.scenes?.nodes[0];
}

/** The scenes from the latest back, each a way to where it begins. */
export function SceneFinder({ onPick }: { onPick: (entry: string) => void }): ReactNode {
  const [before, setBefore] = useState<string | null>(null);
  function goTo(entry: string): void {
    closeDialog();
    onPick(entry);
  }
  return (
    <Dialog title="Go to a scene" about="The latest first.">
      <div className="dialog-body stack">
        <Loaded query={useRead(SceneList, { before })}>
          {({ campaign: { scenes } }) => (
            <>
              {scenes?.nodes.length === 0 && <Empty title="No scene has been set yet." />}
              <ul className="menu">
                {scenes?.nodes.toReversed().map(({ title, secret, entryId }) => (
                  <li key={entryId}>
                    <button className="bare" onClick={() => goTo(entryId)}>
                      <strong>{title}</strong> {secret && <span className="quiet">GMs only</span>}
                    </button>
                  </li>
                ))}
              </ul>
              <div className="row">
                {before && <button onClick={() => setBefore(null)}>Newest</button>}
                {scenes?.pageInfo.hasPreviousPage && (
                  <button onClick={() => setBefore(scenes.pageInfo.startCursor)}>Older</button>
                )}
              </div>
            </>
          )}
        </Loaded>
      </div>
    </Dialog>
  );
}
