import { List } from 'immutable';
import { Flag, gmOnly, Id, Input, noSuch, ofAnyCharacters, optional, Reason, Whole } from '../../../engine/index.js';
import { type DicelessCommand, refuse } from '../command.js';
import type { Proposal } from './proposal.js';
import { canHelpWith, partiesTo, trimParties } from './propose-skill.js';
import { resolveSkillUse, THRESHOLD, type UseSkillInput } from './use-skill.js';

const someOfThem = { list: ofAnyCharacters.list, optional: true } as const;

@Input('Accepts or denies a proposed use of a skill. For GMs only.')
export class AnswerProposalInput {
  @Id('The proposal.') proposal!: string;
  @Flag('False denies it, at no cost.') accept!: boolean;
  @Whole(THRESHOLD, optional) threshold?: number;
  @Reason("Why, for the character's player.", optional) reason?: string;
  @Id('Who takes part, of its helpers. By default, all.', someOfThem) helpers?: readonly string[];
  @Id('Whom it is used on, of its targets. By default, all.', someOfThem) targets?: readonly string[];
}

/** The use that an answer accepts. With no threshold to lower, helpers keep their points. */
function useOf(proposal: Proposal, answer: AnswerProposalInput): UseSkillInput {
  const { threshold, helpers = proposal.helpers, targets = proposal.targets } = answer;
  return { ...proposal, threshold, targets, helpers: threshold === undefined ? [] : helpers };
}

function isAmong(some: readonly string[], all: readonly string[]): boolean {
  const left = List(all).countBy((id) => id);
  return List(some)
    .countBy((id) => id)
    .every((count, id) => count <= left.get(id, 0));
}

export const answerProposal: DicelessCommand<AnswerProposalInput> = {
  input: AnswerProposalInput,
  characters: () => [],
  bringsIn(state, { proposal: id }) {
    const proposal = state.proposals.get(id);
    return proposal ? partiesTo(proposal) : [];
  },
  authorize: gmOnly('answer a proposal'),
  isReadable: () => false,
  decide(draft, answer) {
    const { proposal: id, accept, reason } = answer;
    const proposal = draft.state.proposals.get(id);
    if (!proposal) throw noSuch('open proposal', id);
    const use = useOf(proposal, answer);
    if (!isAmong(use.helpers, proposal.helpers) || !isAmong(use.targets, proposal.targets))
      refuse('test.skill', 'An answer can leave out helpers and targets of a proposal, but add none.');
    draft.emit({
      type: 'ProposalAnswered',
      rule: 'test.skill',
      proposal: id,
      character: proposal.character,
      accepted: accept,
      reason,
    });
    if (accept) resolveSkillUse(draft, use);
  },
  trim(answer, trimming) {
    const proposal = trimming.state.proposals.get(answer.proposal);
    const use = proposal && useOf(proposal, answer);
    const kept = use && trimParties(use, trimming, canHelpWith(trimming.state, use));
    return kept && { ...kept, input: { ...answer, helpers: kept.input.helpers, targets: kept.input.targets } };
  },
};
