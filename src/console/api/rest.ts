import { asValues } from '../forms/values.js';
import { ApiError } from './client.js';

/** For files. GraphQL moves only a small one, or a page of it, and the REST routes stream any size. */
export async function stream(path: string, token: string, init: RequestInit = {}): Promise<Response> {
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
