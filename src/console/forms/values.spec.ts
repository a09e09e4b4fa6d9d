import { buildSchema, getNamedType, isInputObjectType } from 'graphql';
import { readFileSync } from 'node:fs';
import { learnSchema } from '../api/schema.js';
import { forms as d10Larp } from '../games/d10-larp/forms.js';
import { forms as dicePool } from '../games/dice-pool/forms.js';
import { forms as diceless } from '../games/diceless/forms.js';
import { forms as skillDie } from '../games/skill-die/forms.js';
import { afterChange, derivedIn } from './derived.js';
import { descriptionOf, isForGms, rollsDice } from './descriptions.js';
import { learnLayouts } from './layouts.js';
import { fieldsOf, inputFrom, missingFrom, startOf } from './values.js';

const schema = buildSchema(readFileSync('schema.graphql', 'utf8'));
const input = (name) => schema.getType(name);
const GAMES = [diceless, skillDie, dicePool, d10Larp];
const LAYOUTS = Object.fromEntries(GAMES.flatMap(({ layouts }) => Object.entries(layouts)));
learnSchema(schema);
learnLayouts(LAYOUTS);

describe('A form', () => {
  it('asks for the common fields first, and for a target only with an attack', () => {
    const asked = (values) => fieldsOf(input('DeclareInput'), values).map(({ name }) => name);
    expect(asked({ action: 'ATTACK' })).toEqual(['character', 'action', 'target', 'skill', 'minorSpell', 'turn']);
    expect(asked({ action: 'PASS' })).toEqual(['character', 'action', 'skill', 'turn']);
  });

  it('sends neither blanks nor what has ceased to matter, at any depth', () => {
    const spell = { name: 'DAMAGE', power: 2, special: true, targets: [{ character: 'b', points: null }], channel: [] };
    expect(
      inputFrom(input('DeclareInput'), { character: 'a', action: 'CAST', target: 'b', skill: '', turn: 0, spell }),
    ).toEqual({
      character: 'a',
      action: 'CAST',
      turn: 0,
      spell: { name: 'DAMAGE', special: true, targets: [{ character: 'b' }] },
    });
  });

  it('names each required field that is empty, once', () => {
    expect(missingFrom(input('StartFightInput'), startOf(input('StartFightInput')))).toEqual(['fighters']);
    expect(missingFrom(input('LoseSanityInput'), { characters: [], points: 0 })).toEqual(['characters']);
  });
});

describe('A form that is filled in', () => {
  it('sends only the chosen one of its alternatives, and asks for one if none is', () => {
    const effects = [{ hit: null, heal: { points: 1 } }];
    expect(inputFrom(input('DefineAbilityInput'), { name: 'Mend', effects })).toEqual({
      name: 'Mend',
      effects: [{ heal: { points: 1 } }],
    });
    expect(missingFrom(input('DefineAbilityInput'), startOf(input('DefineAbilityInput')))).toEqual(['name', 'effects']);
  });

  it('sends a list that was emptied, where leaving it out would mean all', () => {
    expect(inputFrom(input('AnswerProposalInput'), { helpers: [], targets: null, reason: '' })).toEqual({
      helpers: [],
    });
  });
});

describe('What the service derived', () => {
  function after(type, first, ...changes) {
    const start = { values: first, derived: derivedIn(input(type), first) };
    const end = changes.reduce(
      ({ values, derived }, change) => afterChange(derived, values, { ...values, ...change }),
      start,
    );
    return inputFrom(input(type), end.values);
  }
  const aimed = (points) => ({ targets: [{ character: 'b', points }] });
  const zap = { name: 'DAMAGE', power: 1, ...aimed(2) };

  it('is dropped when what it came from changes, and not for any other change', () => {
    expect(after('SpellInput', zap, { power: 3 })).toEqual({ ...zap, power: 3, ...aimed(undefined) });
    expect(after('SpellInput', zap, { description: 'Fire' })).toEqual({ ...zap, description: 'Fire' });
    expect(after('ProlongWoundInput', { character: 'a', wound: 'e4' }, { character: 'b' })).toEqual({ character: 'b' });
  });

  it('is kept once it has been typed', () => {
    expect(after('SpellInput', zap, aimed(1), { power: 3 })).toEqual({ ...zap, power: 3, ...aimed(1) });
  });

  it("includes a ward on its own caster, but not another's", () => {
    const ward = (character) => ({ character, spell: { name: 'WARDING', targets: [{ character: 'a' }] } });
    expect(after('CastSpellInput', ward('a'), { character: 'c' }).spell).toEqual({ name: 'WARDING' });
    expect(after('CastSpellInput', ward('b'), { character: 'c' })).toEqual(ward('c'));
  });
});

describe("The schema's descriptions", () => {
  it('tell which commands are for GMs and which roll, however they put it', () => {
    expect(['UseSkillInput', 'AdjudicateInput', 'ProposeSkillInput'].map(input).map(isForGms)).toEqual([
      true,
      true,
      false,
    ]);
    expect(
      ['DicePoolContinueProlongedCheckInput', 'DicePoolProlongedCheckInput', 'RestInput'].map(input).map(rollsDice),
    ).toEqual([true, true, false]);
  });

  it("leave no programmer's name in a form", () => {
    const within = (type) => [
      type,
      ...Object.values(type.getFields()).flatMap((field) => [
        field,
        ...(isInputObjectType(getNamedType(field.type)) ? within(getNamedType(field.type)) : []),
      ]),
    ];
    const hints = Object.values(input('CommandInput').getFields())
      .flatMap(({ type }) => within(type))
      .map(descriptionOf);
    expect([...new Set(hints)].filter((hint) => /`|\b[a-z]+[A-Z]|[A-Z]_[A-Z]/.test(hint))).toEqual([]);
  });

  it.each([
    ["Proposes a skill. The proposal's id is the entry's.", 'Proposes a skill.'],
    ['Sets a task. A dry run gives the odds. For GMs only.', 'Sets a task.'],
    [
      'False leaves each check to dicePoolContinueProlongedCheck.',
      'Unticked leaves each check to “Continue prolonged check”.',
    ],
  ])('are read for the table: %s', (description, read) => {
    expect(descriptionOf({ description })).toBe(read);
  });
});

describe('What the console names by hand', () => {
  it('is a field of the schema, in every layout', () => {
    const unknown = Object.entries(LAYOUTS).flatMap(([type, { first, when = {}, start = {} }]) =>
      [...first, ...Object.keys(when), ...Object.keys(start)]
        .filter((name) => !input(type)?.getFields()[name])
        .map((name) => `${type}.${name}`),
    );
    expect(unknown).toEqual([]);
  });

  it('is a command of the schema, in every game', () => {
    const named = GAMES.flatMap(({ onTable, onSheet, forPlayers = [] }) => [...onTable, ...onSheet, ...forPlayers]);
    expect(named.filter((name) => !input('CommandInput').getFields()[name])).toEqual([]);
  });
});
