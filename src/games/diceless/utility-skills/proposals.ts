import { noSuch, uphold } from '../../../engine/commands/refusal.js';
import { gmOnly } from '../../../engine/commands/rights.js';
import { byItsPlayer, type DicelessCommand } from '../command.js';
import type { Proposal } from './events.js';
import { attempt, objectionToUser, partiesTo, refuseBadTargets } from './use-skill.js';

export type NewProposal = Omit<Proposal, 'id'>;

export const proposeSkill: DicelessCommand<NewProposal> = {
  characters: partiesTo,
  authorize: byItsPlayer.authorize,
  checkOpenly: refuseBadTargets,
  isReadable: ({ character }, sight) => sight.sees('OWNER', character),
  decide(outcome, input) {
    const { character, skill, task, helpers, targets, contestOnly } = input;
    // Helpers are checked only when the GM accepts: a refusal now would tell a player what is on their sheets.
    uphold(objectionToUser(outcome.state, character, skill, 1));
    refuseBadTargets(outcome.state, input);
    outcome.emit({
      type: 'SkillProposed',
      rule: 'test.skill',
      proposal: outcome.entry.id,
      character,
      skill,
      task,
      helpers,
      targets,
      contestOnly,
    });
  },
};

export interface ProposalAnswer {
  readonly proposal: string;
  readonly accept: boolean;
  readonly threshold?: number;
  readonly reason?: string;
}

export const answerProposal: DicelessCommand<ProposalAnswer> = {
  characters: () => [],
  bringsIn(state, { proposal: id }) {
    const proposal = state.proposals.get(id);
    return proposal ? partiesTo(proposal) : [];
  },
  authorize: gmOnly('answer a proposal'),
  isReadable: () => false,
  decide(outcome, { proposal: id, accept, threshold, reason }) {
    const proposal = outcome.state.proposals.get(id);
    if (!proposal) throw noSuch('open proposal', id);
    outcome.emit({
      type: 'ProposalAnswered',
      rule: 'test.skill',
      proposal: id,
      character: proposal.character,
      accepted: accept,
      reason,
    });
    // With no threshold to lower, helpers keep their points.
    if (accept) attempt(outcome, { ...proposal, threshold, helpers: threshold === undefined ? [] : proposal.helpers });
  },
};
