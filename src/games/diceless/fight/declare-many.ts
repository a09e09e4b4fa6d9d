import { forPart, Input, Nested, type Trim, type Trimming, within } from '../../../engine/index.js';
import { type DicelessCommand, refuse } from '../command.js';
import type { DicelessState } from '../state.js';
import { correctMoves } from './correct-moves.js';
import { checkMoveOpenly, declare, DeclareInput, fighterOnTurn, keepOrder, makeMove } from './declare.js';
import { ofFighters } from './fight-input.js';
import { trimMove } from './trim-move.js';

@Input('Declares for several fighters of one fight, all or none. Nobody with a lower DEX may be left waiting.')
export class DeclareManyInput {
  @Nested(DeclareInput, 'The declarations, in any order.', ofFighters) declarations!: readonly DeclareInput[];
}

/** Trims each declaration as if it came after those that `after` picks from the ones kept so far. */
function trimEach(
  { declarations }: DeclareManyInput,
  trimming: Trimming<DicelessState, DeclareManyInput>,
  after: (kept: readonly DeclareInput[]) => readonly DeclareInput[],
): Trim<DeclareManyInput> {
  const kept: DeclareInput[] = [];
  const ofOne = forPart(trimming, (move: DeclareInput) => ({ declarations: [...after(kept), move] }));
  const leftOut = declarations.flatMap((declaration) => {
    const trimmed = trimMove(declaration, ofOne);
    const name = trimming.nameOf(declaration.character);
    if (trimmed) kept.push(trimmed.input);
    return trimmed?.leftOut.map((part) => `${part} (${name})`) ?? [name];
  });
  return { input: { declarations: kept }, leftOut };
}

export const declareMany: DicelessCommand<DeclareManyInput> = {
  input: DeclareManyInput,
  unplaced: ({ declarations }) => ({ declarations: declarations.map(declare.unplaced) }),
  characters: ({ declarations }) => declarations.flatMap(declare.characters),
  complete: ({ declarations }) => ({ declarations: declarations.map(declare.complete) }),
  authorize(state, { declarations }, actor) {
    for (const declaration of declarations) declare.authorize(state, declaration, actor);
  },
  checkWhenGiven(state, { declarations }) {
    keepOrder(
      state,
      declarations.map(({ character }) => character),
    );
  },
  checkOpenly(state, { declarations }, actor) {
    keepOrder(
      state,
      declarations.map(({ character }) => character),
    );
    for (const declaration of declarations) checkMoveOpenly(state, declaration, actor);
  },
  placing: (state, { declarations: [first] }) => first && declare.placing(state, first),
  isReadable: ({ declarations }, sight) => declarations.every((declaration) => declare.isReadable(declaration, sight)),
  decide(draft, { declarations }) {
    const fights = new Set(declarations.map(({ character }) => fighterOnTurn(draft.state, character).fight.id));
    if (fights.size > 1) refuse('fight.declaration', 'Declarations that are made together must be in one fight.');
    for (const declaration of declarations) makeMove(draft, declaration);
  },
  trim(input, trimming) {
    // Each is judged alone, which is cheap, unless they get in each other's way: two casts may want an item's last use.
    const apart = trimEach(input, trimming, () => []);
    const trimmed = trimming.allows(apart.input) ? apart : trimEach(input, trimming, (kept) => kept);
    return trimmed.input.declarations.length > 0 ? trimmed : undefined;
  },
  movers: ({ declarations }) => declarations.map(({ character }) => character),
  corrections: ({ declarations }, told) =>
    within(correctMoves(declarations, { ...told, given: told.given.declarations }), (moves) => ({
      declarations: moves,
    })),
};
