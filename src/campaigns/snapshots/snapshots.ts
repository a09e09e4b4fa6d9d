import { messageOf } from '../../engine/errors.js';
import type { Game } from '../../engine/game.js';
import type { SnapshotShelf } from '../../store/event-log.js';
import type { Host } from '../host.js';
import type { Campaign, Folded } from '../log/campaign.js';
import { imagesOfMemos, takeInMemos } from '../log/memo.js';
import { yieldToOthers } from '../yield-to-others.js';
import { nameCodeOf } from './code-name.js';
import { Unstorable } from './image/contents.js';
import { readImage } from './image/read-image.js';
import { writeImage } from './image/write-image.js';
import { clearShelf, shelve, unshelve } from './stored-snapshot.js';

/** The image that a load needs. The others are memos. */
const FOLDED = '';

/** Takes snapshots and resumes from them. They are a cache, so whatever goes wrong with one is noted and no more. */
export class Snapshots {
  private readonly shelf: SnapshotShelf | undefined;
  /** By ruleset. A game that is missing has no snapshots. */
  private readonly codes = new Map<string, string>();
  /** Loads whose state has no image. */
  private readonly unstorable = new WeakSet<Campaign>();

  constructor(private readonly host: Host) {
    this.shelf = host.limits.get('snapshotRecords') > 0 ? host.log.snapshots : undefined;
    if (this.shelf) for (const game of host.games.all) this.name(game);
  }

  canTake(campaign: Campaign): boolean {
    return this.codes.has(campaign.aggregate.game.id) && !this.unstorable.has(campaign);
  }

  /** Moves a blank campaign on to its snapshot, and says whether it had one that will do. */
  async resume(campaign: Campaign): Promise<boolean> {
    const { host, shelf } = this;
    try {
      const snapshot = shelf && (await unshelve(shelf, campaign.id, (ruleset) => this.codes.get(ruleset)));
      if (!snapshot) return false;
      const { ruleset, follows, images } = snapshot;
      const [last] = await host.log.read(campaign.id, follows.revision - 1, 1);
      if (last?.id !== follows.id) throw new Error(`the store lacks the record ${follows.revision} that it follows`);
      const folded = await readImage<Folded>(images.get(FOLDED) ?? [], host.games.get(ruleset), yieldToOthers);
      await campaign.resume(folded);
      takeInMemos(
        campaign,
        [...images].filter(([name]) => name !== FOLDED),
      );
      host.noteSnapshot('read', campaign.id);
      return true;
    } catch (error) {
      host.noteSnapshot('passed_over', campaign.id, messageOf(error));
      return false;
    }
  }

  /** Of the campaign as it stands now. `isWanted` is asked at each pause. */
  async take(campaign: Campaign, isWanted: () => boolean = () => true): Promise<void> {
    const { host, shelf } = this;
    const { id, tip, aggregate } = campaign;
    const { game } = aggregate;
    const code = this.codes.get(game.id);
    if (!shelf || !tip || code === undefined) return;
    const pause = async (): Promise<void> => {
      await yieldToOthers();
      if (!isWanted()) throw new Error('it is no longer wanted');
    };
    try {
      // Both take what they need before their first pause, and so at one revision.
      const [folded, memos] = await Promise.all([campaign.setDown(pause), imagesOfMemos(campaign, pause)]);
      const images = new Map([[FOLDED, await writeImage(folded, game, pause)], ...memos]);
      await shelve(shelf, { campaign: id, ruleset: game.id, code, follows: tip, images });
      host.noteSnapshot('written', id);
    } catch (error) {
      if (error instanceof Unstorable) this.unstorable.add(campaign);
      const reason = error instanceof Unstorable ? `its state holds ${error.message}` : messageOf(error);
      if (isWanted()) host.noteSnapshot('not_written', id, reason);
    }
  }

  async discard(id: string): Promise<void> {
    const { shelf } = this;
    if (shelf && (await shelf.get(id, 0))) await clearShelf(shelf, id);
  }

  private name(game: Game): void {
    try {
      this.codes.set(game.id, nameCodeOf(game));
    } catch (error) {
      this.host.noteSnapshot('not_written', undefined, `the code of ${game.id} can't be named: ${messageOf(error)}`);
    }
  }
}
