import {
  deed,
  grouped,
  type Line,
  namesOf,
  prose,
  spelledOut,
  sum,
  type Storyteller,
  type Voice,
} from '../../../engine/index.js';
import { itemsTold } from '../homebrew/events.js';
import { tellBlows } from './blows.js';
import { bookkeepingAmong } from './bookkeeping.js';
import { withoutRepeats } from './repeats.js';
import { those, type Told, type TurnVoice } from './told.js';

/** Tells a run of events that belong together. */
type Passage = (events: readonly Told[], voice: TurnVoice) => Line[];

const inTheirOwnWords: Passage = (events, { linesOf }) => linesOf(events);

const entrances: Passage = (events, { nameOf, bareNameOf, oneOf, linesOf }) => {
  const [started] = those(events, 'FightStarted');
  if (!started) return linesOf(events);
  const sides = [...grouped(those(events, 'FighterEntered'), ({ side }) => side)].map(([side, entered]) => {
    const fighters = entered.map(({ character }) => character);
    // A duel's sides bear the names of its duellists.
    const isNamesake = fighters.some((id) => bareNameOf(id) === side);
    return `${namesOf(fighters, nameOf)}${isNamesake ? '' : ` (${side})`}`;
  });
  const fight = started.sparring
    ? 'A sparring match begins'
    : oneOf(['A fight begins', 'A fight breaks out', 'It comes to blows']);
  return [
    ...linesOf(those(events, 'RetirementChanged', 'CharacterRevealed', 'RestEnded')),
    `${fight}: ${sides.join(' against ')}.`,
  ];
};

/** Those who do the same are brought together, as when a crowd declares at once. */
const declarations: Passage = (events, { casters, linesOf }) => {
  const lines = those(events, 'Declared').flatMap((move) =>
    // The spell is told in a moment, so only its skill is news.
    move.spell && move.skill && casters.has(move.character)
      ? deed(move.character, `call on ${spelledOut(move.skill)}`)
      : linesOf([move]),
  );
  return [...grouped(lines, (line) => (typeof line === 'string' ? line : line.phrase)).values()].flat();
};

/** What each condition, or each hit from nobody, took from each character in all. */
function tollsOf(suffered: readonly Told<'HitLanded' | 'HitSuffered'>[]): Told[] {
  const hurtful = suffered.filter(({ guard, hp }) => guard + hp > 0);
  return [...grouped(hurtful, ({ name, character }) => JSON.stringify([name, character])).values()].map((alike) => ({
    ...alike[0],
    guard: sum(alike.map(({ guard }) => guard)),
    hp: sum(alike.map(({ hp }) => hp)),
  }));
}

const hits: Passage = (events, voice) => {
  const struck = those(events, 'HitLanded').filter(({ source }) => source !== 'CONDITION');
  const suffered = those(events, 'HitLanded', 'HitSuffered').filter(
    ({ type, source }) => type === 'HitSuffered' || source === 'CONDITION',
  );
  return [...tellBlows(struck, voice), ...voice.linesOf([...those(events, 'HitMissed'), ...tollsOf(suffered)])];
};

/** A fall, or the end of a condition, gets a sentence of its own. */
const endings: Passage = (events, { nameOf, linesOf }) => [prose(linesOf(events), nameOf)];

const scars: Passage = (events, { linesOf }) =>
  linesOf([...those(events, 'PermanentSanityLost'), ...those(events, 'StrainBegan')]);

const recoveries: Passage = (events, { linesOf }) => {
  const gains = grouped(those(events, 'WoundHealed', 'SanityRestored', 'StrainEnded'), ({ character }) => character);
  return linesOf([...those(events, 'CharacterRested'), ...[...gains.values()].flat()]);
};

const handovers: Passage = (events, { nameOf, linesOf }) => {
  const [[lost], [gained]] = [those(events, 'ItemLost'), those(events, 'ItemGained')];
  if (events.length !== 2 || !lost || !gained) return linesOf(events);
  return [deed(lost.character, `hand ${itemsTold({ ...lost, ...gained })} to ${nameOf(gained.character)}`)];
};

const PASSAGES: Partial<Record<Told['type'], Passage>> = {
  FightStarted: entrances,
  CharacterRevealed: entrances,
  RetirementChanged: entrances,
  RestEnded: entrances,
  FighterEntered: entrances,
  Declared: declarations,
  CombatSkillSpent: declarations,
  HitLanded: hits,
  HitMissed: hits,
  HitSuffered: hits,
  ConditionEnded: endings,
  FighterDefeated: endings,
  PermanentSanityLost: scars,
  StrainBegan: scars,
  CharacterRested: recoveries,
  WoundHealed: recoveries,
  SanityRestored: recoveries,
  StrainEnded: recoveries,
  ItemLost: handovers,
  ItemGained: handovers,
};

const passageOf = ({ type }: Told): Passage => PASSAGES[type] ?? inTheirOwnWords;

/** Cuts a list wherever `isCut` says so of two neighbours. */
function runsOf(events: readonly Told[], isCut: (before: Told, after: Told) => boolean): [Told, ...Told[]][] {
  const runs: [Told, ...Told[]][] = [];
  events.forEach((event, index) => {
    const before = events[index - 1];
    if (!before || isCut(before, event)) runs.push([event]);
    else runs.at(-1)?.push(event);
  });
  return runs;
}

function tellTurn(events: readonly Told[], voice: Voice): Line[] {
  const charactersOf = (some: readonly { character: string }[]): Set<string> =>
    new Set(some.map(({ character }) => character));
  const casters = charactersOf(those(events, 'SpellCast', 'SpellFailed', 'SpellCountered'));
  const fallen = charactersOf(those(events, 'FighterDefeated'));
  const isBookkeeping = bookkeepingAmong(events, casters);
  const story = withoutRepeats(events.filter((event) => !isBookkeeping(event)));
  // V8 is many times slower to add fields after a spread than before it.
  const turnVoice = { casters, fallen, ...voice };
  return runsOf(story, (before, after) => passageOf(before) !== passageOf(after)).flatMap((run) =>
    passageOf(run[0])(run, turnVoice),
  );
}

export const storyteller: Storyteller<Told> = {
  // An entry holds several turns if a retcon had to repair it, or if nobody could act.
  tell: (events, voice) => runsOf(events, ({ type }) => type === 'TurnBegan').flatMap((turn) => tellTurn(turn, voice)),
};
