import type { ReactNode } from 'react';
import { CampaignPage } from '../campaign/campaign-page.js';
import { ChartsPage } from '../charts/charts-page.js';
import { MembersPage } from '../members/members-page.js';
import { AuditPage } from '../retcon/audit-page.js';
import { RehearsalPage } from '../retcon/rehearsal-page.js';
import { TablePage } from '../table/table-page.js';
import { TimelinePage } from '../timeline/timeline-page.js';
import type { IconName } from '../ui/icon.js';

interface Page {
  readonly path: IconName | 'rehearsal';
  readonly title: string;
  readonly Page: () => ReactNode;
  readonly isForGms?: boolean;
}

export const PAGES: readonly [Page, ...Page[]] = [
  { path: 'table', title: 'Table', Page: TablePage },
  { path: 'timeline', title: 'Timeline', Page: TimelinePage },
  { path: 'charts', title: 'Charts', Page: ChartsPage },
  { path: 'audit', title: 'Audit', Page: AuditPage, isForGms: true },
  { path: 'members', title: 'Members', Page: MembersPage, isForGms: true },
  { path: 'campaign', title: 'Campaign', Page: CampaignPage, isForGms: true },
  { path: 'rehearsal', title: 'In the past', Page: RehearsalPage, isForGms: true },
];
