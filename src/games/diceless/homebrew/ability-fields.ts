import { Id, ofAnyCharacters, optional } from '../../../engine/index.js';

/** The fields with which both a declaration and a use outside a fight aim an ability. */
export const abilityFields = {
  targets: Id('Whom the ability is aimed at.', { list: ofAnyCharacters.list, optional: true }),
  item: Id(
    "The item that it is used from. By default it is the character's own, or else from an item that isn't used up, or else from one that is.",
    optional,
  ),
};
