import { Input, Nested } from '../../../engine/index.js';
import { type DicelessCommand, refuse } from '../command.js';
import { checkMoveOpenly, declare, DeclareInput, fighterOnTurn, keepOrder, makeMove } from './declare.js';
import { ofFighters } from './fight-input.js';

@Input('Declares for several fighters of one fight, all or none. Nobody with a lower DEX may be left waiting.')
export class DeclareManyInput {
  @Nested(DeclareInput, 'The declarations, in any order.', ofFighters) declarations!: readonly DeclareInput[];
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
};
