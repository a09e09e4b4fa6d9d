export type RefusalCode = 'AGAINST_THE_RULES' | 'FORBIDDEN' | 'NOT_FOUND';

/** Why something can't be done, and the rule that says so. */
export interface Objection<Rule extends string = string> {
  readonly rule: Rule;
  readonly message: string;
}

/** A command that the rules turn down. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    readonly rule: string,
    message: string,
  ) {
    super(message);
  }
}

/** Refuses the command if there is an objection to it. */
export function uphold(objection: Objection | undefined): void {
  if (objection) throw new Refusal('AGAINST_THE_RULES', objection.rule, objection.message);
}

/** What is hidden from an actor is refused in these same words, so that the two can't be told apart. */
export function noSuch(kind: string, id: string): Refusal {
  return new Refusal('NOT_FOUND', 'table.references', `There is no ${kind} "${id}".`);
}
