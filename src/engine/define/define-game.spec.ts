import { MaxLength } from 'class-validator';
import { builtInGames } from '../../games/index.js';
import { given } from '../../testing/index.js';
import { checkGame } from '../check-game.js';
import { defineGame, eventsFor, field, Input, shapes } from '../index.js';
import { Sight } from '../secrets/sight.js';

@Input('A pet.')
class PetInput {
  @field.Text('Its name.') name;
}

class Sheet {
  @MaxLength(3) @field.Text('Initials.', { optional: true }) initials;
  @field.Nested(PetInput, 'Pets.', { list: { max: 2 }, default: [] }) pets;
}

class Clashing {
  @field.Text('A name.') name;
}

@Input('Waves.')
class WaveInput {
  @field.Id('Who.') character;
}

const waved = eventsFor()('TinyWaved', {
  description: 'A wave.',
  audience: 'TABLE',
  fields: { character: shapes.character('Who.') },
  narrate: () => 'A wave.',
});

const wave = {
  input: WaveInput,
  characters: ({ character }) => [character],
  authorize: () => undefined,
  decide: (draft, { character }) => draft.emit({ type: 'TinyWaved', rule: 'tiny.wave', character }),
};

const definition = {
  id: 'TINY',
  rules: { 'tiny.wave': { name: 'Waving', description: 'Anyone may.' } },
  sheet: Sheet,
  events: [waved],
  commands: { tinyWave: wave },
};
const tiny = defineGame(definition);
const spy = ['createTinyCharacter', { id: 'spy', name: 'Spy', kind: 'NPC', hidden: true }];

test('a game is given hidden NPCs, which a player can neither see nor name until they are revealed', () => {
  const input = { character: 'spy' };
  given(tiny, spy).when('tinyWave', input).thenSeenBy('ann');
  given(tiny, spy).when('tinyWave', input, 'ann').thenRefused('table.references');
  given(tiny, spy, ['tinyRevealCharacter', input])
    .when('tinyWave', input, 'ann')
    .thenSeenBy('ann', { type: 'TinyWaved', rule: 'tiny.wave', ...input });
});

test('a game is given scenes, speech and notes', () => {
  const speech = { character: 'spy', text: 'Psst', secret: false };
  given(tiny, spy, ['tinyRevealCharacter', { character: 'spy' }])
    .when('narrate', { kind: 'SPEECH', ...speech })
    .thenSeenBy('ann', { type: 'CharacterSpoke', rule: 'table.narration', ...speech });
});

test("a command's input is closed to players unless it says otherwise", () => {
  const sight = Sight.of(tiny, { id: 'ann', role: 'PLAYER' }, tiny.initialState);
  expect(tiny.commands.tinyWave.isReadable({ character: 'ann' }, sight)).toBe(false);
});

test("an edit changes only what it gives, and is held to the sheet's own constraints", () => {
  const edit = (changes) => given(tiny, spy).when('tinyEditSheet', { character: 'spy', ...changes });
  const changes = { pets: [{ name: 'Rex' }] };
  edit(changes).thenEvents({ type: 'TinySheetEdited', rule: 'dice.sheets', character: 'spy', changes });
  expect(() => edit({ initials: 'ABCD' }).thenEvents()).toThrow('initials must be shorter');
});

test.each([
  [{ id: 'tiny' }, 'id must be in capitals'],
  [{ sheet: undefined }, 'sheet must be a class'],
  [{ sheet: Clashing }, `sheet can't have a field "name"`],
  [{ houseRules: Clashing }, 'houseRules must give "name" a default'],
  [{ events: [waved, waved] }, 'events has TinyWaved twice'],
  [{ events: [{ ...waved, type: 'TinySheetEdited' }] }, 'has TinySheetEdited twice'],
  [{ events: [{ ...waved, audience: 'ALL' }] }, 'events.0.audience must be one of TABLE'],
  [{ commands: { tinyWave: { ...wave, authorize: undefined } } }, 'commands.tinyWave.authorize must be a function'],
  [{ commands: { tinyWave: { ...wave, input: Sheet } } }, 'commands.tinyWave.input must be a class that is marked'],
  [{ commands: { 'tiny-wave': wave } }, 'commands.tiny-wave must be letters and digits'],
  [{ commands: { tinyEditSheet: wave } }, 'it is given tinyEditSheet'],
  [{ commands: { narrate: wave } }, "it is given narrate, so it can't have its own. Give that another name."],
  [{ gauges: [{ name: 'owner', audience: 'GM', read: () => 0 }] }, 'gauges.0.name must be none of'],
  [{ gauge: [] }, 'has no use for gauge'],
])('a malformed definition is refused, case %#', (change, message) => {
  expect(() => defineGame({ ...definition, ...change })).toThrow(message);
});

test('the built-in games pass the check, and a bare definition does not', () => {
  expect(builtInGames.map(checkGame)).toEqual(builtInGames);
  for (const value of [undefined, definition])
    expect(() => checkGame(value)).toThrow('the value that defineGame returns');
});
