import type { NameOf } from '../event-book.js';
import type { GameRules } from '../game-rules.js';
import { Sight } from '../secrets/sight.js';
import { clipped, firstFew } from '../wording.js';
import { Comparer, type Shift } from './compare.js';
import type { Difference } from './difference.js';

const LONGEST_NAME = 40;

/** Where two timelines end, as a GM sees them. */
export class Ends<State = unknown> {
  readonly comparer: Comparer;
  private readonly sights: readonly [Sight, Sight];

  constructor(
    readonly game: GameRules<State>,
    readonly before: State,
    readonly after: State,
    readonly nameOfMember: (id: string) => string,
  ) {
    const gm = { id: '', role: 'GM' } as const;
    this.sights = [Sight.of(game, gm, before), Sight.of(game, gm, after)];
    this.comparer = new Comparer(game.vocabulary?.words ?? {}, this.nameOf, (id, path, referent) =>
      referent === 'Fight' ? this.nameOfFight(id) : this.nameOfId(id, path),
    );
  }

  readonly nameOf: NameOf = (id) => {
    const identity = this.game.identify(this.after, id) ?? this.game.identify(this.before, id);
    return identity ? clipped(identity.name, LONGEST_NAME) : id;
  };

  /** A fight has no name of its own. */
  nameOfFight(id: string): string {
    const [was, is] = this.both((state) => this.game.fights?.find(state, id));
    return `the fight of ${firstFew((is ?? was)?.fighters.map(this.nameOf) ?? [id])}`;
  }

  both<Value>(read: (state: State, sight: Sight) => Value): [before: Value, after: Value] {
    return [read(this.before, this.sights[0]), read(this.after, this.sights[1])];
  }

  private nameOfId(id: string, path: readonly string[]): string {
    const [was, is] = this.both((state) => this.game.vocabulary?.nameOfId?.(state, id, path));
    return is ?? was ?? id;
  }

  isMinor({ path }: Shift): boolean {
    return path.some((field) => this.game.vocabulary?.minor?.includes(field));
  }
}

export const toldOf = (
  subject: string,
  { aspect, before, after, told }: Shift,
): Pick<Difference, 'subject' | 'aspect' | 'before' | 'after' | 'text'> => ({
  subject,
  aspect,
  before,
  after,
  text: `${subject}: ${told}.`,
});
