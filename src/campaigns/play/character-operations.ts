import { found } from '../../engine/commands/found.js';
import { LookupParameters, PageParameters } from '../../engine/input/common-inputs.js';
import { Flag, Id, optional, Text } from '../../engine/input/fields.js';
import { Parameters } from '../../engine/input/input-class.js';
import { anyCharacter, anyEvent, connection, connectionFields } from '../../engine/queries/answers.js';
import { entryRef, shape, text, whole } from '../../engine/shapes.js';
import { explanation } from '../history/explanation.js';
import { campaignQuery, type Operation } from '../operations/operation.js';
import { paginateList } from '../reading/paging.js';

@Parameters()
class CharactersParameters extends PageParameters {
  @Id('Only those of this member.', optional)
  owner?: string;

  @Flag('Whether to list the retired too. By default they are left out.', optional)
  includeRetired?: boolean;

  @Flag('Whether to list the retired and nobody else.', optional)
  onlyRetired?: boolean;
}

@Parameters()
class ExplainParameters extends PageParameters {
  @Id('Whose number it is.')
  character!: string;

  @Text('The name of a number on the character, such as hp, guard, temporarySanity, permanentSanity or withering.')
  number!: string;
}

const Cause = shape('Cause', 'One event that moved a number.', {
  entry: entryRef('The entry that it belongs to. Null if the viewer may not see the event.').nullable(),
  event: anyEvent('The event.').nullable(),
  rule: text("The id of the catalogue's rule by which it happened.").nullable(),
  text: text('The event, narrated.'),
  change: whole('By how much it moved the number.'),
  value: whole('The number just after it.'),
});

export const characterOperations: readonly Operation[] = [
  campaignQuery({
    name: 'characters',
    description: 'The characters that the viewer knows of, oldest first.',
    route: 'GET /characters',
    input: CharactersParameters,
    output: connection('Character', 'characters', anyCharacter('A character.')),
    run(reading, { owner, includeRetired, onlyRetired, ...page }) {
      const { game, state, sight, revision } = reading;
      const isListed = (id: string): boolean =>
        game.isRetired?.(state, id) ? includeRetired === true || onlyRetired === true : onlyRetired !== true;
      // Filtered before it is paged, so that no cursor counts the hidden.
      const known = [...game.cast(state)].filter(
        ({ id }) =>
          sight.knowsOf(id) && (owner === undefined || game.identify(state, id)?.owner === owner) && isListed(id),
      );
      return paginateList(page, revision, known, ({ id }) => reading.character(id));
    },
  }),
  campaignQuery({
    name: 'character',
    description: 'One character, now or at any moment of the past.',
    route: 'GET /characters/{id}',
    input: LookupParameters,
    output: anyCharacter('The character.'),
    run: (reading, { id }) => found(reading.character(id), 'character', id),
  }),
  campaignQuery({
    name: 'explain',
    description:
      "Why a character's number is what it is: each event that moved it, with its rule and the running value.",
    route: 'GET /characters/{character}/explain/{number}',
    input: ExplainParameters,
    output: shape('Explanation', 'A number, and a page of the events that moved it, oldest first.', {
      value: whole('The number as it stands.'),
      ...connectionFields('Cause', Cause),
    }),
    run: explanation,
  }),
];
