import { characterRef, deed, flag, listOf, quoted, text, whole } from '../../../engine/index.js';
import { changeCharacter } from '../changes.js';
import { defineEvent } from '../define-event.js';
import { Attribute, SkillOutcome } from '../enums.js';
import { UtilitySkillName } from './names.js';
import { Proposal } from './proposal.js';
import { utilitySkills } from './utility-skills.js';

const { id: proposal, ...proposed } = Proposal.shape;

const SkillProposed = defineEvent('SkillProposed', {
  description: 'A player proposed a use of a utility skill.',
  audience: 'OWNER',
  fields: { proposal, ...proposed },
  evolve: (state, { proposal: id, character, skill, task, helpers, targets, contestOnly }) => ({
    ...state,
    proposals: state.proposals.set(id, { id, character, skill, task, helpers, targets, contestOnly }),
  }),
  narrate: ({ character, skill, task }, name) =>
    `${name(character)} proposes to use ${utilitySkills[skill].name}${task === undefined ? '.' : `: ${quoted(task)}`}`,
});

const ProposalAnswered = defineEvent('ProposalAnswered', {
  description: 'The GM accepted or denied a use of a utility skill.',
  audience: 'OWNER',
  fields: {
    proposal,
    character: proposed.character,
    accepted: flag('False if it was denied.'),
    reason: text('Why.').optional(),
  },
  evolve: (state, { proposal: id }) => ({ ...state, proposals: state.proposals.delete(id) }),
  narrate: ({ character, accepted, reason }, name) =>
    `The GM ${accepted ? 'accepts' : 'denies'} ${name(character)}'s proposal${reason === undefined ? '.' : `: ${quoted(reason)}`}`,
});

const SkillPointSpent = defineEvent('SkillPointSpent', {
  description: "One of the day's skill points is used up.",
  audience: 'SHEET',
  fields: { character: characterRef('Who spent it.') },
  evolve: (state, { character }) =>
    changeCharacter(state, character, ({ skillPointsSpent }) => ({ skillPointsSpent: skillPointsSpent + 1 })),
  narrate: () => undefined,
});

const OUTCOME_TOLD: Record<SkillOutcome, string> = {
  FAILURE: 'in vain',
  SUCCESS: 'to good effect',
  MINOR: 'with minor success',
  MODERATE: 'with moderate success',
  MAJOR: 'with major success',
};

const taskTold = (task?: string): string => (task === undefined ? '' : ` (“${task}”)`);

const SkillUsed = defineEvent('SkillUsed', {
  description: 'A utility skill was used. A contest has one of these for each target.',
  audience: 'TABLE',
  fields: {
    character: characterRef('Who used it.'),
    skill: UtilitySkillName,
    task: text('What for.').optional(),
    helpers: listOf(characterRef('A helper.'), 'Who each paid for a further use.'),
    target: characterRef('Whom it was contested against.').optional(),
    outcome: SkillOutcome,
  },
  secret: { audience: 'GM', fields: { threshold: whole('What the task asked for, before teamwork.').optional() } },
  narrate({ character, skill, task, target, outcome }, name) {
    const use = `${utilitySkills[skill].name}${target ? ` on ${name(target)}` : ''}${taskTold(task)}`;
    return deed(character, `${outcome === 'FAILURE' ? 'try' : 'use'} ${use} ${OUTCOME_TOLD[outcome]}`);
  },
});

const AttributeTested = defineEvent('AttributeTested', {
  description: 'A character tried a task that asks only for an attribute.',
  audience: 'TABLE',
  fields: {
    character: characterRef('Who tried.'),
    attribute: Attribute,
    task: text('The task.').optional(),
    outcome: SkillOutcome,
  },
  secret: { audience: 'GM', fields: { threshold: whole('What the task asked for.') } },
  narrate: ({ character, attribute, task, outcome }) =>
    deed(character, `${outcome === 'FAILURE' ? 'fail' : 'pass'} a test of ${attribute}${taskTold(task)}`),
});

const ResistanceTested = defineEvent('ResistanceTested', {
  description: 'A character met a hazard. What it did to them follows.',
  audience: 'TABLE',
  fields: {
    character: characterRef('Who met it.'),
    attribute: Attribute,
    outcome: SkillOutcome,
    consequence: text('What befalls them.').optional(),
  },
  secret: { audience: 'GM', fields: { threshold: whole('The lowest threshold that they missed.').optional() } },
  narrate({ character, outcome, consequence }, name) {
    if (outcome === 'SUCCESS') return deed(character, 'resist');
    if (consequence === undefined) return deed(character, 'fail to resist');
    return `${name(character)} fails to resist: ${quoted(consequence)}`;
  },
});

export const utilityEvents = [
  SkillProposed,
  ProposalAnswered,
  SkillPointSpent,
  SkillUsed,
  AttributeTested,
  ResistanceTested,
];
