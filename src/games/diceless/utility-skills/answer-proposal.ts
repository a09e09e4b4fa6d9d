import { Flag, gmOnly, Id, Input, noSuch, optional, Reason, Whole } from '../../../engine/index.js';
import type { DicelessCommand } from '../command.js';
import { partiesTo } from './propose-skill.js';
import { resolveSkillUse, THRESHOLD } from './use-skill.js';

@Input('Accepts or denies a proposed use of a skill. For GMs only.')
export class AnswerProposalInput {
  @Id('The proposal.') proposal!: string;
  @Flag('False denies it, at no cost.') accept!: boolean;
  @Whole(THRESHOLD, optional) threshold?: number;
  @Reason("Why, for the character's player.", optional) reason?: string;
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
  decide(draft, { proposal: id, accept, threshold, reason }) {
    const proposal = draft.state.proposals.get(id);
    if (!proposal) throw noSuch('open proposal', id);
    draft.emit({
      type: 'ProposalAnswered',
      rule: 'test.skill',
      proposal: id,
      character: proposal.character,
      accepted: accept,
      reason,
    });
    // With no threshold to lower, helpers keep their points.
    if (accept)
      resolveSkillUse(draft, { ...proposal, threshold, helpers: threshold === undefined ? [] : proposal.helpers });
  },
};
