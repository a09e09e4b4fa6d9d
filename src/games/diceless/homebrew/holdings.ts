/* What a character has of the table's own definitions. */

/** With neither, a condition lasts until it is removed. */
export interface Duration {
  readonly turns?: number;
  readonly minutes?: number;
}

/** A condition that was applied. One that comes from an item is not kept: it follows from carrying the item. */
export interface Affliction {
  readonly condition: string;
  /** Who brought it about. */
  readonly by?: string;
  readonly turns?: number;
  /** The first of those turns. One that waited for a fight has none, and counts from its bearer's first. */
  readonly fromTurn?: number;
  /** On the game clock. */
  readonly endsAt?: number;
}

export interface Carried {
  readonly item: string;
  readonly count: number;
}

/** How often an ability has been used. It is kept for every period, since a GM can change which one limits it. */
export interface UseTally {
  readonly ability: string;
  readonly ever: number;
  readonly lastDay: number;
  readonly onLastDay: number;
  readonly lastFight: string | null;
  readonly inLastFight: number;
}

/** An ability as its user means it. */
export interface AbilityUse {
  readonly ability: string;
  readonly targets?: readonly string[];
  /** The item that it is used from. */
  readonly item?: string;
}
