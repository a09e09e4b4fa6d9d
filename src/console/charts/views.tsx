import type { ReactNode } from 'react';
import { useRoute } from '../session/route.js';

interface View {
  readonly path: string;
  readonly title: string;
  readonly content: ReactNode;
}

/** One view at a time, since the first look at each reads the whole story. */
export function Views({ views }: { views: readonly [View, ...View[]] }): ReactNode {
  const [, path] = useRoute();
  const shown = views.find((view) => view.path === path) ?? views[0];
  return (
    <>
      <ul className="views" aria-label="Charts">
        {views.map((view) => (
          <li key={view.path}>
            <a href={`#/charts/${view.path}`} aria-current={view === shown}>
              {view.title}
            </a>
          </li>
        ))}
      </ul>
      {shown.content}
    </>
  );
}
