import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { stream } from '../api/rest.js';
import type { Telling } from '../generated/graphql.js';
import { useCampaign } from '../session/campaign.js';
import { download } from '../ui/download.js';
import { toastError } from '../ui/toasts.js';
import { useOutlook } from './filters.js';

/** Saves a row for each event that the filters keep, for a spreadsheet. */
export function RowsButtons(): ReactNode {
  const { id, name, token } = useCampaign();
  const { filter, isCompared } = useOutlook();
  const saving = useMutation({
    async mutationFn(telling: Telling) {
      const asked = Object.entries<string | boolean | undefined>({ ...filter, telling }).flatMap(([key, value]) =>
        value === undefined ? [] : [[key, String(value)]],
      );
      const rows = await stream(`${id}/analytics/rows?${new URLSearchParams(asked).toString()}`, token);
      download(`${name}${telling === 'AS_FIRST_PLAYED' ? ' as played' : ''}.csv`, await rows.blob());
    },
    onError: toastError,
  });
  const button = (telling: Telling, title: string): ReactNode => (
    <button className="small" disabled={saving.isPending} onClick={() => saving.mutate(telling)}>
      {saving.isPending && saving.variables === telling ? 'Downloading…' : title}
    </button>
  );
  return (
    <div className="row">
      {button('AS_CORRECTED', 'Download the rows')}
      {isCompared && button('AS_FIRST_PLAYED', 'Download them as played')}
    </div>
  );
}
