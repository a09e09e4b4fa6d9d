import { Component, type ReactNode } from 'react';
import { Problem } from './states.js';

/** Shows a fault in drawing a page, where React would leave it blank. */
export class Boundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <main>
        <Problem error={new Error('The console could not draw this page. Nothing in the campaign is lost.')}>
          <button onClick={() => location.reload()}>Reload</button>
        </Problem>
      </main>
    );
  }
}
