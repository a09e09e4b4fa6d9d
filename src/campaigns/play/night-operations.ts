import { NoInput, PageParameters } from '../../engine/input/common-inputs.js';
import { optional, Text } from '../../engine/input/fields.js';
import { Input } from '../../engine/input/input-class.js';
import { connection, revision } from '../../engine/queries/answers.js';
import { identifier, shape, text, whole } from '../../engine/shapes.js';
import { campaignMutation, campaignQuery, type Operation } from '../operations/operation.js';
import { paginateList } from '../reading/paging.js';
import { closeGameNight, nightsOf, openGameNight } from './nights.js';

export const GameNight = shape('GameNight', 'One sitting at the table, in real time. No undo takes it back.', {
  id: identifier("The night's id."),
  number: whole('Which night it is, counted from 1.'),
  name: text('What the GM called it.').nullable(),
  openedAt: text('When it was opened, in ISO 8601.'),
  openedRevision: whole('The revision that opened it.'),
  closedAt: text('When it was closed. Null while it is open.').nullable(),
  closedRevision: whole('The revision that closed it.').nullable(),
});

const NightWritten = shape('GameNightWrite', 'A game night that was opened or closed.', {
  gameNight: GameNight,
  revision,
});

@Input('A new game night.')
class OpenGameNightInput {
  @Text('What to call it.', optional)
  name?: string;
}

export const gameNightOperations: readonly Operation[] = [
  campaignQuery({
    name: 'gameNights',
    description: 'The game nights, oldest first.',
    route: 'GET /game-nights',
    input: PageParameters,
    output: connection('GameNight', 'game nights', GameNight),
    run: (reading, page) => paginateList(page, reading.revision, nightsOf(reading).toArray(), (night) => night),
  }),
  campaignMutation({
    name: 'openGameNight',
    description: 'Opens a game night, to which all play belongs until it is closed. For GMs only.',
    route: 'POST /game-nights',
    creates: true,
    input: OpenGameNightInput,
    output: NightWritten,
    run: (access, { name }, { idempotency }) => openGameNight(access, name, idempotency),
  }),
  campaignMutation({
    name: 'closeGameNight',
    description: 'Closes the game night that is open. For GMs only.',
    route: 'POST /game-nights/close',
    input: NoInput,
    output: NightWritten,
    run: (access, _input, { idempotency }) => closeGameNight(access, idempotency),
  }),
];
