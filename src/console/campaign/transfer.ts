import { ApiError } from '../api/client.js';
import { asValues } from '../forms/values.js';

/* GraphQL moves an export as one string, and only a small one. The REST routes stream any size. */

async function call(path: string, token: string, init: RequestInit = {}): Promise<Response> {
  const headers = { 'Content-Type': 'application/x-ndjson', ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(`v1/campaigns/${path}`, { ...init, headers }).catch(() => undefined);
  if (response?.ok) return response;
  const { code, detail } = asValues(await response?.json().catch(() => undefined));
  throw new ApiError(
    typeof code === 'string' && typeof detail === 'string'
      ? { code, message: detail }
      : { code: 'UNREACHABLE', message: 'The service cannot be reached.' },
  );
}

export const exportOf = async (campaign: string, token: string): Promise<Blob> =>
  (await call(`${campaign}/export`, token)).blob();

/** Gives the owner's token in the new campaign. */
export async function importFrom(file: File, adminKey: string): Promise<string> {
  const response = await call('import', adminKey, { method: 'POST', body: file });
  return String(asValues(await response.json()).token);
}
