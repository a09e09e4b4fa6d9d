export type RefusalCode = 'AGAINST_THE_RULES' | 'FORBIDDEN' | 'NOT_FOUND';

/** Why something can't be done, and the rule that says so. */
export interface Objection<Rule extends string = string> {
  readonly rule: Rule;
  readonly message: string;
}

const IS_REFUSAL = Symbol.for('annals.refusal');

/** A command that the rules turn down. */
export class Refusal extends Error {
  /** A game from outside may refuse with its own copy of Annals. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && IS_REFUSAL in value;
  }

  constructor(
    readonly code: RefusalCode,
    readonly rule: string,
    message: string,
    /** The path of the input's field at fault, if it is one field. */
    readonly field?: string,
  ) {
    super(message);
  }

  get [IS_REFUSAL](): true {
    return true;
  }
}

/** Each game narrows this to the ids of its own catalogue. */
export type Refuse<Rule extends string> = (rule: Rule, message: string, field?: string) => never;

export function refuseByRule(rule: string, message: string, field?: string): never {
  throw new Refusal('AGAINST_THE_RULES', rule, message, field);
}

/** Refuses the command if there is an objection to it. */
export function uphold(objection: Objection | undefined): void {
  if (objection) refuseByRule(objection.rule, objection.message);
}

/** What is hidden from an actor is refused in these same words, so that the two can't be told apart. */
export function noSuch(kind: string, id: string): Refusal {
  return new Refusal('NOT_FOUND', 'table.references', `There is no ${kind} "${id}".`);
}

/** What a check refuses with, if it does. */
export function refusalBy(check: () => unknown): Refusal | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
