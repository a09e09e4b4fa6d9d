import { Input } from '../../../engine/index.js';
import { byItsPlayer, type DicelessCommand, ForCharacterInput, refuse } from '../command.js';
import { fighterOnTurn } from './declare.js';
import { inTheirTurn } from './fight-input.js';

@Input('Offers a truce. The fight ends in a draw if everyone standing offers one before the turn resolves.')
export class OfferTruceInput extends ForCharacterInput {}

export const offerTruce: DicelessCommand<OfferTruceInput> = {
  input: OfferTruceInput,
  ...byItsPlayer,
  placing: inTheirTurn,
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft, { character }) {
    const { fight, name } = fighterOnTurn(draft.state, character);
    if (fight.truceOffers.includes(character)) refuse('fight.truce', `${name} has already offered a truce this turn.`);
    draft.emit({ type: 'TruceOffered', rule: 'fight.truce', fight: fight.id, character });
  },
  movers: byItsPlayer.characters,
};
