/** Who gives a command, or looks at its result. */
export interface Actor {
  readonly id: string;
  readonly role: 'GM' | 'PLAYER' | 'SPECTATOR';
}
