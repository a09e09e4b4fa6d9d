/* The engine's public face: all of it that a game may use. */

export type { Actor } from './actor.js';
export { FilterPageParameters, FilterParameters } from './analytics/filters.js';
export {
  type Credit,
  credit,
  type Histogram,
  measured,
  Ratio,
  ratio,
  secondsBetween,
  summarise,
  Summary,
  type Tallies,
  type Tally,
} from './analytics/measures.js';
export type { SeenEntry, SeenEvent, Statistic } from './analytics/seen-entry.js';
export { type CatalogueItem, listRules, type RuleText, tableRules } from './catalogue.js';
export { characterFields, CharacterKind } from './characters/character-fields.js';
export { characterRevealed } from './characters/character-revealed.js';
export {
  type BasicCharacter,
  created,
  edited,
  identify,
  ownerOf,
  revealed,
  veil,
  withNewOwner,
} from './characters/character.js';
export { freeId, requireFree } from './commands/chosen-id.js';
export { type Command, type CommandRules, type Origin, type Pins, rulesOf } from './commands/command.js';
export { type Correcting, type Proposed, within } from './commands/correction.js';
export { Draft } from './commands/draft.js';
export { found } from './commands/found.js';
export { sameKind } from './commands/premises.js';
export { noSuch, type Objection, Refusal, type Refuse, refuseByRule, uphold } from './commands/refusal.js';
export { forbid, gmOnly, requireControl, requireGm, speaksFor } from './commands/rights.js';
export {
  type Extra,
  extrasIn,
  firstAllowed,
  forPart,
  thoseWho,
  type Trim,
  trimChanges,
  trimExtras,
  trimList,
  type Trimming,
} from './commands/trim.js';
export { buildGame } from './define/build-game.js';
export { defineGame } from './define/define-game.js';
export type { EventIn, GameCommand } from './define/definition.js';
export { shipped } from './define/provenance.js';
export { shapeOfInput } from './define/shape-of-input.js';
export { type BasicSheet, type GameState, sheetOf } from './define/state.js';
export { dice, field, rights, shapes } from './define/toolkit.js';
export type { Demo, GiveCommand } from './demo.js';
export { Chances } from './dice/chances.js';
export { faceOf, facesOf, numberedFaces } from './dice/faces.js';
export { OpenThreshold, Secret, TYPED_IN, upTo } from './dice/inputs.js';
export { findNamed, isSameName, objectionToRepeats } from './dice/names.js';
export { Odds, oddsOf } from './dice/odds.js';
export {
  authorizeRoll,
  authorizeTypedIn,
  marksOn,
  oddsField,
  openThresholdField,
  reckoned,
  requireTwo,
  rollFields,
  secretField,
} from './dice/rolls.js';
export { diceRules } from './dice/rule-texts.js';
export type { Topic, Vocabulary } from './differences/difference.js';
export { invalid, overLimit, ServiceError } from './errors.js';
export {
  EventBook,
  type EventOf,
  eventsFor,
  type GameEvent,
  type NameOf,
  type Stamp,
  type Storyteller,
  type Voice,
} from './event-book.js';
export type { Deadline, FightSummary, Milestone } from './fights.js';
export type { Awaited, Gauge, Growth } from './game-rules.js';
export type { Game } from './game.js';
export { CharacterInput } from './input/character-input.js';
export { LookupParameters, MomentParameters, PageParameters } from './input/common-inputs.js';
export { OptionalFieldsOf } from './input/derive-input.js';
export {
  Choice,
  Decimal,
  Flag,
  Id,
  Nested,
  NewId,
  no,
  ofAnyCharacters,
  ofCharacters,
  optional,
  Reason,
  Text,
  Whole,
} from './input/fields.js';
export { Input, type InputClass, type InputOptions, Parameters } from './input/input-class.js';
export { parseInput } from './input/parse-input.js';
export { Limits } from './limits.js';
export { clamp, distinct, firstRepeated, grouped, picked, present, sum } from './lists.js';
export { commandInput, connection, connectionFields, ObjectionView } from './queries/answers.js';
export { WHOLESALE_COST } from './queries/endpoint.js';
export { type GameQuery, openQuery, queriesFor, type Table } from './queries/query.js';
export { Room } from './queries/size.js';
export { Register } from './register.js';
export { type Audience, Sight } from './secrets/sight.js';
export {
  characterRef,
  choice,
  decimal,
  entryRef,
  flag,
  identifier,
  listOf,
  reference,
  shape,
  text,
  whole,
} from './shapes.js';
export { spokenEvents } from './spoken-story/events.js';
export { narrate } from './spoken-story/narrate.js';
export { scenesTopic, type WithScenes } from './spoken-story/scenes.js';
export { amountDeed, deed, type Line, prose } from './storytelling/deed.js';
export { namesOf } from './storytelling/names.js';
export { counted, firstFew, joined, quoted, spelledOut } from './wording.js';
