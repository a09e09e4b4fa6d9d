import {
  defineGame,
  dice,
  eventsFor,
  field,
  type GameCommand,
  type GameState,
  Input,
  refuse,
  rights,
  shapes,
} from 'annals';

const rules = {
  'lantern.delve': { name: 'Delving', description: 'A d6 plus Nerve must reach the dark. A success finds a coin.' },
  'lantern.omen': { name: 'Omens', description: 'A coin buys an omen, which only its buyer hears.' },
};

class Sheet {
  @field.Whole('How steady the character is in the dark.', { min: 0, max: 5 }) nerve!: number;
}

class HouseRules {
  @field.Whole('In the lantern game: what a delve must reach.', { min: 1, max: 12, default: 6 }) dark!: number;
}

/** What play leaves behind is each character's coins. */
type State = GameState<Sheet, ReadonlyMap<string, number>, HouseRules>;

const noCoins: State['play'] = new Map();

const coinsOf = (state: State, character: string): number => state.play.get(character) ?? 0;

const addCoins = (state: State, character: string, coins: number): State => ({
  ...state,
  play: new Map(state.play).set(character, coinsOf(state, character) + coins),
});

const defineEvent = eventsFor<State, keyof typeof rules>();

const events = [
  defineEvent('LanternDelved', {
    description: 'A character went into the dark.',
    audience: 'TABLE',
    fields: { ...dice.rollFields, face: shapes.whole('The die.'), outcome: shapes.text('COIN or NOTHING.') },
    secret: { audience: 'SHEET', fields: { odds: dice.oddsField } },
    evolve: (state, { character, success }) => (success ? addCoins(state, character, 1) : state),
    narrate: ({ character, face, success }, name) =>
      `${name(character)} rolls ${face}, and finds ${success ? 'a coin' : 'nothing'}.`,
  }),
  defineEvent('LanternOmenBought', {
    description: 'A character paid a coin for an omen.',
    audience: 'TABLE',
    fields: { character: shapes.character('Who paid.') },
    secret: { audience: 'OWNER', fields: { omen: shapes.text('What they heard.') } },
    evolve: (state, { character }) => addCoins(state, character, -1),
    narrate: ({ character, omen }, name) => `${name(character)} hears ${omen ? `"${omen}"` : 'a whisper'}.`,
  }),
];

@Input('Goes into the dark. A dry run gives the odds.')
class LanternDelveInput {
  @field.Id('Who goes.') character!: string;
}

const lanternDelve: GameCommand<State, typeof events, LanternDelveInput> = {
  input: LanternDelveInput,
  characters: ({ character }) => [character],
  authorize(state, { character }, actor) {
    rights.requireControl(actor, state.characters.get(character).sheet);
  },
  isReadable: () => true,
  decide(draft, { character }) {
    const { state, entry } = draft;
    const { nerve } = state.characters.get(character).sheet;
    const judge = (face: number): string => (face + nerve >= state.houseRules.dark ? 'COIN' : 'NOTHING');
    const odds = dice.oddsOf('DELVE', ['COIN', 'NOTHING'], dice.chancesOf(6).map(judge), (found) => found === 'COIN');
    if (entry.seed === undefined) {
      draft.emit(dice.reckoned({ character, odds }));
      return;
    }
    const face = dice.faceOf(entry.seed, 'delver', 6);
    const roll = { character, face, outcome: judge(face), success: judge(face) === 'COIN' };
    draft.emit({ type: 'LanternDelved', rule: 'lantern.delve', ...roll, odds, typedIn: false, secret: false });
  },
};

@Input('Sells a character an omen for a coin. For GMs only.')
class LanternSellOmenInput {
  @field.Id('Who pays.') character!: string;
  @field.Text('What they hear.') omen!: string;
}

const lanternSellOmen: GameCommand<State, typeof events, LanternSellOmenInput> = {
  input: LanternSellOmenInput,
  characters: ({ character }) => [character],
  authorize(_state, _input, actor) {
    rights.requireGm(actor, 'sell an omen');
  },
  decide(draft, { character, omen }) {
    if (coinsOf(draft.state, character) < 1) refuse('lantern.omen', 'An omen costs a coin.');
    draft.emit({ type: 'LanternOmenBought', rule: 'lantern.omen', character, omen });
  },
};

export default defineGame({
  id: 'LANTERN',
  rollsDice: true,
  rules,
  sheet: Sheet,
  houseRules: HouseRules,
  play: noCoins,
  events,
  commands: { lanternDelve, lanternSellOmen },
  gauges: [{ name: 'coins', audience: 'SHEET', read: coinsOf }],
});
